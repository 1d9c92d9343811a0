import pytest

from lib.llm.chat_model import ChatModel
from lib.llm.endpoint import Endpoint
from lib.llm.suggestions import Suggestion
from lib.values.keepsakes import HighlightType
from tests.lib.llm.chat import NOW

DECIDED = "I've decided to keep dining under 300"


@pytest.fixture
def model(database, server):
    items = [(f" {DECIDED}\n", "decision"), (DECIDED, "decision"), ("", "action"), ("Hm", None)]
    server.answer = {"items": [{"sentence": text, "type": kind} for text, kind in items]}
    return ChatModel(Endpoint(server.url, model="tiny", daily_limit=1), database, 1, NOW, {})


async def test_highlights_have_a_type(model, server):
    found = await model.suggest(["dining?", 'no more\nthan "300"'], "highlights")
    assert found == [Suggestion(DECIDED, HighlightType.DECISION)]
    assert server.told == '"dining?"\n"no more than \\"300\\""'


async def test_memories_have_none(model):
    assert await model.suggest(["hello"], "memories") == [Suggestion(DECIDED), Suggestion("Hm")]


async def test_suggestions_count_against_the_cap(model, server):
    assert await model.suggest([], "memories") == []
    assert await model.suggest(["hello"], "memories")
    assert await model.suggest(["hello"], "highlights") == []
    assert len(server.requests) == 1


async def test_a_failure_suggests_nothing(model, server):
    server.answer = {"items": "none"}
    assert await model.suggest(["hello"], "memories") == []


async def test_a_bare_remember_offers_the_models_suggestions(chat, server):
    await chat.say("dining last month")
    server.answer = {"items": [{"sentence": "always leave out rent", "type": None}]}
    reply = await chat.say("/remember")
    assert (reply.used_llm, "always leave out rent" in reply.text) == (True, True)
    assert server.told == '"dining last month"'
