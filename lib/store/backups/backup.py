"""Takes a backup. The database is not migrated, so this can be done before an upgrade."""

import sqlite3
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from lib.store import fence
from lib.store.backups.download import Hold, download
from lib.store.connect import connected, file_at
from lib.store.copying import copy_file, new_file
from lib.store.sql import StoreError

_COUNTS = (
    "SELECT (SELECT count(*) FROM ledgers), (SELECT count(*) FROM transactions"
    " WHERE import_id IS NULL OR import_id IN (SELECT id FROM imports WHERE visible))"
)


class Contents(NamedTuple):
    ledgers: int
    transactions: int


async def back_up(
    url: str, auth_token: str | None, target: Path, hold: Hold = lambda *_: nullcontext()
) -> Contents:
    source = file_at(url)
    with new_file(target) as file:
        try:
            if source:
                copy_file(source, file)
            else:
                async with connected(url, auth_token) as server:
                    await download(server, file, hold)
            return checked_contents(file)
        except (sqlite3.Error, StoreError) as error:
            raise StoreError(f"Can't back up the database at {url}: {error}.") from None


def checked_contents(file: sqlite3.Connection) -> Contents:
    if file.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise StoreError("it is damaged")
    if file.execute(*fence.IS_RAISED).fetchall():
        if file.execute(*fence.IS_EMPTIED).fetchall():
            raise StoreError("a restore into it did not finish")
        file.executescript(";".join(statement.text for statement in fence.LOWER))
    ours = "SELECT count(*) FROM sqlite_schema WHERE name IN ('migrations', 'ledgers', 'guard')"
    if file.execute(ours).fetchone() != (3,):
        raise StoreError("it is not a database of Outlay's")
    return Contents(*file.execute(_COUNTS).fetchone())
