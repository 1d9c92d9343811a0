"""The balances that a file states: in a column, or in fields of their own."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from itertools import accumulate, groupby, pairwise, product
from typing import NamedTuple

from lib.statements.amounts import exact_money
from lib.statements.statement import StatedBalance
from lib.values.money import AmountError

_SAMPLE_ROWS = 200


class Step(NamedTuple):
    """A row, as far as its account's balance goes."""

    account: str
    currency: str
    day: date
    moved: Decimal  # negative for money out, and zero for a line that only states the balance
    balance: Decimal | None  # as written


def stated(
    account: str, day: date | None, amount: Decimal | None, currency: str | None, *, opening: bool
) -> list[StatedBalance]:
    """Empty if any part of it is missing or can't be kept."""
    if not day or amount is None or not currency:
        return []
    try:
        return [StatedBalance(account, day, exact_money(amount, currency), opening)]
    except AmountError:
        return []


def telling(
    days: Mapping[int, date], accounts: Sequence[str], currencies: Sequence[str]
) -> list[int]:
    """The rows that `running_balances` needs: those at the ends of each account and of each day."""
    by_account: dict[tuple[str, str], list[int]] = defaultdict(list)
    for row in days:
        by_account[accounts[row], currencies[row]].append(row)
    found: set[int] = set()
    for rows in by_account.values():
        found.update(rows[:_SAMPLE_ROWS], rows[-_SAMPLE_ROWS:])
        for run in (list(run) for _, run in groupby(rows, days.__getitem__)):
            found.update((run[0], run[-1]))
    return sorted(found)


def running_balances(steps: Iterable[Step], *, card: bool) -> list[StatedBalance]:
    by_account: dict[tuple[str, str], list[Step]] = defaultdict(list)
    for step in steps:
        by_account[step.account, step.currency].append(step)
    return [each for own in by_account.values() for each in _of_one_account(own, card=card)]


def _of_one_account(steps: list[Step], *, card: bool) -> Iterator[StatedBalance]:
    by_date = steps if steps[0].day <= steps[-1].day else steps[::-1]
    written = [step.balance for step in steps if step.balance is not None]
    # A card's statement may count its debt as positive.
    sides = (-1, 1) if card and sum(written) > 0 else (1, -1)
    readings = product((by_date, by_date[::-1]), sides)
    steps, side = max(readings, key=lambda reading: _agreement(*reading))
    if not written or _agreement(steps, side) < 1 / 2:
        return
    account, currency = steps[0][:2]
    latest = list(accumulate((step.day for step in steps), max))
    earliest = list(accumulate((step.day for step in reversed(steps)), min))[::-1]
    opening = _openings(steps[:_SAMPLE_ROWS], side)
    yield from stated(account, earliest[0], next(iter(opening), None), currency, opening=True)
    # Rows that posted out of order leave some days with no balance of their own.
    for step, day, following in zip(steps, latest, [*earliest[1:], date.max], strict=True):
        if step.balance is not None and day < following:
            yield from stated(account, day, side * step.balance, currency, opening=False)


def _openings(steps: Sequence[Step], side: int) -> list[Decimal]:
    """The balance before the first row, as each row that has a balance implies it."""
    totals = zip(steps, accumulate(step.moved for step in steps), strict=True)
    return [side * step.balance - total for step, total in totals if step.balance is not None]


def _agreement(steps: Sequence[Step], side: int) -> float:
    """The share of balances that follow from the one before."""
    follows = [one == other for one, other in pairwise(_openings(steps[:_SAMPLE_ROWS], side))]
    return sum(follows) / len(follows) if follows else 1
