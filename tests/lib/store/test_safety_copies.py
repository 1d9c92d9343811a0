"""A local file is copied aside before it is migrated."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from lib.store import safety_copies
from lib.store.connect import connected, open_database
from lib.store.migrate import MIGRATIONS, migrate
from lib.store.sql import Sql, StoreError
from tests.support import Chat
from workflows.turn import Workflow

OLD = 9  # migrations


@pytest.fixture
async def path(tmp_path):
    """An earlier Outlay's file. It is kept open, so its rows are only in the write-ahead log."""
    scripts, path = tmp_path / "scripts", tmp_path / "data [1]" / "outlay.db"
    scripts.mkdir()
    for script in sorted(MIGRATIONS.iterdir())[:OLD]:
        shutil.copy(script, scripts)
    async with connected(path.as_uri()) as database:
        await migrate(database, scripts)
        for number, word in ((1, "Sakura"), (2, "Chipotle")):
            await database.batch(
                [
                    Sql("INSERT INTO ledgers VALUES (?, ?, 1, 1, '{}')", [number, -number]),
                    Sql("INSERT INTO payers VALUES (?, 7, ?)", [number, word]),
                    Sql("INSERT INTO parked_updates VALUES (NULL, ?, ?, 0)", [-number, word]),
                ]
            )
        yield path


def run(path, sql):
    with closing(sqlite3.connect(path)) as file, file:
        return file.execute(sql).fetchall()


def migrations_in(path):
    return len(run(path, "SELECT * FROM migrations"))


async def start(path):
    await (await open_database(path.as_uri())).close()


async def test_the_copy_is_whole_private_and_made_once(path, caplog):
    await asyncio.gather(*(start(path) for _ in range(4)))
    await start(path)
    [copy] = safety_copies.beside(path)
    assert copy.name == "outlay.db.before-0010.db"
    assert str(copy) in caplog.text
    assert copy.stat().st_mode & 0o777 == 0o600
    assert run(copy, "SELECT name FROM payers") == [("Sakura",), ("Chipotle",)]
    assert migrations_in(copy) == OLD < migrations_in(path)


async def test_a_new_or_current_file_is_not_copied(tmp_path):
    for _ in range(2):
        await start(tmp_path / "outlay.db")
    assert [file.name for file in tmp_path.iterdir()] == ["outlay.db"]


async def test_an_upgrade_that_keeps_failing_changes_nothing_and_overwrites_no_copy(path):
    run(path, "CREATE INDEX imports_by_ledger ON imports (id)")  # in the second migration's way

    async def fail():
        with pytest.raises(StoreError, match="already exists"):
            await start(path)

    await fail()
    await fail()
    [first] = safety_copies.beside(path)
    run(path, "DELETE FROM payers")
    await fail()
    [second] = set(safety_copies.beside(path)) - {first}
    assert [len(run(copy, "SELECT * FROM payers")) for copy in (first, second)] == [2, 0]
    assert migrations_in(path) == OLD


async def test_a_file_that_cannot_be_copied_is_not_migrated(path, monkeypatch):
    def run_out_of_room(_source, copy):
        copy.execute("CREATE TABLE half (way)")
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(safety_copies, "copy_file", run_out_of_room)
    with pytest.raises(StoreError, match=r"disk is full.*Nothing was changed"):
        await start(path)
    assert migrations_in(path) == OLD
    assert {file.name.partition("-")[0] for file in path.parent.iterdir()} == {"outlay.db"}


async def test_an_erased_ledger_leaves_the_copies_too(path, caplog):
    database = await open_database(path.as_uri())
    [copy] = safety_copies.beside(path)
    damaged = path.with_name("outlay.db.before-0002.db")
    damaged.write_text("not a database")
    chat = Chat(Workflow(database), number=-1)
    await chat.say("/erase")
    assert (await chat.press("Yes")).erased
    await database.close()
    assert b"Sakura" not in copy.read_bytes()
    assert run(copy, "SELECT id, name FROM ledgers, payers") == [(2, "Chipotle")]
    assert f"may remain in {damaged}" in caplog.text
