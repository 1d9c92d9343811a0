"""All-or-nothing imports: rows are staged out of sight, and the turn's batch reveals them."""

import json
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass

from pydantic_core import from_json, to_json  # several times faster than json

from lib.ledger import held_files, journal, rows
from lib.statements.lines import EarlierImport, Lines
from lib.statements.statement import Statement
from lib.store.sql import Database, Sql, Value
from lib.transactions import Transaction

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
    beside: tuple[int, ...] = ()  # the other imports that stood when it was withdrawn


def new_id() -> int:
    return 1 + secrets.randbits(47)


def begin(ledger_id: int, new: Imported, answers: Mapping[str, str], wall_time: float) -> Sql:
    return Sql(
        "INSERT INTO imports (id, name, ledger_id, visible, sweep_at, answers)"
        " VALUES (?, ?, ?, 0, ?, ?)",
        [new.id, new.name, ledger_id, wall_time + _ABANDONED_AFTER, json.dumps(dict(answers))],
    )


async def stage_rows(database: Database, ledger_id: int, new: Sequence[Transaction]) -> None:
    for start in range(0, len(new), _ROWS_PER_BATCH):
        chunk = new[start : start + _ROWS_PER_BATCH]
        await database.batch(rows.insert(ledger_id, chunk))
        on_progress.get()(start + len(chunk), len(new))


async def stage_lines(
    database: Database, ledger_id: int, import_id: int, lines: Lines, source: Statement
) -> None:
    """Packed by the thousand: a row for each would double what an import costs."""
    of_import: list[Value] = [ledger_id, import_id, int(source.native), source.layout]
    for part, start in enumerate(range(0, len(lines.days), _ROWS_PER_BATCH)):
        days, *others = (column[start : start + _ROWS_PER_BATCH] for column in lines)
        packed = to_json([days, *others]).decode()
        await database.execute(
            Sql(
                "INSERT INTO statement_lines (ledger_id, import_id, native, layout, part,"
                " first_day, last_day, lines) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                [*of_import, part, min(days), max(days), packed],
            )
        )


async def earlier_lines(
    database: Database, ledger_id: int, days: range, *, only_native: bool
) -> list[EarlierImport]:
    """Of each import that stands, at least its lines of those days."""
    parts = await database.execute(
        Sql(
            "SELECT import_id, layout, rowid FROM statement_lines WHERE ledger_id = ?"
            f" AND import_id IN ({_STANDING}) AND last_day >= ? AND first_day < ? AND native >= ?"
            " ORDER BY rowid",
            [ledger_id, ledger_id, days.start, days.stop, int(only_native)],
        )
    )
    found: dict[int, EarlierImport] = {}
    for import_id, layout, rowid in parts:
        one = Sql("SELECT lines FROM statement_lines WHERE rowid = ?", [rowid])
        for (packed,) in await database.execute(one):
            old = found.setdefault(import_id, EarlierImport(layout, Lines([], [], [], [], [], [])))
            for column, more in zip(old.lines, from_json(packed), strict=True):
                column.extend(more)
    return list(found.values())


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
                Sql("DELETE FROM imports WHERE ledger_id = ? AND id = ?", key),
            ]
        )
