"""Periods named by other periods: their parts, and the ranges between them."""

from datetime import timedelta

from lib.language.productions.dates import Number, at, is_whole
from lib.language.productions.registry import production
from lib.language.productions.steps import Derive, count_in, following_up, unit_beside
from lib.language.senses import S
from lib.language.spans import Senses
from lib.values.periods import ONE_DAY, Calendar, Grain, Period
from lib.values.when import (
    FIRST_DAY,
    WEEKEND,
    Ago,
    AllTime,
    Between,
    DayOfMonth,
    Derived,
    NoSuchPeriodError,
    Previous,
    Relative,
    Rolling,
    Weekday,
    When,
    Within,
    whole_year,
)


@production
def in_numbered_year(when: When, year: int) -> Senses | None:
    if when == Rolling(Grain.YEAR, 1):  # "the last year, 2026"
        return at(whole_year(year))
    return at(Within(when, whole_year(year))) if when.cycle is Grain.YEAR else None


@production
def year_first(year: int, when: When) -> Senses | None:
    return in_numbered_year(when, year)


@production
def last_of_its_name(inner: When, outer: When) -> Senses | None:
    return at(Within(inner, outer)) if isinstance(inner, Weekday) else None


@production
def last_weekend_of(outer: When) -> Senses:
    return at(Within(WEEKEND, outer))


@production
def nth_of_its_name(number: int, inner: When, outer: When) -> Senses | None:
    if not isinstance(inner, Weekday):
        return None
    return at(Within(inner, Derived(outer, _nth(Grain.WEEK, number))))


@production
def nth_weekend(number: int, outer: When) -> Senses | None:
    return nth_of_its_name(number, WEEKEND, outer)


def _nth(grain: Grain, number: int, count: int = 1) -> Derive:
    def derive(period: Period, _: Calendar) -> Period:
        start = grain.after(period.start, number - 1)
        return Period.starting(start, grain, count).until(period.end)

    return derive


@production
def nth_unit(number: int, count: Number | None, grain: Grain, outer: When) -> Senses:
    return at(Derived(outer, _nth(grain, number, count_in(count))))


@production
def closing_units(count: Number | None, grain: Grain, outer: When) -> Senses:
    return at(Within(Rolling(grain, count_in(count)), outer))


@production
def half_of(number: int, outer: When) -> Senses | None:
    def derive(period: Period, _: Calendar) -> Period:
        months = period.whole_months // 2
        days = timedelta(days=15 if period.grain is Grain.MONTH else period.days // 2)
        middle = Grain.MONTH.after(period.start, months) if months else period.start + days
        return period.until(middle - ONE_DAY) if number == 1 else Period(middle, period.end)

    return at(Derived(outer, derive)) if number <= 2 else None


@production
def start_of(named: When | Grain) -> Senses:
    outer = Ago(named, 0) if isinstance(named, Grain) else named
    return dict.fromkeys([S.WHEN, S.START], Derived(outer, _nth(Grain.DAY, 1)))


@production
def end_of(outer: When) -> Senses:
    return at(Derived(outer, lambda period, _: Period.of_day(period.end)))


@production
def week_of(day: When) -> Senses:
    return at(Derived(day, unit_beside(Grain.WEEK, 0)))


@production
def units_ending(count: Number | None, grain: Grain, last: When) -> Senses:
    def derive(period: Period, _: Calendar) -> Period:
        return Period(grain.after(period.end + ONE_DAY, -count_in(count)), period.end)

    return at(Derived(last, derive))


@production
def units_starting(count: Number, grain: Grain, first: When) -> Senses:
    return at(Derived(first, lambda period, _: Period.starting(period.start, grain, int(count))))


@production
def last_of_that_name(when: When) -> Senses | None:
    return at(Previous(when)) if when.cycle else None


@production
def the_one_before_last(when: When) -> Senses | None:
    return at(Previous(when, earlier=1)) if when.cycle else None


@production
def this_of_that_name(when: When) -> Senses | None:
    return at(when) if when.cycle else None


@production
def still_to_come(when: When) -> Senses | None:
    return at(Ago(Grain.WEEK, -1)) if when.cycle else None


@production
def weekday_and_date(weekday: When, day: int) -> Senses | None:
    return at(DayOfMonth(day)) if isinstance(weekday, Weekday) and day <= 31 else None


@production
def weekday_before_date(weekday: When, day: When) -> Senses | None:
    return at(day) if isinstance(weekday, Weekday) and day.size is Grain.DAY else None


@production
def years(first: int, last: int) -> Senses:
    return at(Between(whole_year(first), whole_year(last)))


@production
def day_of_that_month(day: int, month: When) -> Senses | None:
    return at(Within(DayOfMonth(day), month)) if month.size is Grain.MONTH else None


@production
def inside_a_fixed_period(inner: When, outer: When) -> Senses | None:
    """ "April in 2016" joins before a range does; "the 5th of March" has joined already."""
    return at(Within(inner, outer)) if inner.cycle and inner.cycle is outer.size else None


@production
def week_then_its_day(week: When, day: When) -> Senses | None:
    return inside_a_fixed_period(day, week) if isinstance(week, Ago | Relative) else None


@production
def between(first: When, last: When) -> Senses:
    if isinstance(last, Within) and isinstance(last.outer, Ago) and first.cycle is last.inner.cycle:
        inner = last.inner
        in_two_months = (
            isinstance(first, DayOfMonth)
            and isinstance(inner, DayOfMonth)
            and first.day > inner.day
        )
        if not in_two_months:
            return at(Within(Between(first, inner), last.outer))
    return at(Between(first, last))


@production
def period_then_part(outer: When, inner: When) -> Senses | None:
    return inside_a_fixed_period(inner, outer)


@production
def since(first: When) -> Senses:
    return at(Derived(first, lambda period, calendar: Period(period.start, calendar.today)))


@production
def since_the_start() -> Senses:
    return at(AllTime())


@production
def since_payday() -> Senses:
    def derive(month: Period, calendar: Calendar) -> Period:
        if calendar.month_start == 1:
            raise NoSuchPeriodError  # the chat has named no payday
        return month

    return at(Derived(Ago(Grain.MONTH, 0), derive))


@production
def this_and_last(when: When) -> Senses | None:
    return at(Between(Ago(when.grain, 1), when)) if isinstance(when, Ago) else None


@production
def since_then() -> Senses:
    return following_up(lambda period, calendar: Period(period.start, calendar.today))


@production
def after(when: When) -> Senses:
    return at(Derived(when, lambda period, calendar: Period(period.end + ONE_DAY, calendar.today)))


@production
def before(when: When) -> Senses:
    return at(Derived(when, lambda period, _: Period(FIRST_DAY, period.start - ONE_DAY)))


@production
def until(when: When) -> Senses:
    return at(Derived(when, lambda period, _: Period(FIRST_DAY, period.end)))


@production
def bare_window(count: Number, grain: Grain) -> Senses | None:
    return at(Rolling(grain, int(count))) if is_whole(count, 999) else None


@production
def window_without_its_unit(count: Number) -> Senses | None:
    """ "Last 30?" counts days; "last 5" counts rows."""
    return (
        at(Rolling(Grain.DAY, int(count))) if count in (7, 14, 28, 30, 60, 90, 180, 365) else None
    )
