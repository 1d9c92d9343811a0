import pytest

from lib.llm.endpoint import Endpoint
from lib.memory.highlights import HIGHLIGHTS
from lib.memory.memories import MEMORIES
from tests.lib.llm.model_server import ModelServer
from workflows.turn import Workflow


@pytest.fixture
async def model(chat):
    await chat.say("dining", "ugh, time to get serious about cooking")
    async with ModelServer() as server:
        chat.workflow = Workflow(chat.database, Endpoint(server.url, model="tiny"))
        yield server


async def test_without_a_model_remember_says_how(chat):
    assert "Say what to keep" in (await chat.say("dining", "/remember")).text


async def test_only_a_confirmed_suggestion_becomes_a_memory(chat, model):
    sentences = ["always leave out rent", "Rex is my dog"]
    model.answer = {"items": [{"sentence": each, "type": None} for each in sentences]}
    offer = await chat.say("/remember")
    assert "cooking" in model.told
    assert not await MEMORIES.all(chat.database, chat.id)
    await chat.press(offer, "Keep 1")
    (memory,) = await MEMORIES.all(chat.database, chat.id)
    assert (memory.text, memory.confidence) == ("always leave out rent", 0.8)
    assert await chat.total("how much in total this month?") == 260


async def test_highlights_are_suggested_from_an_earlier_conversation(chat, model):
    model.answer = {"items": [{"sentence": "I will cut down on dining", "type": "action"}]}
    opened = await chat.press(await chat.say("/clear", "earlier conversations"), "1")
    offer = await chat.press(opened, "Suggest highlights")
    assert not await HIGHLIGHTS.all(chat.database, chat.id)
    await chat.press(offer, "Keep 1")
    assert "Action, today: “I will cut down on dining”" in (await chat.say("dining")).text
