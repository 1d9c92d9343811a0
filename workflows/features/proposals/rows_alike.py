"""The rows that a receipt may be for, by the evidence that pairs an entry with a statement."""

from collections.abc import Sequence
from datetime import timedelta

from lib.ledger import rows
from lib.statements.merging import DAYS_LATER, Pair, pair_up
from lib.store.sql import Database, Value
from lib.values.transactions import Kind, Transaction

_INCOMING = (Kind.REFUND, Kind.INCOME)


async def like(
    database: Database, ledger_id: int, drafts: Sequence[Transaction], *, dated: bool
) -> list[Transaction]:
    """The drafts are one receipt's, with each total that it may have. The nearest in time first.

    A card's row posts late, and an entry may be typed late.
    """
    draft, latest = drafts[0], DAYS_LATER[-1]
    days = (DAYS_LATER[0] if dated else -latest, latest)
    span: list[Value] = [str(draft.date + timedelta(days=count)) for count in days]
    found = await database.execute(rows.select(ledger_id, "date BETWEEN ? AND ?", span))
    near = [
        row
        for row in map(rows.from_row, found)
        if row.date >= draft.date or row.original or not dated
    ]
    parts = {pair.typed.id for pair in pair_up(near, [draft])[0]}  # of an entry that was split
    alike = (row for row in near if row.id in parts or any(_may_be(d, row) for d in drafts))
    return sorted(alike, key=lambda row: (abs(row.date - draft.date), row.id))


def is_surely(draft: Transaction, row: Transaction) -> bool:
    """A typed row must be of the receipt's own day. A bank's row may have posted later."""
    sure, _ = _paired(draft, row)
    return bool(sure) and (row.date == draft.date or not _was_typed(row))


def _may_be(draft: Transaction, row: Transaction) -> bool:
    with_a_tip = row.date == draft.date and any(pair_up([draft], [row]))  # typed, and not printed
    return _is_same_money(draft, row) or with_a_tip or any(_paired(draft, row))


def _was_typed(row: Transaction) -> bool:
    return not row.original or row.matched_by is not None


def _is_same_money(draft: Transaction, row: Transaction) -> bool:
    same_way = (draft.kind in _INCOMING) == (row.kind in _INCOMING)
    return same_way and draft.money in (row.money, row.stated)


def _paired(draft: Transaction, row: Transaction) -> tuple[list[Pair], list[Pair]]:
    """The receipt takes the bank's side against a typed row, and the typed side otherwise."""
    return pair_up([row], [draft]) if _was_typed(row) else pair_up([draft], [row])
