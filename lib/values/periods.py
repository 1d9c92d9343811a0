"""Runs of days, and the calendar that a chat counts them by."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import StrEnum

from dateutil.relativedelta import relativedelta

ONE_DAY = timedelta(days=1)
_IN_EVERY_MONTH = 28
_MONTHS_IN = {"month": 1, "quarter": 3, "half": 6, "year": 12}


class Grain(StrEnum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    QUARTER = "quarter"
    HALF = "half"
    YEAR = "year"

    @property
    def months(self) -> int:
        return _MONTHS_IN.get(self, 0)

    def after(self, day: date, count: int) -> date:
        if self.months:
            return day + relativedelta(months=self.months * count)
        return day + timedelta(count * (7 if self is Grain.WEEK else 1))


@dataclass(frozen=True, slots=True)
class Period:
    """Both ends are included. One that is still running ends in the future; `until` cuts it."""

    start: date
    end: date
    grain: Grain | None = None  # set if it is exactly one such unit of the calendar

    @classmethod
    def of_day(cls, day: date) -> "Period":
        return cls(day, day, Grain.DAY)

    @classmethod
    def starting(cls, start: date, grain: Grain, count: int = 1) -> "Period":
        return cls(start, grain.after(start, count) - ONE_DAY, grain if count == 1 else None)

    @property
    def days(self) -> int:
        return (self.end - self.start).days + 1

    @property
    def whole_months(self) -> int:
        length = relativedelta(self.end + ONE_DAY, self.start)
        return length.years * 12 + length.months

    def __contains__(self, day: date) -> bool:
        return self.start <= day <= self.end

    def until(self, last_day: date) -> "Period":
        return self if self.end <= last_day else Period(self.start, last_day)

    def moved(self, grain: Grain, count: int) -> "Period":
        """The same days, `count` grains later; a whole month stays a whole month."""
        start = grain.after(self.start, count)
        end = max(start, grain.after(self.end + ONE_DAY, count) - ONE_DAY)
        end = start if self.days == 1 else end
        whole = self.grain and bool(self.grain.months) == bool(grain.months)
        return Period(start, end, self.grain if whole or start == end else None)

    def stepped(self, count: int) -> "Period":
        """The period of the same length, `count` such periods later."""
        if self.grain:
            return self.moved(self.grain, count)
        months = self.whole_months if self.start.day <= _IN_EVERY_MONTH else 0
        if months and Grain.MONTH.after(self.start, months) > self.end:
            return self.moved(Grain.MONTH, months * count)
        return self.moved(Grain.DAY, self.days * count)


@dataclass(frozen=True, slots=True)
class Calendar:
    today: date
    week_start: int = 0  # Monday
    month_start: int = 1  # at most 28, so that every month has it
    day_first: bool = False

    def unit(self, grain: Grain, day: date | None = None) -> Period:
        """The day, week, month… that holds `day`, or today."""
        day = day or self.today
        if grain is Grain.DAY:
            start = day
        elif grain is Grain.WEEK:
            start = day - timedelta(days=(day.weekday() - self.week_start) % 7)
        elif grain is Grain.MONTH:
            start = grain.after(day.replace(day=self.month_start), -(day.day < self.month_start))
        else:
            start = date(day.year, (day.month - 1) // grain.months * grain.months + 1, 1)
        return Period.starting(start, grain)

    def recent_months(self, count: int, *, with_this_one: bool) -> Period:
        first = Grain.MONTH.after(self.unit(Grain.MONTH).start, with_this_one - count)
        return replace(Period.starting(first, Grain.MONTH, count), grain=None)
