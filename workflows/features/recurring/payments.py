"""A ledger's recurring payments: those that its rows show, and those that are scheduled."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from fractions import Fraction
from itertools import islice, pairwise

from lib.ledger import rows
from lib.ledger.filters import NO_MIRROR, selected
from lib.ledger.queries import Books
from lib.store.sql import Row, Sql
from lib.values.money import Money
from lib.values.periods import Grain, Period
from lib.values.query import Selection
from lib.values.transactions import Kind, Transaction
from lib.values.words import key_of
from workflows.features.recurring import schedules
from workflows.features.recurring.charges import COLUMNS, Charge
from workflows.features.recurring.intents import Schedule
from workflows.features.recurring.recurrence import Recurrence
from workflows.features.recurring.repeats import Series, may_repeat, payee, series_in

_MONTHS_READ = 26  # two yearly charges, the later of them up to 13 months ago
_MOST_ROWS = 20_000  # what a server sends in one response
_AVERAGED = 3
_LONGEST_LAG = timedelta(90)  # of a statement
_SIMILAR = Fraction(1, 4)
_DAYS_EARLY = 5


@dataclass(frozen=True, slots=True)
class PriceChange:
    was: Money
    day: date


@dataclass(frozen=True, slots=True)
class Payment:
    like: Transaction  # its latest row, with the amount to expect
    recurrence: Recurrence
    next_day: date
    varies: bool = False
    scheduled: bool = False
    stopped: bool = False
    change: PriceChange | None = None  # the latest, if it was within a year
    is_selected: bool = True

    @property
    def yearly(self) -> Money:
        return _scaled(self.like.value, self.recurrence.in_a_year)

    def days_in(self, period: Period) -> Iterator[date]:
        """Those on which it falls, and for which the ledger has no row yet."""
        if not self.stopped:
            yield from self.recurrence.within(Period(max(period.start, self.next_day), period.end))


async def payments(books: Books, selection: Selection) -> list[Payment]:
    results = await books.database.read(reading_payments(books, selection))
    return await payments_in(results, books.calendar.today)


def reading_payments(books: Books, selection: Selection) -> list[Sql]:
    """Found among all rows, and only then selected: a filter must not make or break a series."""
    ledger_id, today, kind = books.ledger.id, books.calendar.today, selection.kind or Kind.EXPENSE
    wanted = selected(replace(selection, import_id=None), None, [kind])
    visible = rows.visible_in(ledger_id)
    recent = Sql(
        f"SELECT {COLUMNS}, {wanted.text} FROM transactions WHERE {visible.text} AND kind = ?"
        f" AND {NO_MIRROR.text} AND date BETWEEN ? AND ? ORDER BY date DESC LIMIT {_MOST_ROWS}",
        [
            *(*wanted.args, *visible.args, kind.value),
            *(str(Grain.MONTH.after(today, -_MONTHS_READ)), str(today)),
        ],
    )
    return [recent, schedules.select(ledger_id), schedules.select(ledger_id, wanted)]


async def payments_in(results: Sequence[list[Row]], today: date) -> list[Payment]:
    found, every, chosen = results
    detected = await asyncio.to_thread(_detected, map(Charge._make, reversed(found)), today)
    scheduled, chosen_ids = [], {schedule.id for schedule in schedules.from_rows(chosen)}
    taken: set[int] = set()
    for schedule in schedules.from_rows(every):
        if entry := schedule.entry:
            own = [payment for payment in detected if stands_for(entry, payment.like)]
            taken.update(payment.like.id for payment in own)
            # "Rent" may name no merchant, so a question finds it through its rows as well.
            if schedule.id in chosen_ids or any(payment.is_selected for payment in own):
                scheduled.append(_scheduled(schedule, entry, [payment.like for payment in own]))
    listed = (each for each in detected if each.is_selected and each.like.id not in taken)
    return [*listed, *scheduled]


def stands_for(entry: Transaction, row: Transaction) -> bool:
    """Whether a scheduled entry is the payment that `row` is one of, at about its price."""
    if (entry.kind, entry.money.currency) != (row.kind, row.money.currency):
        return False
    names = (key_of(row.note), key_of(row.category))
    named = payee(entry) == payee(row) or (
        not entry.merchant and key_of(entry.note or entry.category) in names
    )
    # A bank's row has a merchant, but none of the user's words.
    unnamed = not (entry.merchant or row.note) and entry.category == row.category
    similar = abs(entry.money.minor - row.money.minor) <= _SIMILAR * entry.money.minor
    return (named and similar) or (unnamed and entry.money == row.money)


def _scheduled(schedule: Schedule, entry: Transaction, latest: Sequence[Transaction]) -> Payment:
    recurrence, next_day = schedule.recurrence, schedule.next_day
    early = next_day - slack_of(recurrence)
    if any(row.date >= early and row.money == entry.money for row in latest):
        next_day = recurrence.first(next_day + timedelta(1)) or next_day
    return Payment(entry, recurrence, next_day, scheduled=True)


def slack_of(recurrence: Recurrence) -> timedelta:
    """How far from its day a payment may be made, and not be nearer to another of its days."""
    days = islice(recurrence.since(recurrence.start), 8)
    gaps = [(later - earlier).days for earlier, later in pairwise(days)]
    return timedelta(min([_DAYS_EARLY, *((gap - 1) // 2 for gap in gaps)]))


def _detected(charges: Iterable[Charge], today: date) -> list[Payment]:
    # Statements lag: a charge is missing only once its account's rows have got past its day.
    latest: dict[str, Charge] = {}
    by_payee: dict[tuple[str, str], list[Charge]] = defaultdict(list)
    for charge in charges:
        by_payee[payee(charge), charge.currency].append(charge)
        if charge.is_a_banks:
            latest[charge.account] = charge
    year_ago, found = Grain.YEAR.after(today, -1), []
    for alike in filter(may_repeat, by_payee.values()):
        last = alike[-1]
        horizon = max(latest[last.account].date, today - _LONGEST_LAG) if last.is_a_banks else today
        found += [_payment(series, horizon, year_ago) for series in series_in(alike, horizon)]
    return [payment for payment in found if not payment.stopped or payment.next_day > year_ago]


def _payment(series: Series, horizon: date, year_ago: date) -> Payment:
    like, recurrence, change = series.last.as_a_row(), series.recurrence, None
    varies = not series.is_steady and len(series.charges) > 2
    if varies:
        latest = [charge.amount for charge in series.charges[-_AVERAGED:]]
        ratio = Fraction(sum(latest), len(latest) * like.money.minor)
        home = like.home and _scaled(like.home, ratio)
        like = replace(like, money=_scaled(like.money, ratio), home=home)
    else:
        for before, after in pairwise(series.charges):
            if before.money != after.money and after.date > year_ago:
                change = PriceChange(before.money, after.date)
    stopped = series.stopped_by(horizon)
    found = Payment(like, recurrence, recurrence.start, varies, stopped=stopped, change=change)
    return replace(found, is_selected=series.last.is_selected)


def _scaled(money: Money, factor: Fraction) -> Money:
    return Money(int(money.minor * factor + Fraction(1, 2)), money.currency)
