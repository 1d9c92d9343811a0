import asyncio
import sqlite3
import stat
from contextlib import closing

import pytest

from bot.telegram.holding import holding
from lib.store.backups import download, tables
from lib.store.backups import restore as restoring
from lib.store.backups.backup import back_up
from lib.store.backups.restore import restore
from lib.store.connect import connected, open_database
from lib.store.migrate import MIGRATIONS, migrate
from lib.store.server import ServerClient
from lib.store.sql import Sql, StoreError
from tests.bot.telegram.harness import count, eventually, everything_stored, running, settled
from tests.bot.telegram.person import Person
from tests.libsql_server import empty_server
from tests.support import Chat
from workflows.turn import Workflow

STATEMENT = "Date,Description,Amount\n" + "".join(
    f"2026-03-{day:02},Café Zoë {day},-{day}.50\n" for day in range(1, 18)
)


@pytest.fixture(autouse=True)
def small_calls(monkeypatch):
    monkeypatch.setattr(tables, "CALL_BYTES", 6_000)
    monkeypatch.setattr(download, "_SIZES_A_CALL", 5)


@pytest.fixture
async def lived_in(database, tmp_path):
    """The URL of a database with something of everything."""
    chat = Chat(Workflow(database))
    await chat.send(STATEMENT.encode(), "bank.csv")
    await chat.send(bytes(range(256)) * 40, "warranty.bin")
    for text in ("lunch 12.50", "budget dining 300", "always leave out rent", "dining?"):
        await chat.say(text)
    await chat.another().say("taxi 20")
    await database.batch(
        [
            Sql("INSERT INTO members VALUES (1, 'Ann', 1)"),
            Sql(
                "INSERT INTO inbox (chat_id, payload, queued_at) VALUES (1, 'a', 0.1), (9, 'b', 1)"
            ),
        ]
    )
    return (tmp_path / "outlay.db").as_uri()


async def stored(url, token=None):
    async with connected(url, token) as database:
        found = await everything_stored(database)
    # A restore raises the version under which vocabularies are cached.
    found["ledgers"] = [(*row[:3], *row[4:]) for row in found["ledgers"]]
    return {name: sorted(map(in_seconds, rows), key=repr) for name, rows in found.items()}


def in_seconds(row):
    """Only times are floats, and a server's JSON may change their last digit."""
    return tuple(int(cell) if isinstance(cell, float) else cell for cell in row)


async def test_a_file_goes_to_a_server_and_back_whole(lived_in, tmp_path):
    there, back, home = tmp_path / "there.db", tmp_path / "back.db", tmp_path / "home.db"
    assert await back_up(lived_in, None, there) == (2, 19)
    async with empty_server(tmp_path) as server:
        await restore(*server, there, replace=False)
        assert await stored(*server) == await stored(lived_in)
        assert await back_up(*server, back) == (2, 19)
    await restore(home.as_uri(), None, back, replace=False)
    assert await stored(home.as_uri()) == await stored(lived_in)
    assert {stat.S_IMODE(path.stat().st_mode) for path in (there, back, home)} == {0o600}


async def test_a_backup_taken_during_turns_holds_whole_turns(any_database, location, tmp_path):
    chat, backups = Chat(Workflow(any_database)), [tmp_path / f"{n}.db" for n in range(3)]

    async def keep_logging():
        for number in range(1, 25):
            await chat.say(f"lunch {number}")

    await chat.say("lunch 99")
    logging = asyncio.create_task(keep_logging())
    for backup in backups:
        await back_up(*location, backup)
    await logging
    for backup in backups:
        copy = await stored(backup.as_uri())
        [(_, _, turns, *_)] = copy["ledgers"]
        assert len(copy["transactions"]) == len(copy["journal"]) == turns


