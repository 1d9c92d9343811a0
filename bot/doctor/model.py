"""Whether the language model, if there is one, answers in the shape that Outlay needs."""

from bot.findings import Finding
from bot.settings import Settings
from lib.llm.client import ModelError, Prompt, Schema, ask

_SUBJECT = "model"
_PROMPT = Prompt("Say whether the text is a greeting.", "Hello")
# By the start of a ModelError's message.
_CURES = {
    "AuthenticationError": "Check OPENAI_API_KEY.",
    "PermissionDeniedError": "Give OPENAI_API_KEY the right to use OPENAI_MODEL.",
    "NotFoundError": "Check OPENAI_MODEL, and that OPENAI_BASE_URL is the API's root, often /v1.",
    "RateLimitError": "Check the account's credit and rate limits.",
    "TimeoutError": "Raise OUTLAY_MODEL_TIMEOUT, or choose a quicker OPENAI_MODEL.",
    "APIConnectionError": "Check that the server is up, and check OPENAI_BASE_URL.",
    "AttributeError": "That is no model's API: check OPENAI_BASE_URL.",  # what HTML leads to
    "InternalServerError": "The server failed: see its log, or try later.",
}
_OTHERWISE = "Choose an OPENAI_MODEL and a server that support structured output."


class _Answer(Schema):
    is_greeting: bool


async def check_model(settings: Settings) -> list[Finding]:
    if not (endpoint := settings.model):
        return [Finding("ok", _SUBJECT, "None is on, and none is needed.")]
    name = f"{endpoint.model} at {endpoint.url}"
    try:
        await ask(endpoint, _PROMPT, _Answer)
    except ModelError as error:
        cure = _CURES.get(str(error).partition(" ")[0], _OTHERWISE)
        return [Finding("FAIL", _SUBJECT, f"{name} gave no usable answer ({error}).", cure)]
    return [Finding("ok", _SUBJECT, f"{name} answers.")]
