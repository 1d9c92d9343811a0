"""Finding, among one payee's charges, those that come round. Pure."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from lib.values.periods import Grain
from lib.values.transactions import Transaction
from lib.values.words import key_of
from workflows.features.recurring.recurrence import Recurrence, Rhythm

_BILLS = ("bills", "rent", "subscriptions")
_HABITS = ("coffee", "dining", "fuel")  # the same order each Saturday is no commitment
_ERRANDS = (*_HABITS, "groceries", "shopping", "transport", "entertainment", "travel", "gifts")
_MOST_OF_THEM = 0.7
_BEYOND_CHANCE = 6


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
    charges: Sequence[Transaction]  # oldest first
    beat: _Beat

    @property
    def last(self) -> Transaction:
        return self.charges[-1]

    @property
    def is_steady(self) -> bool:
        """Whether the price holds, but for a change now and then."""
        same = sum(one.money == other.money for one, other in pairwise(self.charges))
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


def payee(row: Transaction) -> str:
    return _squashed(row.merchant or row.note or row.category or row.kind)


@lru_cache(maxsize=4096)
def _squashed(name: str) -> str:
    return key_of(name).replace(" ", "") or name


def grouped(
    rows: Iterable[Transaction], key: Callable[[Transaction], Hashable]
) -> Iterable[list[Transaction]]:
    groups: dict[Hashable, list[Transaction]] = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return groups.values()


def series_in(charges: Sequence[Transaction], today: date) -> list[Series]:
    """`charges` come oldest first. A payee may have several series, or one among purchases."""
    if whole := _series(charges):
        return [whole]
    by_note = grouped(charges, lambda row: (_squashed(row.note), row.category, row.payer))
    found = []
    for alike in by_note:
        if len(alike) < len(charges) and (series := _series(alike)):
            found.append(series)
            continue
        at_one_price = map(_series, grouped(alike, lambda row: row.money))
        # A series at one price that has stopped may be a price change, so it is left out.
        found += [
            series
            for series in at_one_price
            if series and len(series.charges) > 2 and not series.stopped_by(today)
        ]
    return found


def _series(charges: Sequence[Transaction]) -> Series | None:
    if len(charges) < 2:
        return None
    for beat in _BEATS:
        # The very last may be a stray: a one-off, or a charge made twice.
        runs = (_run(charges[:end], beat) for end in (len(charges) - 1, len(charges)))
        run = max(runs, key=len)
        if len(run) > 1 and _is_convincing(series := Series(run, beat), charges):
            return series
    return None


def _run(charges: Sequence[Transaction], beat: _Beat) -> list[Transaction]:
    """The last charge, and those before it that keep the beat. One at a time may be missing."""
    run, at = [charges[-1]], len(charges) - 1
    while near := _near(charges, at, beat, 1) or _near(charges, at, beat, 2):
        at = near[0]
        run.append(charges[at])
    return run[::-1]


def _near(charges: Sequence[Transaction], at: int, beat: _Beat, steps: int) -> list[int]:
    """Indexes of the charges `steps` beats before `charges[at]`, the likeliest first."""
    later = charges[at]
    expected = later.date.toordinal() - steps * beat.days
    near = []
    for index in reversed(range(at)):
        late = charges[index].date.toordinal() - expected
        if late < -beat.slack:
            break
        if late <= beat.slack:
            near.append((charges[index].money != later.money, abs(late), index))
    return [index for *_, index in sorted(near)]


def _is_convincing(series: Series, charges: Sequence[Transaction]) -> bool:
    run, beat, category = series.charges, series.beat, series.last.category
    beats = round((run[-1].date - run[0].date).days / beat.days) + 1
    rivals = charges
    if len(run) >= _BEYOND_CHANCE:
        rivals = [charge for charge in charges if charge.date >= run[0].date]
    if len(run) < _MOST_OF_THEM * max(len(rivals), beats):
        return False
    monthly = bool(beat.rhythm.grain.months)
    if category in _BILLS:
        return len(run) >= beat.fewest - (series.is_steady and monthly)
    if series.is_steady:
        return len(run) >= beat.fewest + (category in _HABITS) and (
            monthly or category not in _HABITS
        )
    return monthly and category not in _ERRANDS and len(run) > beat.fewest + 1
