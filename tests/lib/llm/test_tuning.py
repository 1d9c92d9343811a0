"""Models that think, and servers that refuse some of the parameters."""

import pytest
from aiohttp import web

from lib.llm.client import ModelError, Prompt, Schema, ask
from lib.llm.endpoint import Endpoint
from lib.llm.tuning import Tuning
from tests.lib.llm.model_server import completion

THINKING_TOKENS = 1500
USE_THE_OTHER = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."


class Answer(Schema):
    fine: bool


def behaving_as(*, efforts, is_openais):
    """It thinks unless the effort is "none", and its thinking counts towards the limit."""

    def refusal(body):
        if is_openais and "max_tokens" in body:
            return USE_THE_OTHER
        if is_openais and "temperature" in body:
            return "Unsupported value: 'temperature' does not support 0 with this model."
        if body.get("reasoning_effort") not in (None, *efforts):
            return "Unsupported value for 'reasoning_effort'."
        return None

    async def answer(request):
        body = await request.json()
        if message := refusal(body):
            return web.json_response({"error": {"message": message}}, status=400)
        limit = body["max_completion_tokens" if is_openais else "max_tokens"]
        if body.get("reasoning_effort") != "none" and limit < THINKING_TOKENS:
            return web.json_response(completion("", "length"))
        return web.json_response(completion('{"fine": true}'))

    return answer


@pytest.mark.parametrize(
    ("model", "efforts", "is_openais", "requests", "effort"),
    [
        ("qwen3:8b", ("none", "low"), False, 1, "none"),
        ("gpt-oss:20b", ("low",), False, 2, "low"),
        ("gpt-6-luna", ("none", "low"), True, 1, "none"),
        ("o4-mini", ("low",), True, 2, "low"),
        ("gpt-4.1", (), True, 3, None),
        ("my-deployment", ("low",), True, 4, "low"),
    ],
)
async def test_each_model_answers_and_its_way_is_remembered(
    server, model, efforts, is_openais, requests, effort
):
    server.answer = behaving_as(efforts=efforts, is_openais=is_openais)
    for sent in (requests, requests + 1):
        assert (await ask(Endpoint(server.url, model=model), Prompt("Answer.", "Hi"), Answer)).fine
        assert len(server.requests) == sent
    assert server.requests[-1].get("reasoning_effort") == effort


async def test_any_other_refusal_is_not_retried(server):
    async def refuse(_):
        return web.json_response({"error": {"message": "Invalid schema."}}, status=400)

    server.answer = refuse
    with pytest.raises(ModelError, match="400"):
        await ask(Endpoint(server.url, model="tiny"), Prompt("Answer.", "Hi"), Answer)
    assert len(server.requests) == 1


@pytest.mark.parametrize("host", ["eu.api.openai.com", "acme.openai.azure.com"])
def test_openais_other_hosts_are_never_sent_max_tokens(host):
    tuning = Tuning.likely_for(Endpoint(f"https://{host}/v1", model="my-deployment"))
    assert tuning.parameters.keys() == {"max_completion_tokens", "reasoning_effort"}
