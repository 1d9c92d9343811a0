"""A server that caps its responses at 10 MB, and that answers 429."""

import random
import shutil

import pytest

from bot.telegram import dispatcher
from bot.telegram.chat_queue import MAX_TRIES
from lib.replies.reply import File
from lib.store.backups.backup import back_up
from lib.store.connect import connected, open_database
from lib.store.migrate import MIGRATIONS, migrate
from lib.store.sql import Sql, StoreError
from tests.bot.faults.link import MAX_RESPONSE_BYTES, linked_to
from tests.bot.telegram.bot_api import BotApi
from tests.bot.telegram.harness import ScriptedWorkflow, count, running, say, settled
from tests.bot.telegram.person import Person
from tests.libsql_server import empty_server

LARGE = random.Random(1).randbytes(MAX_RESPONSE_BYTES - 1_000_000)  # over the cap in base 64
BEFORE_PARTS = 11  # migrations


@pytest.fixture
async def link(tmp_path):
    async with empty_server(tmp_path) as (url, token), linked_to(url) as link:
        link.location = link.url, token
        yield link


@pytest.fixture
async def database(link):
    database = await open_database(*link.location)
    yield database
    await database.close()


@pytest.fixture
async def ann():
    async with BotApi() as api:
        yield Person(api)


async def test_a_large_export_is_sent_and_so_is_the_next_reply(database, ann):
    workflow = ScriptedWorkflow(database)
    workflow.script["/export"] = say("", files=(File("outlay.csv", LARGE, "text/csv"),))
    async with running(ann.api, database, workflow):
        ann.send("/export")
        assert (await ann.ask("next")).file.content == LARGE
        assert (await ann.reply()).text == "echo next"
        await settled(ann.api, database)
    assert await count(database, "outbox_parts") == 0


async def test_an_export_that_was_stuck_before_the_upgrade_is_backed_up_and_sent(
    link, ann, tmp_path
):
    (scripts := tmp_path / "scripts").mkdir()
    for script in sorted(MIGRATIONS.iterdir())[:BEFORE_PARTS]:
        shutil.copy(script, scripts)
    async with connected(*link.location) as database:
        await migrate(database, scripts)
        stuck = (
            "INSERT INTO outbox (chat_id, payload, queued_at, tries, file) VALUES (?, ?, 0, 900, ?)"
        )
        await database.execute(Sql(stuck, [ann.id, '{"file_name":"outlay.csv"}', LARGE]))
        with pytest.raises(StoreError, match="too large"):
            await database.execute(Sql("SELECT file FROM outbox"))
        await migrate(database)
        await back_up(*link.location, tmp_path / "backup.db")
        async with running(ann.api, database, ScriptedWorkflow(database)):
            assert (await ann.reply()).file.content == LARGE


async def test_more_rows_than_one_response_holds_come_whole_and_in_order(database):
    rows = [(number, f"{number}" * 1_500_000) for number in range(9)]
    await database.batch([Sql("INSERT INTO aliases VALUES (1, ?, ?)", row) for row in rows])
    query = Sql("SELECT term FROM aliases WHERE ledger_id = ? ORDER BY phrase DESC LIMIT 8", [1])
    expected = [(term,) for _, term in rows[:0:-1]]
    assert await database.read([Sql("SELECT 7"), query]) == [[(7,)], expected]


async def test_429s_never_park_an_update(link, database, ann, monkeypatch):
    monkeypatch.setattr(dispatcher, "TICK_SECONDS", 0.01)
    monkeypatch.setattr(dispatcher, "back_off", lambda _: 0)
    link.refusals = ["INTO outbox", "UPDATE inbox SET claim = NULL"] * 2 * MAX_TRIES
    async with running(ann.api, database, ScriptedWorkflow(database)):
        assert (await ann.ask("lunch 12")).text == "echo lunch 12"
    assert link.refusals == []


async def test_more_values_than_one_response_holds_are_converted(link, tmp_path):
    (scripts := tmp_path / "scripts").mkdir()
    for script in sorted(MIGRATIONS.iterdir())[:BEFORE_PARTS]:
        shutil.copy(script, scripts)
    queue = "INSERT INTO outbox (chat_id, payload, queued_at) VALUES (1, ?, 0)"
    async with connected(*link.location) as database:
        await migrate(database, scripts)
        await database.batch([Sql(queue, [f'{{"html":"{"x" * 20_000}"}}'])] * 600)
        await migrate(database)
        whole = Sql("SELECT count(*) FROM outbox WHERE payload LIKE '%\"scrub\":false%'")
        assert await database.execute(whole) == [(600,)]
