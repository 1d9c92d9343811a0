"""Finding, among one payee's charges, those that come round. Pure."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise
from operator import attrgetter
from statistics import mode
from typing import NamedTuple, TypeVar

from dateutil.relativedelta import relativedelta

from lib.values.periods import Grain
from lib.values.transactions import Transaction
from lib.values.words import key_of
from workflows.features.recurring.charges import Charge
from workflows.features.recurring.recurrence import Recurrence, Rhythm

T = TypeVar("T")

_BILLS = ("bills", "rent", "subscriptions")
_HABITS = ("coffee", "dining", "fuel")  # the same order each Saturday is no commitment
_ERRANDS = (*_HABITS, "groceries", "shopping", "transport", "entertainment", "travel", "gifts")
_MOST_OF_THEM = 0.7
_BEYOND_CHANCE = 6
_DAY = attrgetter("ordinal")


class _Beat(NamedTuple):
    rhythm: Rhythm
    days: int
    slack: int  # the days by which a charge may be early or late
    fewest: int
    patience: int  # the days after a missed charge until it counts as stopped


_BEATS = (
    _Beat(Rhythm(Grain.WEEK), 7, 1, 4, 10),
    _Beat(Rhythm(Grain.WEEK, 2), 14, 2, 4, 10),
    _Beat(Rhythm(Grain.MONTH), 30, 5, 3, 14),
    _Beat(Rhythm(Grain.MONTH, 3), 91, 7, 3, 21),
    _Beat(Rhythm(Grain.YEAR), 365, 10, 2, 30),
)


@dataclass(frozen=True, slots=True)
class Series:
    charges: Sequence[Charge]  # oldest first
    beat: _Beat

    @property
    def last(self) -> Charge:
        return self.charges[-1]

    @property
    def is_steady(self) -> bool:
        """Whether the price holds, but for a change now and then."""
        same = sum(one.amount == other.amount for one, other in pairwise(self.charges))
        return 2 * same >= len(self.charges) - 1

    @property
    def recurrence(self) -> Recurrence:
        """From the next charge on. One that a weekend moved does not move those after it."""
        rhythm = self.beat.rhythm
        start = rhythm.after(self.last.date)
        if not rhythm.grain.months:
            return Recurrence(rhythm, start)
        usual = mode(charge.date.day for charge in reversed(self.charges[-_BEYOND_CHANCE:]))
        near = (start + relativedelta(months=step, day=usual) for step in (-1, 0, 1))
        return Recurrence(rhythm, min(near, key=lambda day: abs(day - start)), (usual,))

    def stopped_by(self, day: date) -> bool:
        return day > self.recurrence.start + timedelta(self.beat.patience)


def payee(row: Transaction | Charge) -> str:
    return _squashed(row.merchant or row.note or row.category or row.kind)


@lru_cache(maxsize=4096)
def _squashed(name: str) -> str:
    return key_of(name).replace(" ", "") or name


def grouped(rows: Iterable[T], key: Callable[[T], Hashable]) -> Iterable[list[T]]:
    groups: dict[Hashable, list[T]] = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return groups.values()


def may_repeat(charges: Sequence[Charge]) -> bool:
    """False for most payees: an errand comes round only at a steady price."""
    if len({charge.amount for charge in charges}) < len(charges):
        return True
    return len(charges) > 1 and not {charge.category for charge in charges}.issubset(_ERRANDS)


def series_in(charges: Sequence[Charge], today: date) -> list[Series]:
    """In one currency, oldest first. A payee may have several series, or one among purchases."""
    if whole := _series(charges):
        return [whole]
    by_note = grouped(charges, lambda row: (_squashed(row.note), row.category, row.payer))
    found = []
    for alike in by_note:
        if len(alike) < len(charges) and (series := _series(alike)):
            found.append(series)
            continue
        at_one_price = (_series(own) for own in grouped(alike, attrgetter("amount")) if own[2:])
        # A series at one price that has stopped may be a price change, so it is left out.
        found += [
            series
            for series in at_one_price
            if series and len(series.charges) > 2 and not series.stopped_by(today)
        ]
    return found


def _series(charges: Sequence[Charge]) -> Series | None:
    are_errands = all(charge.category in _ERRANDS for charge in charges[-2:])
    if len(charges) < 2 or (are_errands and not _may_be_steady(charges)):
        return None
    for beat in _BEATS:
        # The very last may be a stray: a one-off, or a charge made twice.
        runs = (_run(charges[:end], beat) for end in (len(charges) - 1, len(charges)))
        run = max(runs, key=len)
        if len(run) > 1 and _is_convincing(series := Series(run, beat), charges):
            return series
    return None


def _may_be_steady(charges: Sequence[Charge]) -> bool:
    """Whether prices recur, since some charge, as often as they must in a steady series."""
    prices = set()
    for count, charge in enumerate(reversed(charges), 1):
        prices.add(charge.amount)
        if count > len(prices) and 2 * (count - len(prices)) >= _MOST_OF_THEM * count - 1:
            return True
    return False


def _run(charges: Sequence[Charge], beat: _Beat) -> list[Charge]:
    """The last charge, and those before it that keep the beat. One at a time may be missing."""
    run, at = [charges[-1]], len(charges) - 1
    while (at := _before(charges, at, beat)) >= 0:
        run.append(charges[at])
    return run[::-1]


def _before(charges: Sequence[Charge], at: int, beat: _Beat) -> int:
    """The index of the likeliest charge a beat before the one `at`, or else two; -1 if none."""
    later = charges[at]
    for steps in (1, 2):
        expected = later.ordinal - steps * beat.days
        first = bisect_left(charges, expected - beat.slack, hi=at, key=_DAY)
        end = bisect_right(charges, expected + beat.slack, first, at, key=_DAY)
        if first < end:
            near = enumerate(charges[first:end], first)
            return min(
                [(one.amount != later.amount, abs(one.ordinal - expected), n) for n, one in near]
            )[-1]
    return -1


def _is_convincing(series: Series, charges: Sequence[Charge]) -> bool:
    run, beat, category = series.charges, series.beat, series.last.category
    beats = round((run[-1].ordinal - run[0].ordinal) / beat.days) + 1
    rivals = len(charges)
    if len(run) >= _BEYOND_CHANCE:
        rivals -= bisect_left(charges, run[0].ordinal, key=_DAY)
    if len(run) < _MOST_OF_THEM * max(rivals, beats):
        return False
    monthly = bool(beat.rhythm.grain.months)
    if category in _BILLS:
        return len(run) >= beat.fewest - (series.is_steady and monthly)
    if series.is_steady:
        return len(run) >= beat.fewest + (category in _HABITS) and (
            monthly or category not in _HABITS
        )
    return monthly and category not in _ERRANDS and len(run) > beat.fewest + 1
