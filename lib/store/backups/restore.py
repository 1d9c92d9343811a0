"""Fills a database from a backup, which may be an older Outlay's and is left as it is."""

import sqlite3
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

from lib.store import fence
from lib.store.backups.backup import Contents, back_up, checked_contents
from lib.store.backups.tables import Table, in_calls, tables_in
from lib.store.connect import connected, file_at, upgrade
from lib.store.copying import copy_file
from lib.store.migrate import migrate
from lib.store.sql import Database, Sql, StoreError

_PAGES_A_STEP = 1000  # Ctrl-C is noticed between steps
_IN_USE = Sql("SELECT 1 FROM ledgers UNION SELECT 1 FROM members UNION SELECT 1 FROM inbox")
_ELSEWHERE = "Nothing was changed. You can set LIBSQL_URL to a new file or an empty database."


async def restore(
    url: str,
    auth_token: str | None,
    backup: Path,
    *,
    replace: bool,
    on_kept: Callable[[Path], object] = lambda _: None,
) -> Contents:
    """`on_kept` learns where the data that is replaced has been backed up."""
    path = file_at(url)
    async with _up_to_date(backup) as (file, contents), connected(url, auth_token) as database:
        try:
            if path:
                _check_file(path, file)
            fenced = await database.execute(fence.IS_RAISED)
            refused = not (replace or fenced) and await _is_plainly_in_use(database)
            if not (fenced or refused):
                await upgrade(database, path)
                await database.batch([fence.RAISE])
        except (sqlite3.Error, StoreError) as error:
            raise StoreError(f"Can't restore into {url}: {error}. {_ELSEWHERE}") from None
        if refused:
            raise _holds_data_error(url)
        try:
            if await _holds_data(database):
                on_kept(await _set_aside(url, auth_token, backup, replace=replace))
            _outdate_caches(file)
            await _fill(database, path, file)
        finally:
            await _reopen_if_whole(database)
    return contents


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


def _check_file(path: Path, backup: sqlite3.Connection) -> None:
    """A file is replaced whole, and so is its write-ahead log."""
    if not path.exists():
        if Path(f"{path}-wal").exists():
            raise StoreError(f"{path}-wal is there, and holds data of a database that was moved")
        return
    with closing(sqlite3.connect(path)) as file:
        ours = {fence.FENCE, *(table.name for table in tables_in(backup))}
        if others := {table.name for table in tables_in(file)} - ours:
            raise StoreError(f"its table {min(others)} is a newer Outlay's or another program's")


async def _is_plainly_in_use(database: Database) -> bool:
    """Asked before migrating, so that a refusal leaves an older Outlay its database."""
    with suppress(StoreError):  # it has no tables yet, or a fault that the next step names
        return bool(await database.execute(_IN_USE))
    return False


def _holds_data_error(url: str) -> StoreError:
    return StoreError(
        f"The database at {url} holds data already, so nothing was changed."
        " Add --replace to put the backup in its place."
    )


async def _holds_data(database: Database) -> bool:
    return not await database.execute(fence.IS_EMPTIED) and bool(await database.execute(_IN_USE))


async def _set_aside(url: str, auth_token: str | None, backup: Path, *, replace: bool) -> Path:
    if not replace:
        raise _holds_data_error(url)
    replaced = backup.with_name(f"replaced-{time.strftime('%Y%m%d-%H%M%S')}.db")
    try:
        await back_up(url, auth_token, replaced)
    except StoreError as error:
        raise StoreError(f"{error} {_ELSEWHERE}") from None
    return replaced


def _outdate_caches(file: sqlite3.Connection) -> None:
    """A running bot keeps vocabularies under their versions, so no version may be used twice."""
    with file:
        file.execute(
            "UPDATE ledgers SET vocabulary_version = vocabulary_version + ?", [int(time.time())]
        )


async def _fill(database: Database, path: Path | None, file: sqlite3.Connection) -> None:
    try:
        if path:
            with closing(sqlite3.connect(path)) as target:  # in one transaction
                file.backup(target, pages=_PAGES_A_STEP, progress=lambda *_: None)
        else:
            await _upload(file, database)
    except (sqlite3.Error, StoreError) as error:
        raise StoreError(f"The restore did not finish: {error}. Run it again.") from None


async def _upload(file: sqlite3.Connection, database: Database) -> None:
    """In many transactions, since a server limits their size."""
    tables = [table for table in tables_in(file) if table.name not in ("migrations", "guard")]
    emptying = (Sql(f'DELETE FROM "{table.name}"') for table in tables)
    await database.batch([fence.MARK_EMPTIED, *emptying])
    for table in tables:
        for inserts in _inserts(file, table):
            await database.batch(inserts)
    await database.batch(fence.LOWER, durable=True)


def _inserts(file: sqlite3.Connection, table: Table) -> Iterator[list[Sql]]:
    everything = Sql("1")
    sizes = (size for _, size in file.execute(*table.sizes(everything)))
    for rows in in_calls(zip(file.execute(*table.select(everything)), sizes, strict=True)):
        yield list(table.inserts(rows))


async def _reopen_if_whole(database: Database) -> None:
    with suppress(StoreError):  # then the next start says that the restore is unfinished
        if await database.execute(fence.IS_RAISED) and not await database.execute(fence.IS_EMPTIED):
            await database.batch(fence.LOWER)