async def test_a_turn_between_two_calls_starts_that_chat_again(tmp_path, monkeypatch):
    async with empty_server(tmp_path) as server:
        database = await open_database(*server)
        chat, send = Chat(Workflow(database)), ServerClient.batch
        await chat.send(STATEMENT.encode(), "bank.csv")
        interruptions = ["lunch 12"]

        async def interrupted(client, statements, mode):
            results = await send(client, statements, mode)
            if interruptions and statements[0].text.startswith("SELECT chat_id, version"):
                await chat.say(interruptions.pop())
            return results

        monkeypatch.setattr(ServerClient, "batch", interrupted)
        await back_up(*server, tmp_path / "copy.db")
        await database.close()
        assert not interruptions
        assert await stored((tmp_path / "copy.db").as_uri()) == await stored(*server)


async def test_data_is_replaced_only_on_request_and_is_kept(
    lived_in, any_database, location, tmp_path
):
    await back_up(lived_in, None, tmp_path / "old.db")
    chat = Chat(Workflow(any_database))
    await chat.say("7 at Bluebird")
    before = await stored(*location)
    with pytest.raises(StoreError, match="--replace"):
        await restore(*location, tmp_path / "old.db", replace=False)
    assert await stored(*location) == before
    kept = []
    await restore(*location, tmp_path / "old.db", replace=True, on_kept=kept.append)
    assert await stored(kept[0].as_uri()) == before
    assert len(await chat.ledger("amount")) == 18


async def test_a_restore_cut_short_keeps_outlay_out_until_it_is_run_again(
    lived_in, tmp_path, monkeypatch
):
    await back_up(lived_in, None, backup := tmp_path / "backup.db")
    inserts = tables.Table.inserts

    def failing(table, rows):
        return [Sql("SELECT nonsense")] if table.name == "journal" else inserts(table, rows)

    async with empty_server(tmp_path) as server:
        with monkeypatch.context() as patch:
            patch.setattr(tables.Table, "inserts", failing)
            with pytest.raises(StoreError, match="Run it again"):
                await restore(*server, backup, replace=False)
        with pytest.raises(StoreError, match="did not finish"):
            await open_database(*server)
        await restore(*server, backup, replace=False)
        assert await stored(*server) == await stored(lived_in)


async def older_database(folder):
    url, first = (folder / "old.db").as_uri(), folder / "migrations"
    first.mkdir()
    for name in ("0001_ledgers.sql", "0002_delivery.sql"):
        (first / name).write_text((MIGRATIONS / name).read_text())
    async with connected(url) as database:
        await migrate(database, first)
        await database.execute(Sql("INSERT INTO ledgers VALUES (5, 1, 1, 0, '{}')"))
    return url


async def test_a_refused_restore_does_not_migrate_an_older_database(tmp_path):
    old = await older_database(tmp_path)
    await back_up(old, None, backup := tmp_path / "backup.db")
    with pytest.raises(StoreError, match="--replace"):
        await restore(old, None, backup, replace=False)
    async with connected(old) as database:
        assert await count(database, "migrations") == 2


async def test_an_older_backup_is_migrated_and_left_as_it_is(location, tmp_path):
    await back_up(await older_database(tmp_path), None, backup := tmp_path / "backup.db")
    content = backup.read_bytes()
    await restore(*location, backup, replace=False)
    restored = await stored(*location)
    assert len(restored["migrations"]) == len({path.stem for path in MIGRATIONS.glob("0*")})
    assert restored["ledgers"][0][:2] == (5, 1)
    assert backup.read_bytes() == content


async def test_a_running_bot_waits_for_a_restore_and_then_carries_on(
    api, ann, any_database, location, tmp_path, monkeypatch, caplog
):
    fill = restoring._fill

    async def fill_during_a_message(*arguments):
        ann.send("lunch 3")
        await eventually(lambda: "Polling resumes" in caplog.text)
        await fill(*arguments)

    monkeypatch.setattr(restoring, "_fill", fill_during_a_message)
    async with running(api, any_database, Workflow(any_database)):
        await ann.ask("lunch 1")
        await settled(api, any_database)
        await back_up(*location, tmp_path / "old.db")
        await ann.ask("lunch 2")
        await restore(*location, tmp_path / "old.db", replace=True)
        await settled(api, any_database)
    assert "restore into it is unfinished" in caplog.text
    assert await Chat(Workflow(any_database), ann.id).ledger("amount") == ["1.00", "3.00"]


