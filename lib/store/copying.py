"""Copies a local database to a new file."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from lib.store.sql import StoreError


@contextmanager
def draft_beside(target: Path) -> Iterator[Path]:
    """An empty file that only its owner can read. It is deleted unless it is renamed."""
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".outlay-") as folder:
            draft = Path(folder, target.name)
            draft.touch(mode=0o600)
            yield draft
    except OSError as error:
        raise StoreError(f"Can't write {target}: {error.strerror}.") from None


@contextmanager
def new_file(target: Path) -> Iterator[sqlite3.Connection]:
    """It appears whole or not at all."""
    with draft_beside(target) as draft:
        if target.exists():
            raise StoreError(f"{target} exists already. Give a new name: no backup is overwritten.")
        with closing(sqlite3.connect(draft)) as file:
            yield file
        draft.rename(target)


def copy_file(source: Path, copy: sqlite3.Connection) -> None:
    """As of one moment, while other processes go on writing."""
    if not source.is_file():
        raise StoreError("there is no such file")
    with closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=ro", uri=True)) as original:
        original.backup(copy)
    copy.execute("PRAGMA journal_mode = DELETE")  # so that it is one file, even while it is read
