"""When the model is called, and how often."""

import asyncio
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest

from bot.settings import Settings, SettingsError, load_settings
from lib.llm import allowance
from lib.llm.endpoint import OPENAI_URL, Endpoint
from lib.store.sql import Sql
from tests.lib.llm.chat import NOW, Chat
from tests.lib.llm.model_server import DINING_LAST_MONTH, SPANISH

DAY = timedelta(days=1)


@pytest.mark.parametrize(
    "message",
    [
        {"text": "dining last month"},
        {"text": "lunch 12.50"},
        {"text": "/cuánto gasté"},
        {"text": "🙂 ???"},
        {"text": SPANISH * 20},
        {"press": "gone:0"},
        {"unreadable": "sticker"},
        {"text": SPANISH, "in_group": True, "addressed": False},
    ],
    ids=lambda message: str(message)[:60],
)
async def test_no_call_is_made(chat, server, message):
    reply = await chat.say(**message)
    assert (reply.used_llm, server.requests) == (False, [])


async def test_the_cap_is_for_each_chat_and_day_and_outlasts_a_restart(database, server):
    async def calls(chat_id=1, at=NOW):
        restarted = Chat(database, server, chat_id, daily_limit=2)
        await restarted.aided.sweep()
        return (await restarted.say(SPANISH, at)).used_llm

    assert [await calls() for _ in range(3)] == [True, True, False]
    assert await calls(chat_id=2)
    assert not await calls(at=NOW - DAY)
    assert await calls(at=NOW + DAY)
    assert len(server.requests) == 4


async def test_calls_at_once_share_one_cap(any_database):
    spent = await asyncio.gather(*(allowance.spend(any_database, 7, NOW, 3) for _ in range(8)))
    assert sum(spent) == 3
    assert await allowance.spend(any_database, 7, NOW + DAY, 3)


async def test_the_count_is_erased_with_the_chat(chat, database):
    await chat.say(SPANISH)
    assert await database.execute(Sql("SELECT calls FROM model_calls")) == [(1,)]
    asked = await chat.say("/erase")
    assert (await chat.press(asked, asked.buttons[0].label)).erased
    assert await database.execute(Sql("SELECT calls FROM model_calls")) == []


async def test_a_turn_that_runs_again_does_not_pay_twice(chat, server):
    server.answer = DINING_LAST_MONTH
    server.may_answer.clear()
    waiting = asyncio.create_task(chat.say(SPANISH))
    await server.asked.wait()
    await chat.say("lunch 10 on February 10")
    server.may_answer.set()
    reply = await waiting
    assert (str(reply.figures[0].value), reply.used_llm, len(server.requests)) == (
        "413.42",
        True,
        1,
    )


def test_starting_does_not_import_the_sdk():
    code = "import sys, bot.commands; sys.exit('openai' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3], check=True)


def test_a_key_or_an_address_turns_the_model_on():
    def model(**values):
        return Settings(_env_file=None, **values).model

    local = "http://127.0.0.1:11434/v1"
    assert model() is model(openai_model="tiny") is None
    assert model(openai_api_key="k", outlay_model_daily_limit=0) is None
    assert model(openai_api_key="k") == Endpoint(OPENAI_URL, "k", timeout=8)
    assert model(openai_base_url=f"{local}/", openai_model="tiny") == Endpoint(local, None, "tiny")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("OPENAI_API_KEY", "Bearer k"),
        ("OPENAI_BASE_URL", "localhost:11434"),
        ("OUTLAY_MODEL_TIMEOUT", "0"),
        ("OUTLAY_MODEL_TIMEOUT", "nan"),
        ("OUTLAY_MODEL_DAILY_LIMIT", "-1"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, tmp_path, name, value):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(name, value)
    with pytest.raises(SettingsError, match=f"^{name} should be"):
        load_settings()
