"""Brings a database up to date from the files in migrations/.

NNNN_name.sql is a script. NNNN_name.py rewrites stored text, and lists its `CONVERSIONS`.
"""

import runpy
import sqlite3
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from lib.store import conversions, fence
from lib.store.sql import Database, Sql, StoreError

MIGRATIONS = Path(__file__).with_name("migrations")


class UnfitError(StoreError):
    """The database works, but this Outlay must not touch it. The message has the cure."""


async def migrate(database: Database, folder: Path = MIGRATIONS) -> None:
    """Apply, in order of name, the migrations that the database lacks.

    A file gets all or none. A server limits a transaction's time, so there each has its own.
    """
    await database.execute(Sql("CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY)"))
    missing = await missing_migrations(database, folder)
    if database.is_remote:
        for name, script in missing.items():
            await _apply(database, {name: script})
    elif missing:
        await _apply(database, missing)


async def missing_migrations(database: Database, folder: Path = MIGRATIONS) -> dict[str, Path]:
    """Their files by name. Raises UnfitError."""
    if await database.execute(fence.IS_RAISED):
        raise UnfitError("a restore into it did not finish, so run `outlay restore` again")
    known = _scripts(folder)
    if not await database.execute(Sql("SELECT 1 FROM sqlite_schema WHERE name = 'migrations'")):
        return known
    applied = await _applied(database)
    if unknown := applied - known.keys():
        raise UnfitError(
            f"a newer Outlay has changed it (migration {max(unknown)}), so upgrade this one"
        )
    return {name: script for name, script in known.items() if name not in applied}


def is_new(missing: Collection[str]) -> bool:
    """Whether a database that lacks these migrations has none of Outlay's tables yet."""
    return any(name.startswith("0001_") for name in missing)


def _scripts(folder: Path) -> dict[str, Path]:
    paths = sorted(folder.glob("[0-9][0-9][0-9][0-9]_*"))
    return {path.stem: path for path in paths if path.suffix in (".sql", ".py")}


async def _applied(database: Database) -> set[str]:
    return {name for (name,) in await database.execute(Sql("SELECT name FROM migrations"))}


async def _apply(database: Database, scripts: Mapping[str, Path]) -> None:
    # The names go in first: of several processes that start together, all but one fail there.
    batch = [Sql("INSERT INTO migrations (name) VALUES (?)", (name,)) for name in scripts]
    try:
        for name, path in scripts.items():
            if path.suffix == ".sql":
                batch += map(Sql, _statements(path.read_text("utf-8")))
            else:
                listed = runpy.run_path(str(path))["CONVERSIONS"]
                batch += await conversions.prepare(database, name, listed)
        await database.batch(batch)
    except StoreError as error:
        if not scripts.keys() <= await _applied(database):
            raise StoreError(f"migration {', '.join(scripts)} failed: {error}") from None


def _statements(script: str) -> Iterator[str]:
    """Split at the semicolons that end a statement, not those in comments, text or triggers."""
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            if not _is_blank(statement):
                yield statement.strip()
            statement = ""
    if not _is_blank(statement):
        yield statement  # unfinished, so the database says what is wrong with it


def _is_blank(statement: str) -> bool:
    return not any(line.partition("--")[0].strip("; \t") for line in statement.splitlines())
