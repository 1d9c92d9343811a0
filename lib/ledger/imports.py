"""All-or-nothing imports: rows are staged out of sight, and the turn's batch reveals them."""

import hashlib
import json
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass

from lib.ledger import held_files, journal, rows
from lib.store.sql import Database, Sql
from lib.values.transactions import Transaction

IN_THE_JOURNAL = "imports"
_ROWS_PER_BATCH = 5000  # well within a server's five seconds, and lets other chats in between
_ABANDONED_AFTER = 24 * 3600
_STANDING = "SELECT id FROM imports WHERE ledger_id = ? AND visible"

# Is told how many rows are stored, and of how many.
on_progress: ContextVar[Callable[[int, int], None]] = ContextVar(
    "on_progress", default=lambda _done, _total: None
)


@dataclass(frozen=True, slots=True)
class Imported:
    """An import, as a record in a change."""

    id: int
    name: str = ""  # of its file
    beside: tuple[int, ...] = ()  # the other imports that were visible when it was withdrawn
    rows_kept: int = 0  # at its withdrawal, because those imports hold them too
    remark: str = ""  # on rows that another file may have held


def new_id() -> int:
    return 1 + secrets.randbits(47)


def begin(
    ledger_id: int, new: Imported, content: bytes, answers: Mapping[str, str], wall_time: float
) -> Sql:
    sweep_at = wall_time + _ABANDONED_AFTER
    return Sql(
        "INSERT INTO imports (id, name, digest, ledger_id, visible, sweep_at, answers)"
        " VALUES (?, ?, ?, ?, 0, ?, ?)",
        [new.id, new.name, _digest(content), ledger_id, sweep_at, json.dumps(dict(answers))],
    )


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


async def has_file(database: Database, ledger_id: int, content: bytes) -> bool:
    """Whether an import of these very bytes stands."""
    same = Sql(f"{_STANDING} AND digest = ?", [ledger_id, _digest(content)])
    return bool(await database.execute(same))


async def unrecorded_after(database: Database, ledger_id: int, import_id: int) -> list[Imported]:
    """The later imports that stand with no record of what they share, oldest first."""
    text = (
        "SELECT id, name FROM imports WHERE ledger_id = ? AND visible AND digest = ''"
        " AND sweep_at > (SELECT sweep_at FROM imports WHERE id = ?) ORDER BY sweep_at"
    )
    return [Imported(*row) for row in await database.execute(Sql(text, [ledger_id, import_id]))]


async def is_recorded(database: Database, import_id: int) -> bool:
    text = "SELECT 1 FROM imports WHERE id = ? AND digest <> ''"
    return bool(await database.execute(Sql(text, [import_id])))


def mark_recorded(import_id: int, content: bytes) -> Sql:
    return Sql("UPDATE imports SET digest = ? WHERE id = ?", [_digest(content), import_id])


async def stage_rows(database: Database, ledger_id: int, new: Sequence[Transaction]) -> None:
    for start in range(0, len(new), _ROWS_PER_BATCH):
        chunk = new[start : start + _ROWS_PER_BATCH]
        await database.batch(rows.insert(ledger_id, chunk))
        on_progress.get()(start + len(chunk), len(new))


async def answers_given(database: Database, ledger_id: int) -> dict[str, str]:
    """An undone import's answers are forgotten, since a wrong answer is a reason to undo it."""
    text = "SELECT answers FROM imports WHERE ledger_id = ? AND visible ORDER BY sweep_at"
    found = await database.execute(Sql(text, [ledger_id]))
    return {key: answer for (stored,) in found for key, answer in json.loads(stored).items()}


async def standing(database: Database, ledger_id: int) -> set[int]:
    return {import_id for (import_id,) in await database.execute(Sql(_STANDING, [ledger_id]))}


async def newest_first(database: Database, ledger_id: int) -> list[Imported]:
    """Those that stand."""
    text = "SELECT id, name FROM imports WHERE ledger_id = ? AND visible ORDER BY sweep_at DESC"
    return [Imported(*row) for row in await database.execute(Sql(text, [ledger_id]))]


def reveal(import_id: int) -> Sql:
    return Sql("UPDATE imports SET visible = 1 WHERE id = ?", [import_id])


def withdraw(import_id: int) -> Sql:
    return Sql("UPDATE imports SET visible = 0 WHERE id = ?", [import_id])


async def sweep(database: Database, wall_time: float) -> None:
    """Delete what is left of imports that were never finished, or undone past any redo."""
    await database.execute(held_files.sweep(wall_time))
    dead = Sql(
        "SELECT ledger_id, id FROM imports WHERE NOT visible AND sweep_at < ?"
        f" AND NOT {journal.can_restore(IN_THE_JOURNAL, 'imports')}",
        [wall_time],
    )
    own = "WHERE ledger_id = ? AND import_id = ?"
    for key in await database.execute(dead):
        chunk = f"SELECT rowid FROM transactions {own} LIMIT {_ROWS_PER_BATCH}"
        delete = Sql(f"DELETE FROM transactions WHERE rowid IN ({chunk}) RETURNING 1", key)
        while await database.execute(delete):
            pass
        await database.batch(
            [
                Sql(f"DELETE FROM statement_lines {own}", key),
                Sql(f"DELETE FROM shared_lines {own}", key),
                Sql(f"DELETE FROM corrected_rows {own}", key),
                Sql("DELETE FROM imports WHERE ledger_id = ? AND id = ?", key),
            ]
        )
