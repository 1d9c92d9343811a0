"""Where a period's spending is heading: what is spent, what is still due, and the everyday pace."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil

from lib.ledger.queries import Cell
from lib.ledger.recurring import Payment
from lib.money import Money
from lib.periods import Period

COLUMNS = ("category", "merchant")
# Paid once a period, so never a sign of what the other days will cost.
_FIXED_CATEGORIES = ("rent", "bills", "subscriptions")
_DAYS_IN_A_YEAR = 365


@dataclass(frozen=True, slots=True)
class Projection:
    spent: Money
    due: Money
    everyday: Money  # the part of `spent` that sets the pace
    days_gone: int  # today is one of them
    days_ahead: int

    @property
    def pace(self) -> Money:
        return self._at_this_pace(1)

    @property
    def ahead(self) -> Money:
        return self._at_this_pace(self.days_ahead)

    @property
    def estimate(self) -> Money:
        return self.spent + self.due + self.ahead

    def _at_this_pace(self, days: int) -> Money:
        rounded = (2 * self.everyday.minor * days + self.days_gone) // (2 * self.days_gone)
        return Money(rounded, self.everyday.currency)


def project(
    cells: Sequence[Cell], payments: Sequence[Payment], period: Period, today: date, currency: str
) -> Projection:
    """`cells` are the period's so far, split by `COLUMNS`."""
    days_gone, due = period.until(today).days, 0
    recurring: Counter[tuple[str, ...]] = Counter()
    for payment in payments:
        like = payment.like
        if like.value.currency == currency and not payment.stopped:
            due += like.value.minor * len(list(payment.days_in(period)))
            times = ceil(payment.recurrence.in_a_year * days_gone / _DAYS_IN_A_YEAR)
            recurring[like.category, like.merchant] += like.value.minor * times
    spent = {keys: total.net.minor for keys, total in cells if total.currency == currency}
    everyday = sum(
        max(0, minor - recurring[keys])
        for keys, minor in spent.items()
        if keys[0] not in _FIXED_CATEGORIES
    )
    return Projection(
        Money(sum(spent.values()), currency),
        Money(due, currency),
        Money(everyday, currency),
        days_gone,
        period.days - days_gone,
    )
