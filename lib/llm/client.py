"""One call to the model: a prompt in, an instance of a schema out."""

import asyncio
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, ConfigDict

from lib.llm.endpoint import DEFAULT_MODEL, OPENAI_URL, Endpoint

if TYPE_CHECKING:
    from openai import AsyncOpenAI

_LONGEST_ANSWER = 500  # in tokens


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


async def ask(endpoint: Endpoint, prompt: Prompt, schema: type[SchemaT]) -> SchemaT:
    """Makes one request, and never another."""
    try:
        client = await asyncio.to_thread(_client, endpoint)
        # The SDK's own time-out is for each read, which a trickling server never exceeds.
        async with client, asyncio.timeout(endpoint.timeout):
            completion = await client.chat.completions.parse(
                model=endpoint.model,
                messages=[
                    {"role": "system", "content": prompt.instructions},
                    {"role": "user", "content": prompt.data},
                ],
                response_format=schema,
                store=False,
                **_tuning(endpoint),
            )
        answer = completion.choices[0].message.parsed
    except Exception as error:  # noqa: BLE001 - the SDK trips in many ways over a body that is odd
        status = getattr(error, "status_code", "")
        raise ModelError(f"{type(error).__name__} {status}".strip()) from None
    if answer is None:
        raise ModelError("a refusal")
    return answer


def _client(endpoint: Endpoint) -> "AsyncOpenAI":
    """Slow, the first time by a second, so it must stay off the event loop."""
    from openai import AsyncOpenAI

    # The SDK insists on a key, even for a server that wants none.
    client = AsyncOpenAI(
        base_url=endpoint.url, api_key=endpoint.key or "none", max_retries=0, timeout=None
    )
    _ = client.chat.completions  # imported on first use
    return client


def _tuning(endpoint: Endpoint) -> dict[str, Any]:
    """OpenAI's newer models refuse `max_tokens`, which is the only limit that Ollama honours."""
    tuning: dict[str, Any] = {"max_tokens": _LONGEST_ANSWER, "temperature": 0}
    if endpoint.url == OPENAI_URL or endpoint.model == DEFAULT_MODEL:
        tuning = {"max_completion_tokens": _LONGEST_ANSWER}
    return tuning | ({"reasoning_effort": "none"} if endpoint.model == DEFAULT_MODEL else {})
