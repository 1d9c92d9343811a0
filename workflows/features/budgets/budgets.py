"""Budgets: what they cover, how far they have got, and where they are kept."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from lib.ledger.ledgers import LEDGER_OF_CHAT
from lib.store.sql import Row, Sql
from lib.values.codec import decode, encode
from lib.values.money import Money
from lib.values.periods import ONE_DAY, Calendar, Grain, Period
from lib.values.query import Field, Selection, Term, Terms
from lib.values.transactions import SPENDING, Kind, Transaction
from workflows.state.scene import Loaded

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
            row.value.minor * (1 if row.kind is Kind.EXPENSE else -1)
            for row in rows
            if row.kind in SPENDING and row.date in period
            if row.value.currency == self.limit.currency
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


def _of_chat(chat_id: int) -> Sql:
    return Sql(f"SELECT budget FROM budgets WHERE ledger_id = {LEDGER_OF_CHAT}", [chat_id])


def _from_rows(found: list[Row]) -> tuple[Budget, ...]:
    """The overall one first, then by name."""
    return tuple(sorted((decode(Budget, stored) for (stored,) in found), key=lambda b: b.name))


BUDGETS = Loaded(_of_chat, _from_rows)


def replacing(ledger_id: int, old: Iterable[Budget], new: Iterable[Budget]) -> list[Sql]:
    """A changed budget has new marks to cross."""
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
