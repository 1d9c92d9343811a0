"""Takes a backup. The database is not migrated, so this can be done before an upgrade."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from lib.store import fence
from lib.store.backups.download import Hold, download
from lib.store.connect import connected, file_at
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
    with _new_file(target) as file:
        try:
            if source:
                copy_file(source, file)
            else:
                async with connected(url, auth_token) as server:
                    await download(server, file, hold)
            return checked_contents(file)
        except (sqlite3.Error, StoreError) as error:
            raise StoreError(f"Can't back up the database at {url}: {error}.") from None


@contextmanager
def _new_file(target: Path) -> Iterator[sqlite3.Connection]:
    """It appears whole or not at all, readable by its owner only."""
    try:
        if target.exists():
            raise StoreError(f"{target} exists already. Give a new name: no backup is overwritten.")
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".outlay-") as folder:
            draft = Path(folder, target.name)
            draft.touch(mode=0o600)
            with closing(sqlite3.connect(draft)) as file:
                yield file
            draft.rename(target)
    except OSError as error:
        raise StoreError(f"Can't write {target}: {error.strerror}.") from None


def copy_file(source: Path, copy: sqlite3.Connection) -> None:
    """As of one moment, while other processes go on writing."""
    if not source.is_file():
        raise StoreError("there is no such file")
    with closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=ro", uri=True)) as original:
        original.backup(copy)
    copy.execute("PRAGMA journal_mode = DELETE")  # so that it is one file, even while it is read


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
