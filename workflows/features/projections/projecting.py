"""Where a period's spending is heading: what is spent, what is still due, and the everyday pace."""

from collections.abc import Sequence
from dataclasses import dataclass

from lib.ledger.queries import Cell
from lib.values.money import Money
from lib.values.periods import Period
from workflows.features.projections.pace import Pace, Recent, pace_of
from workflows.features.recurring import Payment


@dataclass(frozen=True, slots=True)
class Projection:
    spent: Money
    due: Money
    pace: Pace
    days_ahead: int

    @property
    def ahead(self) -> Money:
        return self.pace.over(self.days_ahead)

    @property
    def estimate(self) -> Money:
        return self.spent + self.due + self.ahead

    @property
    def may_be_low(self) -> bool:
        """With so few days on record, the pace may lack a habit."""
        lacking = self.pace.one_offs.minor or not self.pace.everyday.minor
        return bool(self.days_ahead and self.pace.is_early and lacking)


def project(
    cells: Sequence[Cell], recent: Recent, payments: Sequence[Payment], period: Period
) -> Projection:
    """`cells` are the period's totals so far."""
    currency = recent.currency
    spent = sum(cell.total.net.minor for cell in cells if cell.total.currency == currency)
    due = sum(
        payment.like.value.minor * len(list(payment.days_in(period)))
        for payment in payments
        if payment.like.value.currency == currency
    )
    days_ahead = period.days - recent.so_far.days
    return Projection(
        Money(spent, currency), Money(due, currency), pace_of(recent, payments), days_ahead
    )
