"""Whether the rows that were read reproduce the statement's own balances or totals."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import product
from typing import NamedTuple

from lib.statements.amounts import Figure
from lib.statements.formats.pdf.entries import Entry
from lib.statements.formats.pdf.summary import Summary

_Rows = Sequence[tuple[Decimal, Decimal | None]]  # each amount, with the balance after it


class Check(NamedTuple):
    difference: Decimal | None  # None if the statement gives nothing to check by
    opening: Decimal | None = None

    @property
    def holds(self) -> bool:
        return self.difference == 0


def held(balance: Figure, side: int) -> Decimal:
    """Negative if it is owed. `side` is -1 where a plain balance is a debt, as on a card."""
    return balance.value if balance.direction else balance.value * side


def check(
    entries: Sequence[Entry], amounts: Sequence[Decimal], summary: Summary, side: int
) -> Check:
    balances = [held(entry.balance, side) if entry.balance else None for entry in entries]
    rows = list(zip(amounts, balances, strict=True))
    checks = [
        _along(own, held(opening, side), held(closing, side))
        for own, earlier, later in (
            (rows, summary.above, summary.below),
            (rows[::-1], summary.below, summary.above),
        )
        for opening, closing in _ends(own, summary, earlier, later)
        if opening is not closing
    ]
    if checks:
        return min(checks, key=lambda each: each.difference or 0)
    return Check(_from_totals(entries, amounts, summary.totals))


def _ends(
    rows: _Rows, summary: Summary, earlier: list[Figure], later: list[Figure]
) -> Iterator[tuple[Figure, Figure]]:
    """Every row must lie between two balances, but for a first one that has its own."""

    def printed(balance: Decimal) -> list[Figure]:
        return [Figure(abs(balance), direction=-1 if balance < 0 else 1)]

    (first_amount, first_balance), last_balance = rows[0], rows[-1][1]
    openings, closings = summary.openings or earlier, summary.closings or later
    if not openings and first_balance is not None and rows[2:]:
        openings = printed(first_balance - first_amount)
    if not closings:
        closings = earlier if last_balance is None else printed(last_balance)
    return product(openings, closings)


def _along(rows: _Rows, opening: Decimal, closing: Decimal) -> Check:
    running, difference = opening, Decimal()
    for amount, balance in (*rows, (Decimal(), closing)):
        running += amount
        if balance is not None:
            difference, running = difference + abs(balance - running), balance
    return Check(difference, opening)


def _from_totals(
    entries: Sequence[Entry], amounts: Sequence[Decimal], totals: Sequence[Figure]
) -> Decimal | None:
    """Every total must be the sum of some rows, and every row must be in such a sum."""
    stated = {figure.size for figure in totals if figure.size}
    if not stated:
        return None
    groups: dict[object, list[int]] = defaultdict(list)
    for at, (entry, amount) in enumerate(zip(entries, amounts, strict=True)):
        for key in (None, entry.section, amount > 0):
            groups[key].append(at)
    sums = [(abs(sum((amounts[at] for at in own), Decimal())), own) for own in groups.values()]
    worst = max(min(abs(total - size) for size, _ in sums) for total in stated)
    covered = {at for size, own in sums if size in stated for at in own}
    return worst or sum((abs(a) for at, a in enumerate(amounts) if at not in covered), Decimal())
