"""Charges that a merchant may have made twice."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import pairwise

from lib.values.transactions import Kind, Transaction
from workflows.features.recurring.repeats import grouped, payee

_APART = timedelta(days=2)  # at most
DAYS_LOOKED_AT = 60  # banks take no complaint about much older ones
_OFTEN_TWICE = ("coffee", "transport")  # there and back costs the same
_A_HABIT = 4  # so many charges at one price, if they are close more than once


def double_charges_among(
    new: Sequence[Transaction], earlier: Sequence[Transaction]
) -> list[tuple[Transaction, Transaction]]:
    """Pairs with a row among the `new`, the dearest first."""
    new_ids = {row.id for row in new}
    rows = sorted((row for row in (*earlier, *new) if row.merchant), key=lambda row: row.date)
    pairs = (
        pair
        for alike in grouped(rows, lambda row: (payee(row), row.money))
        for pair in _suspects(alike)
        if any(row.id in new_ids for row in pair)
    )
    return sorted(pairs, key=lambda pair: -pair[0].value.minor)


def _suspects(alike: Sequence[Transaction]) -> Iterator[tuple[Transaction, Transaction]]:
    charges = [row for row in alike if row.kind is Kind.EXPENSE]
    close = [(one, other) for one, other in pairwise(charges) if other.date - one.date <= _APART]
    if len(close) > 1 and len(charges) >= _A_HABIT:
        return
    for one, other in close[-1:]:
        refunded = any(row.kind is Kind.REFUND and row.date >= one.date for row in alike)
        explained = refunded or one.category in _OFTEN_TWICE or _are_halves(one, other)
        if one.account == other.account and not explained:
            yield one, other


def _are_halves(one: Transaction, other: Transaction) -> bool:
    """Of a split entry."""
    same_source = (one.date, one.import_id) == (other.date, other.import_id)
    return same_source and one.category != other.category
