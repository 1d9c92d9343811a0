"""Fills a database from a backup, which may be an older Outlay's and is left as it is."""

import sqlite3
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import NamedTuple

from lib.store.backups.backup import Contents, back_up, checked_contents, copy_file
from lib.store.backups.tables import Table, in_calls, tables_in
from lib.store.connect import connected, file_at
from lib.store.migrate import RESTORING, migrate, table_named
from lib.store.sql import Database, Sql, StoreError

_IN_USE = Sql(
    "SELECT EXISTS (SELECT 1 FROM ledgers) OR EXISTS (SELECT 1 FROM members)"
    " OR EXISTS (SELECT 1 FROM inbox)"
)


class Restored(NamedTuple):
    contents: Contents
    replaced: Path | None  # a backup of what the database held before


async def restore(url: str, auth_token: str | None, backup: Path, *, replace: bool) -> Restored:
    async with _up_to_date(backup) as (file, contents), connected(url, auth_token) as database:
        replaced = None
        try:
            in_use = await _holds_data(database)
        except StoreError as error:
            raise StoreError(
                f"Can't open the database at {url}: {error}. If it is damaged, move it aside first."
            ) from None
        if in_use and not replace:
            raise StoreError(
                f"The database at {url} holds data already, so nothing was changed."
                " Add --replace to put the backup in its place."
            )
        if in_use:
            replaced = backup.with_name(f"replaced-{time.strftime('%Y%m%d-%H%M%S')}.db")
            await back_up(url, auth_token, replaced)
            _outdate_caches(file)
        try:
            if path := file_at(url):
                with closing(sqlite3.connect(path)) as target:
                    file.backup(target)  # in one transaction
            else:
                await _upload(file, database)
        except (sqlite3.Error, StoreError) as error:
            kept = f" What it held before is in {replaced}." if replaced else ""
            raise StoreError(f"The restore did not finish: {error}. Run it again.{kept}") from None
    return Restored(contents, replaced)


async def _holds_data(database: Database) -> bool:
    if await database.execute(table_named(RESTORING)):
        return False
    await migrate(database)
    return await database.execute(_IN_USE) == [(1,)]


@asynccontextmanager
async def _up_to_date(backup: Path) -> AsyncIterator[tuple[sqlite3.Connection, Contents]]:
    """A checked and migrated copy."""
    with tempfile.TemporaryDirectory(prefix="outlay-") as folder:
        copy = Path(folder, "copy.db")
        with closing(sqlite3.connect(copy)) as file:
            try:
                copy_file(backup, file)
                contents = checked_contents(file)
                async with connected(copy.as_uri()) as database:
                    await migrate(database)
            except (sqlite3.Error, StoreError) as error:
                raise StoreError(f"Can't restore {backup}: {error}. Nothing was changed.") from None
            yield file, contents


def _outdate_caches(file: sqlite3.Connection) -> None:
    """A running bot keeps vocabularies under their versions, which must not come round again."""
    with file:
        file.execute(
            "UPDATE ledgers SET vocabulary_version = vocabulary_version + ?", [int(time.time())]
        )


async def _upload(file: sqlite3.Connection, database: Database) -> None:
    """A server limits a transaction's size, so a mark keeps Outlay out until the last of them."""
    tables = [table for table in tables_in(file) if table.name != "migrations"]
    mark = Sql(f"CREATE TABLE IF NOT EXISTS {RESTORING} (unused)")
    await database.batch([mark, *(Sql(f'DELETE FROM "{table.name}"') for table in tables)])
    for table in tables:
        for inserts in _inserts(file, table):
            await database.batch(inserts)
    await database.batch([Sql(f"DROP TABLE {RESTORING}")], durable=True)


def _inserts(file: sqlite3.Connection, table: Table) -> Iterator[list[Sql]]:
    everything = Sql("1")
    sizes = (size for _, size in file.execute(*table.sizes(everything)))
    for rows in in_calls(zip(file.execute(*table.select(everything)), sizes, strict=True)):
        yield list(table.inserts(rows))
