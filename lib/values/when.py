"""Periods as people name them, before a calendar turns them into days."""

from abc import ABC, abstractmethod
from calendar import monthrange
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta

from lib.values.periods import ONE_DAY, Calendar, Grain, Period

FIRST_DAY = date(1900, 1, 1)
_LAST_DAY = date(2200, 1, 1)
_SATURDAY = 5


class NoSuchPeriodError(ValueError):
    """February 30, or a range that ends before it starts."""


class NoPeriodInForceError(LookupError):
    """The words lean on a period that the conversation doesn't have."""


@dataclass(frozen=True, slots=True)
class Frame:
    calendar: Calendar
    horizon: date  # a name that recurs means the latest one begun by this day
    in_force: Period | None

    def seen_from(self, horizon: date) -> "Frame":
        return replace(self, horizon=horizon)


class When(ABC):
    @property
    def cycle(self) -> Grain | None:
        """How often it comes round, if it does: "March" yearly, "the 5th" monthly."""
        return None

    @property
    def size(self) -> Grain | None:
        """The unit that it is counted in, if that is plain from the words."""
        return None

    @abstractmethod
    def locate(self, frame: Frame) -> Period: ...

    def resolve(self, calendar: Calendar, in_force: Period | None = None) -> Period:
        try:
            period = self.locate(Frame(calendar, calendar.today, in_force))
        except (ValueError, OverflowError) as error:
            raise NoSuchPeriodError from error
        if not FIRST_DAY <= period.start <= period.end <= _LAST_DAY:
            raise NoSuchPeriodError
        return period


@dataclass(frozen=True)
class AllTime(When):
    def locate(self, frame: Frame) -> Period:
        return Period(FIRST_DAY, frame.calendar.today)


@dataclass(frozen=True)
class Exactly(When):
    period: Period

    @property
    def size(self) -> Grain | None:
        return self.period.grain

    def locate(self, frame: Frame) -> Period:  # noqa: ARG002
        return self.period


@dataclass(frozen=True)
class Ago(When):
    """A unit of the calendar: this month is 0 months ago, yesterday 1 day ago."""

    grain: Grain
    count: int

    @property
    def size(self) -> Grain:
        return self.grain

    def locate(self, frame: Frame) -> Period:
        return frame.calendar.unit(self.grain).stepped(-self.count)


@dataclass(frozen=True)
class Rolling(When):
    """The last so many units, up to the horizon."""

    grain: Grain
    count: int

    def locate(self, frame: Frame) -> Period:
        return Period(self.grain.after(frame.horizon, -self.count) + ONE_DAY, frame.horizon)


@dataclass(frozen=True)
class Yearly(When):
    """Something that each year has once: a month, a quarter, a date, a holiday."""

    in_year: Callable[[int], Period]
    grain: Grain

    @property
    def size(self) -> Grain:
        return self.grain

    @property
    def cycle(self) -> Grain:
        return Grain.YEAR

    def locate(self, frame: Frame) -> Period:
        # Eight years reach the last 29 February, and week 1 may start in December.
        for year in range(frame.horizon.year + 1, frame.horizon.year - 9, -1):
            try:
                period = self.in_year(year)
            except ValueError:
                continue
            if period.start <= frame.horizon:
                return period
        raise NoSuchPeriodError


def part_of_year(grain: Grain, number: int) -> Yearly:
    month = (number - 1) * grain.months + 1
    return Yearly(lambda year: Period.starting(date(year, month, 1), grain), grain)


def day_of_year(month: int, day: int) -> Yearly:
    return Yearly(lambda year: Period.of_day(date(year, month, day)), Grain.DAY)


def whole_year(year: int) -> Exactly:
    return Exactly(Period.starting(date(year, 1, 1), Grain.YEAR))


@dataclass(frozen=True)
class Figures(When):
    """A date such as 3/10, which the chat's habit reads unless only one order is possible."""

    first: int
    second: int

    @property
    def size(self) -> Grain:
        return Grain.DAY

    @property
    def cycle(self) -> Grain:
        return Grain.YEAR

    def locate(self, frame: Frame) -> Period:
        day_first = self.second <= 12 and (frame.calendar.day_first or self.first > 12)
        month, day = (self.second, self.first) if day_first else (self.first, self.second)
        return day_of_year(month, day).locate(frame)


