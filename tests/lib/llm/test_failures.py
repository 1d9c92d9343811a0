"""However the server fails, the user gets the ordinary question, and other chats their answers."""

import asyncio
import json
import logging

import pytest
from aiohttp import web

from tests.bot.telegram.bot_api import BotApi
from tests.bot.telegram.harness import eventually, running
from tests.bot.telegram.person import Person
from tests.lib.llm.chat import Chat
from tests.lib.llm.model_server import DINING_LAST_MONTH, SPANISH, completion, question

GOOD = json.dumps(DINING_LAST_MONTH)
ERROR = {"error": {"message": f"sk-hunter2 may not ask {SPANISH}"}}
FAILURES = {
    **{f"status {status}": (status, ERROR) for status in (400, 401, 404, 429, 500)},
    "refusal": (200, completion(None, refusal="I can't help with that.")),
    "cut short": (200, completion(GOOD[:40], "length")),
    "filtered": (200, completion(None, "content_filter")),
    "prose": (200, completion("You spent $5.")),
    "bad JSON": (200, completion(GOOD[:-1])),
    "another schema": (200, completion('{"answer": 5}')),
    "an extra field": (200, completion(json.dumps(DINING_LAST_MONTH | {"total": 5}))),
    "no number": (200, completion(json.dumps(question("mes|over|NaN")))),
    "no choices": (200, {"choices": []}),
    "an empty object": (200, {}),
    "a web page": (200, "<h1>Sign in</h1>"),
}


@pytest.mark.parametrize(("status", "body"), FAILURES.values(), ids=FAILURES)
async def test_a_bad_response(chat, server, caplog, status, body):
    async def fail(_):
        if isinstance(body, str):
            return web.Response(text=body, content_type="text/html")
        return web.json_response(body, status=status)

    server.answer = fail
    for package in ("lib", "workflows"):
        caplog.set_level(logging.INFO, package)
    await chat.assert_parser_stands(SPANISH)
    assert len(server.requests) == 1
    assert "the model gave no answer" in caplog.text
    assert "hunter2" not in caplog.text
    assert "restaurantes" not in caplog.text


async def test_a_dead_server(chat, server):
    await server.stop()
    await chat.assert_parser_stands(SPANISH)


async def test_a_silent_server(database, server, caplog):
    server.answer = DINING_LAST_MONTH
    server.may_answer.clear()
    await Chat(database, server, timeout=0.2).assert_parser_stands(SPANISH)
    assert "TimeoutError" in caplog.text


async def test_a_server_that_trickles_for_ever(database, server, caplog):
    async def trickle(request):
        response = web.StreamResponse(headers={"Content-Type": "application/json"})
        await response.prepare(request)
        while True:
            await response.write(b" ")
            await asyncio.sleep(0.02)

    server.answer = trickle
    await Chat(database, server, timeout=0.3).assert_parser_stands(SPANISH)
    assert "TimeoutError" in caplog.text


async def test_another_chat_is_answered_while_one_sees_typing(database, server):
    server.answer = DINING_LAST_MONTH
    server.may_answer.clear()
    workflow = Chat(database, server, timeout=120).aided
    async with BotApi() as api, running(api, database, workflow):
        ann, bob = Person(api, "Ann"), Person(api, "Bob")
        ann.send(SPANISH)
        await eventually(server.asked.is_set)
        assert "Logged" in (await bob.ask("lunch 12.50")).text
        await eventually(lambda: str(ann.id) in str(api.calls_to("sendChatAction")))
        assert ann.texts == []
        server.may_answer.set()
        assert "dining" in (await ann.reply()).text
    assert (len(server.requests), api.violations) == (1, [])