async def test_a_large_chat_that_never_rests_waits_for_its_backup(api, ann, tmp_path, monkeypatch):
    async def keep_logging():
        while True:
            await ann.ask("lunch 1")

    async with empty_server(tmp_path) as server:
        database = await open_database(*server)
        await Chat(Workflow(database), ann.id).send(STATEMENT.encode(), "bank.csv")
        async with running(api, database, Workflow(database)):
            logging = asyncio.create_task(keep_logging())
            await api.until(lambda: len(ann.received) > 5)
            await back_up(*server, tmp_path / "copy.db", holding)
            answered = len(ann.received)
            await api.until(lambda: len(ann.received) > answered + 1)
            logging.cancel()
        await database.close()
    copy = await stored((tmp_path / "copy.db").as_uri())
    assert len(copy["transactions"]) - 17 == len(copy["journal"]) - 1 > 5


async def test_a_hold_keeps_one_chat_waiting_and_is_passed_over_if_left_behind(api, ann, database):
    async with running(api, database, Workflow(database)), holding(database, ann.id):
        ann.send("lunch 1")
        await Person(api).ask("lunch 2")
        assert (ann.texts, await count(database, "inbox")) == ([], 2)
        await database.execute(Sql("UPDATE inbox SET ready_at = 0, claim = NULL"))
        await settled(api, database)
    assert [text.split(" · ")[0] for text in ann.texts] == ["Logged $1.00"]


async def test_a_file_with_more_than_outlay_knows_of_is_left_alone(lived_in, tmp_path):
    await back_up(lived_in, None, backup := tmp_path / "backup.db")
    with closing(sqlite3.connect(notes := tmp_path / "notes.db")) as file:
        file.executescript("CREATE TABLE notes (text)")
    (log := tmp_path / "moved.db-wal").write_text("its latest entries")
    before = notes.read_bytes(), log.read_bytes()
    for target, cause in ((notes, "another program's"), (tmp_path / "moved.db", "was moved")):
        with pytest.raises(StoreError, match=cause):
            await restore(target.as_uri(), None, backup, replace=True)
    assert (notes.read_bytes(), log.read_bytes()) == before


def someone_elses(path):
    with closing(sqlite3.connect(path)) as file:
        file.executescript("DROP TABLE ledgers")


def newer(path):
    with closing(sqlite3.connect(path)) as file:
        file.executescript("INSERT INTO migrations VALUES ('9999_future')")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "no such file"),
        (lambda path: path.write_text(STATEMENT), "not a database"),
        (lambda path: path.write_bytes(b""), "not a database of Outlay's"),
        (lambda path: path.write_bytes(path.read_bytes()[:50_000]), "malformed|damaged"),
        (someone_elses, "not a database of Outlay's"),
        (newer, "newer Outlay"),
    ],
)
async def test_a_bad_backup_is_named_and_changes_nothing(lived_in, tmp_path, spoil, cause):
    await back_up(lived_in, None, backup := tmp_path / "backup.db")
    spoil(backup)
    before = await stored(lived_in)
    with pytest.raises(StoreError, match=cause):
        await restore(lived_in, None, backup, replace=True)
    assert await stored(lived_in) == before


async def test_no_backup_is_overwritten_or_left_half_made(lived_in, tmp_path):
    folder = tmp_path / "backups"
    with pytest.raises(StoreError, match="Can't write"):
        await back_up(lived_in, None, folder / "a.db")
    folder.mkdir()
    await back_up(lived_in, None, folder / "a.db")
    with pytest.raises(StoreError, match="exists already"):
        await back_up(lived_in, None, folder / "a.db")
    with pytest.raises(StoreError, match="no such file"):
        await back_up((tmp_path / "mistyped.db").as_uri(), None, folder / "b.db")
    assert [path.name for path in folder.iterdir()] == ["a.db"]
