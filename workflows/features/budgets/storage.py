"""Budgets, and the marks that were mentioned, to and from their tables."""

from collections.abc import Iterable

from lib.ledger.ledgers import LEDGER_OF_CHAT
from lib.store.sql import Row, Sql
from lib.values.codec import decode, encode
from workflows.features.budgets.budget import Budget, Progress
from workflows.state.scene import Loaded


def _of_chat(chat_id: int) -> Sql:
    return Sql(f"SELECT budget FROM budgets WHERE ledger_id = {LEDGER_OF_CHAT}", [chat_id])


def _from_rows(found: list[Row]) -> tuple[Budget, ...]:
    """The overall one first, then by name."""
    return tuple(sorted((decode(Budget, stored) for (stored,) in found), key=lambda b: b.name))


BUDGETS = Loaded(_of_chat, _from_rows)


def replacing(ledger_id: int, old: Iterable[Budget], new: Iterable[Budget]) -> list[Sql]:
    """Also forgets the marks that were mentioned, since the limit has changed."""
    deletes = (
        Sql(f"DELETE FROM {table} WHERE ledger_id = ? AND categories = ?", [ledger_id, budget.key])
        for budget in old
        for table in ("budgets", "budget_marks")
    )
    insert = "INSERT INTO budgets (ledger_id, categories, budget) VALUES (?, ?, ?)"
    return [*deletes, *(Sql(insert, [ledger_id, budget.key, encode(budget)]) for budget in new)]


def marks(ledger_id: int) -> Sql:
    text = "SELECT categories, first_day, percent FROM budget_marks WHERE ledger_id = ?"
    return Sql(text, [ledger_id])


def was_mentioned(found: Iterable[Row], progress: Progress, mark: int) -> bool:
    key = (progress.budget.key, str(progress.period.start))
    return any(row[:2] == key and row[2] >= mark for row in found)


def mention(ledger_id: int, progress: Progress, mark: int) -> Sql:
    return Sql(
        "INSERT INTO budget_marks (ledger_id, categories, first_day, percent) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (ledger_id, categories)"
        " DO UPDATE SET first_day = excluded.first_day, percent = excluded.percent",
        [ledger_id, progress.budget.key, str(progress.period.start), mark],
    )