@dataclass(frozen=True)
class DayOfMonth(When):
    day: int

    @property
    def size(self) -> Grain:
        return Grain.DAY

    @property
    def cycle(self) -> Grain:
        return Grain.MONTH

    def locate(self, frame: Frame) -> Period:
        for back in range(3):
            month = Grain.MONTH.after(frame.horizon, -back)
            exists = self.day <= monthrange(month.year, month.month)[1]
            if exists and (day := month.replace(day=self.day)) <= frame.horizon:
                return Period.of_day(day)
        raise NoSuchPeriodError


@dataclass(frozen=True)
class Weekday(When):
    weekday: int
    days: int = 1

    @property
    def cycle(self) -> Grain:
        return Grain.WEEK

    def locate(self, frame: Frame) -> Period:
        day = frame.horizon - timedelta(days=(frame.horizon.weekday() - self.weekday) % 7)
        return Period.starting(day, Grain.DAY, self.days)


WEEKEND = Weekday(_SATURDAY, days=2)


@dataclass(frozen=True)
class Previous(When):
    """ "Last Monday", "last March": the latest one that is over, or one `earlier` than that."""

    named: When
    earlier: int = 0

    @property
    def size(self) -> Grain | None:
        return self.named.size

    def locate(self, frame: Frame) -> Period:
        period = self.named.locate(frame)
        for _ in range(self.earlier + (period.end >= frame.horizon)):
            period = self.named.locate(frame.seen_from(period.start - ONE_DAY))
        return period


@dataclass(frozen=True)
class Within(When):
    """ "March 2025", "Tuesday of last week": the latest `inner` of `outer`."""

    inner: When
    outer: When

    @property
    def size(self) -> Grain | None:
        return self.inner.size

    @property
    def cycle(self) -> Grain | None:
        return self.outer.cycle

    def locate(self, frame: Frame) -> Period:
        outer = self.outer.locate(frame)
        inner = self.inner.locate(frame.seen_from(outer.end))
        if inner.start > frame.horizon and self.cycle:
            return self.locate(frame.seen_from(outer.start - ONE_DAY))
        if inner.end < outer.start:
            raise NoSuchPeriodError
        return inner


@dataclass(frozen=True)
class Derived(When):
    """A period worked out from another: its first week, the day before it, all days since it."""

    source: When
    derive: Callable[[Period, Calendar], Period]

    @property
    def cycle(self) -> Grain | None:
        return self.source.cycle

    def locate(self, frame: Frame) -> Period:
        return self.derive(self.source.locate(frame), frame.calendar)


@dataclass(frozen=True)
class Between(When):
    first: When
    last: When

    @property
    def cycle(self) -> Grain | None:
        return self.first.cycle if self.last.cycle else None

    def locate(self, frame: Frame) -> Period:
        if cycle := self.last.cycle:
            first = self.first.locate(frame)
            last = self.last.locate(frame.seen_from(cycle.after(first.start, 1) - ONE_DAY))
        else:
            last = self.last.locate(frame)
            first = self.first.locate(frame.seen_from(last.end))
        return Period(first.start, last.end)


@dataclass(frozen=True)
class Also(When):
    """ "Include November": the period in force, and one that touches it."""

    added: When

    def locate(self, frame: Frame) -> Period:
        added = self.added.locate(frame)
        early, late = sorted((added, frame.in_force or added), key=lambda period: period.start)
        if late.start > early.end + ONE_DAY:
            raise NoPeriodInForceError  # no one period holds just the two
        return Period(early.start, max(early.end, late.end)) if frame.in_force else added


@dataclass(frozen=True)
class Relative(When):
    """A period worked out from the one that the conversation is about."""

    derive: Callable[[Period, Calendar], Period] = lambda period, _: period
    otherwise: When | None = None  # what it means with no such period

    @property
    def size(self) -> Grain | None:
        return self.otherwise.size if self.otherwise else None

    def locate(self, frame: Frame) -> Period:
        if frame.in_force:
            return self.derive(frame.in_force, frame.calendar)
        if self.otherwise:
            return self.otherwise.locate(frame)
        raise NoPeriodInForceError
