"""One call to a model: a prompt in and an instance of a schema out, or speech in and words out."""

import asyncio
from base64 import b64encode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from ssl import SSLContext
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, ConfigDict

from lib.llm.endpoint import DEFAULT_TRANSCRIPTION_MODEL, Endpoint
from lib.llm.tuning import Tuning
from lib.translation import SOURCE_LANGUAGE, current_language
from lib.voice.recording import Recording

if TYPE_CHECKING:
    from openai import AsyncOpenAI

_REFUSED = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY)

_tunings: dict[Endpoint, Tuning] = {}  # what each model has taken


class Schema(BaseModel):
    """What a model may answer. Strict mode needs every field required, and no other allowed."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, defer_build=True)


SchemaT = TypeVar("SchemaT", bound=Schema)


class ModelError(Exception):
    """No usable answer came. The message names the cause and quotes nobody, so it may be logged."""


@dataclass(frozen=True, slots=True)
class Prompt:
    instructions: str  # ours alone
    data: str  # all that a user had a hand in
    jpegs: tuple[bytes, ...] = ()  # data too


async def ask(endpoint: Endpoint, prompt: Prompt, schema: type[SchemaT]) -> SchemaT:
    timeout = endpoint.file_timeout if prompt.jpegs else endpoint.timeout
    async with _one_request(endpoint, timeout) as client:
        answer = await _complete(client, endpoint, prompt, schema)
    if answer is None:
        raise ModelError("a refusal")
    return answer


async def transcribe(endpoint: Endpoint, recording: Recording) -> str:
    # With this, OpenAI looks for speech before it transcribes, so that noise gives no words.
    is_openais = endpoint.model == DEFAULT_TRANSCRIPTION_MODEL
    tuning: dict[str, Any] = {"chunking_strategy": "auto"} if is_openais else {}
    if current_language() != SOURCE_LANGUAGE:  # in an English chat, the model may read any
        tuning["language"] = current_language()
    async with _one_request(endpoint, endpoint.file_timeout) as client:
        answer = await client.audio.transcriptions.create(
            model=endpoint.model,
            file=(f"voice.{recording.format}", recording.content),
            response_format="json",
            **tuning,
        )
        words: str = answer.text.strip()
    return words


async def _complete(
    client: "AsyncOpenAI", endpoint: Endpoint, prompt: Prompt, schema: type[SchemaT]
) -> SchemaT | None:
    """Asks again only after a parameter is refused, when the model has done no work."""
    from openai import APIStatusError

    tuning = _tunings.get(endpoint) or Tuning.likely_for(endpoint)
    while True:
        try:
            completion = await client.chat.completions.parse(
                model=endpoint.model,
                messages=[
                    {"role": "system", "content": prompt.instructions},
                    {"role": "user", "content": _content(prompt)},
                ],
                response_format=schema,
                store=False,
                **tuning.parameters,
            )
        except APIStatusError as error:
            if error.status_code not in _REFUSED or not (other := tuning.after(error.message)):
                raise
            tuning = other
        else:
            _tunings[endpoint] = tuning
            return completion.choices[0].message.parsed


@asynccontextmanager
async def _one_request(endpoint: Endpoint, seconds: float) -> AsyncIterator["AsyncOpenAI"]:
    """The SDK retries nothing, and whatever goes wrong within is a ModelError."""
    try:
        client = await asyncio.to_thread(_client, endpoint)
        # The SDK's own time-out is for each read, which a trickling server never exceeds.
        async with client, asyncio.timeout(seconds):
            yield client
    except Exception as error:  # noqa: BLE001 - the SDK trips in many ways over a body that is odd
        status = getattr(error, "status_code", "")
        raise ModelError(f"{type(error).__name__} {status}".strip()) from None


def _client(endpoint: Endpoint) -> "AsyncOpenAI":
    """Slow, the first time by a second, so it must stay off the event loop."""
    from openai import AsyncOpenAI, DefaultAsyncHttpxClient

    # The SDK insists on a key, even for a server that wants none.
    client = AsyncOpenAI(
        base_url=endpoint.url,
        api_key=endpoint.key or "none",
        max_retries=0,
        timeout=None,
        http_client=DefaultAsyncHttpxClient(verify=_certificates()),
    )
    _ = client.chat.completions, client.audio.transcriptions  # imported on first use
    return client


@cache
def _certificates() -> SSLContext:
    """Each new client would take 50 ms to load them again."""
    from httpx2 import create_ssl_context

    return create_ssl_context()


def _content(prompt: Prompt) -> Any:
    urls = (f"data:image/jpeg;base64,{b64encode(jpeg).decode()}" for jpeg in prompt.jpegs)
    pictures = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
    return [{"type": "text", "text": prompt.data}, *pictures] if pictures else prompt.data
