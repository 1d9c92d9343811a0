"""An ordinal with no noun. After the first quarter, "and the second?" is the second quarter."""

from dataclasses import dataclass
from datetime import date, timedelta

from lib.language.productions.dates import at
from lib.language.productions.registry import production
from lib.language.senses import S
from lib.language.spans import Senses
from lib.values.periods import ONE_DAY, Grain, Period
from lib.values.when import DayOfMonth, Frame, Weekday, When

_HALF_A_MONTH = timedelta(days=15)
_WEEKS_OF_A_MONTH = 5


@dataclass(frozen=True)
class _Ordinal(When):
    number: int
    otherwise: When  # if the period in force is no numbered part of a year or a month

    @property
    def cycle(self) -> Grain | None:
        return self.otherwise.cycle

    @property
    def size(self) -> Grain | None:
        return self.otherwise.size

    def locate(self, frame: Frame) -> Period:
        parts = _numbered_with(frame.in_force) if frame.in_force else []
        return parts[self.number - 1] if self.number <= len(parts) else self.otherwise.locate(frame)


def _numbered_with(period: Period) -> list[Period]:
    """Its year's quarters or halves, or its month's halves or weeks, if it is one of those."""
    if period.grain in (Grain.QUARTER, Grain.HALF):
        months = range(1, 13, period.grain.months)
        return [Period.starting(date(period.start.year, each, 1), period.grain) for each in months]
    month = Period.starting(period.start.replace(day=1), Grain.MONTH)
    middle = month.start + _HALF_A_MONTH
    halves = [Period(month.start, middle - ONE_DAY), Period(middle, month.end)]
    starts = (Grain.WEEK.after(month.start, count) for count in range(_WEEKS_OF_A_MONTH))
    weeks = [Period.starting(day, Grain.WEEK).until(month.end) for day in starts if day in month]
    return next((parts for parts in (halves, weeks) if period in parts), [])


@production
def bare_ordinal(number: int) -> Senses | None:
    if not 1 <= number <= 31:
        return None
    return {S.WHEN: _Ordinal(number, DayOfMonth(number)), S.POSITION: number}


@production
def ordinal_or_weekday(number: int, weekday: int) -> Senses:
    """Portuguese "segunda" is both "second" and Monday."""
    return at(_Ordinal(number, Weekday(weekday)))
