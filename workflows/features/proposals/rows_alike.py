"""The rows that a receipt may be for."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from lib.ledger import rows
from lib.ledger.matching import Grade, Sighting, Source, grade, payments
from lib.store.sql import Database, Value
from lib.values.transactions import Transaction

_NEAR = timedelta(14)
_UNDATED = 7  # days that a receipt with no date may be from the day that it is sent


async def like(
    database: Database, ledger_id: int, drafts: Sequence[Transaction], *, dated: bool
) -> list[Transaction]:
    """The drafts are one receipt's, with each total that it may have. The nearest in time first."""
    day = drafts[0].date
    span: list[Value] = [str(day - _NEAR), str(day + _NEAR)]
    near = rows.select(ledger_id, "date BETWEEN ? AND ? AND mirrors IS NULL", span)
    receipts = [Sighting.of(each, Source.RECEIPT, None if dated else _UNDATED) for each in drafts]
    alike = {
        row
        for each in payments(map(rows.from_row, await database.execute(near)))
        if any(_grade(receipt, each) for receipt in receipts)
        for row in each.parts
    }
    return sorted(alike, key=lambda row: (abs(row.date - day), row.id))


def is_surely(draft: Transaction, row: Transaction) -> bool:
    found = _grade(Sighting.of(draft, Source.RECEIPT), Sighting.of(row))
    is_equal = draft.money.amount == row.money.amount or draft.money == row.stated
    return found >= Grade.LIKELY and is_equal


def _grade(receipt: Sighting, other: Sighting) -> Grade:
    """An entry that a statement bears out still has the day of the purchase."""
    return grade(receipt, replace(other, source=Source.TYPED) if other.row.matched_by else other)
