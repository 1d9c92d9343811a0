"""What a day usually costs: the purchases that are a habit, over the days that are on record."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from lib.ledger import rows
from lib.ledger.filters import condition
from lib.ledger.queries import Books
from lib.store.sql import Row, Sql
from lib.values.money import Money
from lib.values.periods import Period
from lib.values.query import Selection
from lib.values.transactions import SPENDING, Kind, Transaction
from workflows.features.recurring import Payment, stands_for

# Paid once a period, so never a sign of what the other days will cost.
_FIXED_CATEGORIES = ("rent", "bills", "subscriptions")
# Three days of these show a habit. Three days of buying furniture don't.
_DAILY_CATEGORIES = ("groceries", "dining", "coffee", "fuel", "transport")
_HISTORY = timedelta(90)  # read before the period
_MOST_ROWS = 20_000  # what a server sends in one response
_FEWEST_DAYS = 14  # that a pace is taken over, if the records go back so far
_FEWEST_TIMES = 3
_HABIT_DAYS = 21  # a habit comes round at least this often
_ALIKE = 2  # two purchases are alike unless one is over this many times the other


@dataclass(frozen=True, slots=True)
class Pace:
    everyday: Money  # spent in `days`
    days: int
    one_offs: Money  # of the period, and left out of `everyday`
    days_on_record: int

    @property
    def is_early(self) -> bool:
        """A weekly habit can't yet be told from one-off purchases."""
        return self.days_on_record < _HABIT_DAYS

    def over(self, days: int) -> Money:
        rounded = (2 * self.everyday.minor * days + self.days) // (2 * self.days)
        return Money(rounded, self.everyday.currency)


@dataclass(frozen=True, slots=True)
class Recent:
    """The selected rows of a period so far and of the days before it, in one currency."""

    rows: Sequence[Transaction]
    days_with_rows: frozenset[date]  # selected or not
    so_far: Period
    currency: str


def reading_recent(books: Books, selection: Selection, period: Period) -> Sql:
    kinds = [selection.kind] if selection.kind else SPENDING
    days = Period(period.start - _HISTORY, books.calendar.today)
    wanted, recent = condition(selection, None, kinds), condition(Selection(), days, kinds)
    visible = rows.visible_in(books.ledger.id)
    return Sql(
        f"SELECT {wanted.text}, {rows.COLUMNS} FROM transactions"
        f" WHERE {visible.text} AND {recent.text} ORDER BY date DESC LIMIT {_MOST_ROWS}",
        [*wanted.args, *visible.args, *recent.args],
    )


def recent_in(found: Iterable[Row], so_far: Period, currency: str) -> Recent:
    selected, days = [], set()
    for is_selected, *columns in found:
        row = rows.from_row(tuple(columns))
        if row.category not in _FIXED_CATEGORIES:
            days.add(row.date)
            if is_selected and row.spent.currency == currency:
                selected.append(row)
    return Recent(selected, frozenset(days), so_far, currency)


def pace_of(recent: Recent, payments: Sequence[Payment]) -> Pace:
    today, first_day = recent.so_far.end, min(recent.days_with_rows, default=recent.so_far.end)
    days_on_record = Period(first_day, today).days
    irregular = _without(payments, recent.rows)
    purchases = [row for row in irregular if row.kind is not Kind.REFUND]
    days = _days_of_the_pace(recent, first_day)
    # Averaged over many months, rarer purchases no longer distort the pace.
    days_apart = max(_HABIT_DAYS, days.days // _FEWEST_TIMES)
    largest = _largest_habitual(purchases, today, max(_FEWEST_TIMES, days_on_record // days_apart))
    # A refund lowers the pace by no more than its own merchant adds to it.
    by_merchant: Counter[tuple[str, str]] = Counter()
    for row in irregular:
        if row.date in days and row.spent.minor <= largest:
            sign = -1 if row.kind is Kind.REFUND else 1
            by_merchant[row.category, row.merchant] += sign * row.spent.minor
    everyday = sum(max(0, minor) for minor in by_merchant.values())
    in_period = (row.spent.minor for row in purchases if row.date in recent.so_far)
    one_offs = sum(minor for minor in in_period if minor > largest)
    currency = recent.currency
    return Pace(Money(everyday, currency), days.days, Money(one_offs, currency), days_on_record)


def _without(payments: Sequence[Payment], charges: Sequence[Transaction]) -> list[Transaction]:
    likes = defaultdict(list)
    for payment in payments:
        likes[payment.like.category].append(payment.like)
    return [
        row for row in charges if not any(stands_for(like, row) for like in likes[row.category])
    ]


def _largest_habitual(purchases: Sequence[Transaction], today: date, times: int) -> int:
    """In minor units: above this, a purchase is a one-off, as too few others come near it."""
    by_week = (((today - row.date).days // 7, row) for row in purchases)
    by_day = ((row.date.toordinal(), row) for row in purchases if row.category in _DAILY_CATEGORIES)
    return _ALIKE * max(_reached(times, by_week), _reached(times, by_day))


def _reached(times: int, by_occasion: Iterable[tuple[int, Transaction]]) -> int:
    """The largest amount that one purchase reached on that many occasions."""
    peaks: Counter[int] = Counter()
    for occasion, row in by_occasion:
        peaks[occasion] = max(peaks[occasion], row.spent.minor)
    return sorted(peaks.values())[-times] if len(peaks) >= times else 0


def _days_of_the_pace(recent: Recent, first_day: date) -> Period:
    """Days before the records begin are unknown, and don't count as days without spending."""
    start, today = recent.so_far.start, recent.so_far.end
    earlier = (day for day in recent.days_with_rows if (today - day).days < _FEWEST_DAYS)
    return Period(min([max(start, first_day), *earlier]), today)
