"""Days that come round: every month on the 1st, every other Friday."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from fractions import Fraction
from itertools import count, takewhile

from dateutil.relativedelta import relativedelta

from lib.values.periods import Grain, Period

LAST_DAY = 31  # of any month: a shorter one has its last day instead
_IN_A_YEAR = {Grain.DAY: 365, Grain.WEEK: 52}


@dataclass(frozen=True, slots=True)
class Rhythm:
    grain: Grain
    every: int = 1

    @property
    def in_a_year(self) -> Fraction:
        return Fraction(_IN_A_YEAR.get(self.grain) or 12 // self.grain.months, self.every)

    def after(self, day: date, steps: int = 1) -> date:
        return self.grain.after(day, steps * self.every)


@dataclass(frozen=True, slots=True)
class Recurrence:
    rhythm: Rhythm
    start: date
    days: tuple[int, ...] = ()  # of the week (Monday is 0) or of the month; else that of `start`
    end: date | None = None

    @property
    def own_days(self) -> tuple[int, ...]:
        grain = self.rhythm.grain
        if self.days or grain is Grain.DAY:
            return self.days
        return (self.start.day if grain.months else self.start.weekday(),)

    @property
    def in_a_year(self) -> Fraction:
        return self.rhythm.in_a_year * (len(self.days) or 1)

    def since(self, first: date) -> Iterator[date]:
        for step in count():
            for day in self._days_around(self.rhythm.after(self.start, step)):
                if self.end and day > self.end:
                    return
                if day >= first and day >= self.start:
                    yield day

    def first(self, since: date) -> date | None:
        return next(self.since(since), None)

    def within(self, period: Period) -> Iterator[date]:
        return takewhile(lambda day: day <= period.end, self.since(period.start))

    def moved_to(self, start: date) -> "Recurrence":
        """With as many days as before, if it has an end."""
        if not self.end:
            return replace(self, start=start)
        times = sum(1 for _ in self.since(self.start))
        return replace(self, start=start, end=self.rhythm.after(start, times - 1))

    def _days_around(self, day: date) -> list[date]:
        if not self.days:
            return [day]
        if self.rhythm.grain.months:
            return sorted({day + relativedelta(day=own) for own in self.days})
        return sorted(day + timedelta((own - day.weekday()) % 7) for own in self.days)
