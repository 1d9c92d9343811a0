"""The release's JSON is rewritten whole, all or none, on a file and on a server."""

import json
import runpy
import shutil
import sqlite3
from contextlib import closing

import pytest

from lib.store import conversions
from lib.store.connect import connected
from lib.store.migrate import MIGRATIONS, migrate, missing_migrations
from lib.store.sql import Sql, StoreError
from lib.values.codec import decode, encode
from tests.lib.store.shapes import ROOTS
from tests.released.asking import released_database

[SCRIPT] = MIGRATIONS.glob("*_whole_values.py")
MIGRATION = runpy.run_path(str(SCRIPT))
SETTINGS = Sql("SELECT settings FROM ledgers ORDER BY id")
HOLDS = {
    "SELECT value FROM cache": "context",
    "SELECT state FROM replies": "reply",
    "SELECT payload FROM inbox UNION ALL SELECT payload FROM parked_updates": "inbox",
    "SELECT payload FROM outbox": "outbox",
    "SELECT state FROM proposals": "proposal",
    "SELECT state FROM conversations": "conversation",
    "SELECT settings FROM ledgers": "record:settings",
    "SELECT budget FROM budgets": "record:budgets",
    "SELECT typed FROM merges UNION ALL SELECT merged FROM merges": "record:entries",
    **{
        f"SELECT state FROM {name}": f"record:{name}"
        for name in ("memories", "assets", "highlights", "schedules")
    },
    **{
        f"SELECT state FROM journal_records WHERE type = '{name}'": f"record:{name}"
        for name in ("entries", "aliases", "budgets", "schedules", "memories")
    },
}


@pytest.fixture
async def released(location, tmp_path):
    (scripts := tmp_path / "scripts").mkdir()
    for script in sorted(MIGRATIONS.glob("*.sql"))[:11]:
        shutil.copy(script, scripts)
    async with connected(*location) as database:
        await migrate(database, scripts)
        with closing(sqlite3.connect(released_database(tmp_path))) as file:
            rows = [line for line in file.iterdump() if line.startswith("INSERT")]
        await database.batch([Sql(row) for row in rows if 'INTO "migrations"' not in row[:30]])
        yield database


def objects_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from objects_in(each)


def is_within(stored, written):
    """Whether they are the same, but for the fields that were added since the release."""
    if isinstance(stored, dict):
        return all(key in written and is_within(stored[key], written[key]) for key in stored)
    if isinstance(stored, list):
        return len(stored) == len(written) and all(map(is_within, stored, written))
    return stored == written


async def test_every_value_is_as_it_would_be_written_today(released):
    await migrate(released)
    found = []
    for query, place in HOLDS.items():
        rows = await released.execute(Sql(query))
        assert rows, query
        for (stored,) in rows:
            value = json.loads(stored)
            assert is_within(value, json.loads(encode(decode(ROOTS[place], stored)))), stored
            found += objects_in(value)
    for field, kind in {"money": "Transaction", "values": "Term", "operation": "Query"}.items():
        some = [each for each in found if field in each]
        assert some
        assert all(each.keys() >= MIGRATION["_TYPES"]["defaults"][kind].keys() for each in some)
    roles = {each["role"]: each["label"] for each in found if each.get("role")}
    assert roles == {"yes": "Yes", "no": "No", "skip": "Skip"}
    assert not await released.execute(Sql("SELECT 1 FROM sqlite_schema WHERE name LIKE 'staged%'"))


async def test_defaults_are_the_releases_and_a_broken_value_stops_nothing(released):
    await released.execute(Sql("UPDATE ledgers SET settings = '{\"week_start\":6}'"))
    await released.execute(Sql("UPDATE cache SET value = '{broken'"))
    await migrate(released)
    assert json.loads((await released.execute(SETTINGS))[0][0]) == {
        "currency": "USD",
        "timezone": "UTC",
        "week_start": 6,
        "month_start": 1,
        "day_first": None,
    }
    assert await released.execute(Sql("SELECT DISTINCT value FROM cache")) == [("{broken",)]


async def test_a_failure_converts_nothing_and_can_be_tried_again(released, monkeypatch):
    prepare = conversions.prepare

    async def failing(*arguments):
        return [*await prepare(*arguments), Sql("INSERT INTO absent VALUES (1)")]

    before = await released.execute(SETTINGS)
    with monkeypatch.context() as patch:
        patch.setattr(conversions, "prepare", failing)
        with pytest.raises(StoreError, match="absent"):
            await migrate(released)
    assert await released.execute(SETTINGS) == before
    if not released.is_remote:
        assert min(await missing_migrations(released)).startswith("0012")
    await migrate(released)
    assert await released.execute(SETTINGS) != before


@pytest.mark.parametrize("location", ["server"], indirect=True)
async def test_a_write_during_the_conversion_is_not_overwritten(released, monkeypatch):
    prepare = conversions.prepare

    async def overtaken(*arguments):
        statements = await prepare(*arguments)
        await released.execute(Sql('UPDATE ledgers SET settings = \'{"currency":"JPY"}\''))
        return statements

    with monkeypatch.context() as patch:
        patch.setattr(conversions, "prepare", overtaken)
        with pytest.raises(StoreError, match="whole_values"):
            await migrate(released)
    await migrate(released)
    assert {json.loads(row)["currency"] for (row,) in await released.execute(SETTINGS)} == {"JPY"}
