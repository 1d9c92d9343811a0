"""The copies of a local database that are taken before it is migrated, and lie beside it."""

import filecmp
import glob
import itertools
import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from lib.store.copying import copy_file, draft_beside
from lib.store.sql import StoreError

_TABLES_WITH = (
    "SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns"
    " WHERE tables.type = 'table' AND columns.name = ?"
)
_ACCESS = "households"  # erasing takes away nobody's access

log = logging.getLogger(__name__)


def beside(path: Path) -> list[Path]:
    return sorted(path.parent.glob(f"{glob.escape(path.name)}.before-*.db"))


def take(path: Path, *, before: str) -> None:
    """Copy the file as it is before that migration, unless just such a copy exists."""
    try:
        with draft_beside(path) as draft:
            with closing(sqlite3.connect(draft)) as copy:
                copy_file(path, copy)
                if copy.execute("SELECT 1 FROM migrations WHERE name = ?", [before]).fetchall():
                    return  # another process has copied and migrated it meanwhile
            target = _place_for(draft, f"{path}.before-{before.partition('_')[0]}")
            if not target.exists():
                draft.rename(target)
                log.warning("Upgrading the database. A copy of it as it was is in %s", target)
    except (sqlite3.Error, StoreError) as error:
        cause = str(error).removesuffix(".")
        raise StoreError(
            f"it must be copied before it is upgraded, and that failed ({cause})."
            " Nothing was changed: make room in its folder, or let this user write there"
        ) from None


def erase(path: Path, ledger_id: int) -> None:
    """A copy that can't be changed is named in the log, and stops no chat from being erased."""
    for copy in beside(path):
        try:
            with closing(sqlite3.connect(copy)) as file, file:
                _erase_from(file, ledger_id)
        except sqlite3.Error as error:
            log.error("An erased chat may remain in %s, so delete that file: %s", copy, error)


def _place_for(draft: Path, stem: str) -> Path:
    """The first name that is free, or that already has the same content."""
    later = (f"{stem}-{number}.db" for number in itertools.count(2))
    names = map(Path, itertools.chain([f"{stem}.db"], later))
    return next(name for name in names if not name.exists() or _is_same(name, draft))


def _is_same(first: Path, second: Path) -> bool:
    return filecmp.cmp(first, second, shallow=False)


def _erase_from(file: sqlite3.Connection, ledger_id: int) -> None:
    file.execute("PRAGMA secure_delete = ON")
    for (chat_id,) in file.execute(
        "SELECT chat_id FROM ledgers WHERE id = ?", [ledger_id]
    ).fetchall():
        for column, value in (("ledger_id", ledger_id), ("chat_id", chat_id)):
            for (table,) in file.execute(_TABLES_WITH, [column]).fetchall():
                if table != _ACCESS:
                    file.execute(f'DELETE FROM "{table}" WHERE {column} = ?', [value])
