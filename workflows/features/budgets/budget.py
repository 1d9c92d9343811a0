"""Budgets: what they cover, and how far they have got."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from lib.values.money import Money
from lib.values.periods import ONE_DAY, Calendar, Grain, Period
from lib.values.query import Field, Selection, Term, Terms
from lib.values.transactions import SPENDING, Kind, Transaction

MAX_BUDGETS = 40
MARKS = (80, 100)  # percent
_MOST_UNITS = 366


@dataclass(frozen=True, slots=True)
class Budget:
    name: str  # empty, as are the categories, for all spending
    categories: tuple[str, ...]  # sorted
    limit: Money
    per: Grain = Grain.MONTH

    @property
    def key(self) -> str:
        return ",".join(self.categories)

    @property
    def subject(self) -> Terms:
        if len(self.categories) > 1:
            return (Term(Field.CATEGORY, self.name, self.categories),)
        return tuple(map(Term.of_category, self.categories))

    @property
    def selection(self) -> Selection:
        return Selection(self.subject)

    def spent_in(self, rows: Iterable[Transaction], period: Period) -> int:
        """In minor units: what these rows take from it."""
        return sum(
            row.spent.minor * (1 if row.kind is Kind.EXPENSE else -1)
            for row in rows
            if row.kind in SPENDING and row.date in period
            if row.spent.currency == self.limit.currency
            if not self.categories or row.category in self.categories
        )

    def over(self, period: Period | None, calendar: Calendar) -> tuple[Period, Money]:
        """The days to measure and their limit: `period` if it is whole units, else its last one."""
        if period is None:
            return calendar.unit(self.per), self.limit
        first, last = calendar.unit(self.per, period.start), calendar.unit(self.per, period.end)
        if (first.start, last.end) == (period.start, period.end):
            for count in range(1, _MOST_UNITS + 1):
                if self.per.after(period.start, count) - ONE_DAY == period.end:
                    return period, Money(self.limit.minor * count, self.limit.currency)
        return calendar.unit(self.per, min(period.end, calendar.today)), self.limit


@dataclass(frozen=True, slots=True)
class Progress:
    budget: Budget
    period: Period
    limit: Money  # for the whole period, which may be several of the budget's
    spent: Money
    due: int = 0  # in minor units: payments still to come in the period

    @property
    def left(self) -> Money:
        return self.limit - self.spent

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means all of it."""
        return max(0, 100 * self.spent.minor // self.limit.minor)

    def days_left(self, today: date) -> int:
        """Today is one of them."""
        return max(0, (self.period.end - today).days + 1)

    def mark_crossed_since(self, before: "Progress") -> int | None:
        """The highest, if it crossed both."""
        return max((mark for mark in MARKS if before.percent < mark <= self.percent), default=None)


def categories_of(subject: Terms) -> tuple[str, ...] | None:
    """None if something else is named, which can have no budget."""
    if any(term.field is not Field.CATEGORY or term.kind for term in subject):
        return None
    return tuple(sorted({category for term in subject for category in term.values}))


def own_budget(budgets: Iterable[Budget], subject: Terms) -> Budget | None:
    categories = categories_of(subject)
    return next((budget for budget in budgets if budget.categories == categories), None)


def covering(budgets: Sequence[Budget], subject: Terms) -> list[Budget]:
    """The subject's own budget; else those of its parts; else the smallest that it is a part of."""
    if own := own_budget(budgets, subject):
        return [own]
    if (categories := categories_of(subject)) is None:
        return []
    asked, named = set(categories), [budget for budget in budgets if budget.categories]
    parts = [budget for budget in named if not asked or asked.issuperset(budget.categories)]
    wholes = [budget for budget in named if asked.issubset(budget.categories)]
    return parts or sorted(wholes, key=lambda budget: len(budget.categories))[:1]


def after_merging(budgets: Iterable[Budget], sources: Sequence[str], target: str) -> list[Budget]:
    """Budgets that meet are added up. If their periods differ, the target's own stands."""
    merged: dict[str, Budget] = {}
    for old in sorted(budgets, key=lambda budget: not set(sources).isdisjoint(budget.categories)):
        categories = tuple(sorted({target if each in sources else each for each in old.categories}))
        name = categories[0] if len(categories) == 1 else old.name
        new = replace(old, name=name, categories=categories)
        met = merged.setdefault(new.key, new)
        if met is not new and (met.per, met.limit.currency) == (new.per, new.limit.currency):
            merged[new.key] = replace(met, limit=met.limit + new.limit)
    return list(merged.values())
