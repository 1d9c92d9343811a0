import asyncio
import shutil

import pytest

from lib.store.connect import client_for, open_database
from lib.store.database import LibsqlDatabase
from lib.store.migrate import MIGRATIONS, migrate
from lib.store.sql import Sql, StoreError

APPLIED = Sql("SELECT name FROM migrations ORDER BY rowid")
SHIPPED = sorted({(path.stem,) for path in MIGRATIONS.glob("0*")})


@pytest.fixture
async def empty(location):
    database = LibsqlDatabase(client_for(*location))
    yield database
    await database.close()


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "migrations"
    folder.mkdir()
    (folder / "0001_notes.sql").write_text("CREATE TABLE notes (text);")
    return folder


async def test_every_shipped_migration_runs_once_when_several_start_together(location):
    databases = await asyncio.gather(*(open_database(*location) for _ in range(6)))
    for database in databases:
        assert await database.execute(APPLIED) == SHIPPED
        await database.close()


async def test_only_new_migrations_run_and_in_order(empty, folder):
    await migrate(empty, folder)
    for name in ("0010_last", "0002_first"):
        (folder / f"{name}.sql").write_text(f"INSERT INTO notes VALUES ('{name}');")
    await migrate(empty, folder)
    await migrate(empty, folder)
    assert await empty.execute(Sql("SELECT * FROM notes")) == [("0002_first",), ("0010_last",)]


async def test_semicolons_in_comments_and_text_end_nothing(empty, folder):
    (folder / "0002_text.sql").write_text(
        "-- one; two\nINSERT INTO notes VALUES ('a; b'); -- it's; so\n"
        "INSERT INTO notes VALUES ('--');\n-- the end; really"
    )
    await migrate(empty, folder)
    assert await empty.execute(Sql("SELECT * FROM notes")) == [("a; b",), ("--",)]


async def test_a_failed_migration_leaves_nothing_and_can_be_mended(empty, folder):
    await migrate(empty, folder)
    script = folder / "0002_more.sql"
    script.write_text("CREATE TABLE more (text); INSERT INTO absent VALUES (1);")
    with pytest.raises(StoreError, match=r"0002_more.*absent"):
        await migrate(empty, folder)
    assert await empty.execute(APPLIED) == [("0001_notes",)]
    script.write_text("CREATE TABLE more (text)")
    await migrate(empty, folder)
    assert await empty.execute(Sql("SELECT * FROM more")) == []


async def test_a_newer_database_is_refused(any_database, location):
    await any_database.execute(Sql("INSERT INTO migrations VALUES ('9999_future')"))
    with pytest.raises(StoreError, match=r"newer Outlay.*9999_future"):
        await open_database(*location)


async def test_amounts_in_units_of_account_keep_their_worth(empty, tmp_path):
    earlier = tmp_path / "earlier"
    shutil.copytree(MIGRATIONS, earlier, ignore=shutil.ignore_patterns("*units_of_account*"))
    await migrate(empty, earlier)
    state = '{"money":{"minor":%d,"currency":"CLF"}}'
    insert = "INSERT INTO schedules (ledger_id, id, state, due, value, value_currency)"
    await empty.execute(Sql(f"{insert} VALUES (1, 1, ?, '', 125, 'CLF')", [state % 125]))
    await migrate(empty)
    stored = await empty.execute(Sql("SELECT value, state FROM schedules"))
    assert stored == [(12500, state % 12500)]
