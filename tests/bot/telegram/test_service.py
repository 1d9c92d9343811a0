import asyncio
import traceback

import pytest

from bot.service import serve_until
from bot.telegram.connecting import StartupError
from bot.telegram.menu import menu
from tests.bot.telegram.bot_api import PATIENCE_SECONDS, TOKEN
from tests.bot.telegram.harness import eventually, running, settings_for


async def test_a_missing_token_says_where_to_get_one(api, database, workflow):
    with pytest.raises(StartupError, match=r"TELEGRAM_BOT_TOKEN.*@BotFather"):
        await serve_until(asyncio.Event(), settings_for(api, token=None), database, workflow)


async def test_a_bad_token_is_named_but_never_shown(api, database, workflow):
    settings = settings_for(api, token="99:mistyped")
    with pytest.raises(StartupError, match="rejected TELEGRAM_BOT_TOKEN") as raised:
        await serve_until(asyncio.Event(), settings, database, workflow)
    assert "mistyped" not in "".join(traceback.format_exception(raised.value))


async def test_a_token_revoked_while_polling_stops_the_bot(api, database, workflow):
    api.fail("getUpdates", 401)
    with pytest.raises(StartupError, match="rejected"):
        await asyncio.wait_for(
            serve_until(asyncio.Event(), settings_for(api), database, workflow), PATIENCE_SECONDS
        )


async def test_starting_sets_the_menu_and_sweeps(api, workflow, open_bot):
    shown = [(entry["command"], entry["description"]) for entry in api.commands]
    assert shown == menu("en")
    await eventually(lambda: workflow.sweeps)


async def test_trouble_at_the_start_is_outlasted(api, database, workflow, ann, caplog):
    api.fail("getMe", 502)
    api.fail("setMyCommands", 429, retry_after=600)
    api.fail("getUpdates", 409, "Conflict: terminated by other getUpdates request")
    async with running(api, database, workflow):
        assert (await ann.ask("hello")).text == "echo hello"
    assert "another copy of this bot" in caplog.text
    assert TOKEN not in caplog.text


async def test_the_bot_can_be_stopped_before_telegram_answers(api, database, workflow):
    api.hang("getMe")
    stop = asyncio.Event()
    task = asyncio.create_task(serve_until(stop, settings_for(api), database, workflow))
    await api.until(lambda: api.calls)
    stop.set()
    await task
    assert api.calls_to("getUpdates") == []
