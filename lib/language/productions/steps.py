"""Periods named by a step from another: "the month before", "the same week last year"."""

from collections.abc import Callable

from lib.intents.reading import Cue
from lib.language.productions.dates import Number, at
from lib.language.productions.registry import production
from lib.language.senses import S
from lib.language.spans import Senses
from lib.values.periods import ONE_DAY, Calendar, Grain, Period
from lib.values.when import (
    Ago,
    Derived,
    Frame,
    NoPeriodInForceError,
    Relative,
    Rolling,
    Weekday,
    When,
)

Derive = Callable[[Period, Calendar], Period]


def following_up(derive: Derive, otherwise: When | None = None) -> Senses:
    return {S.WHEN: Relative(derive, otherwise), S.CUE: Cue.LINK}


def _step(grain: Grain, count: int) -> Derive:
    """From March, "the month before" is February; "the year before", the same days of March."""

    def derive(period: Period, calendar: Calendar) -> Period:
        unit = calendar.unit(grain, period.start)
        if period.days > unit.days + 1:
            return calendar.unit(grain, period.start if count < 0 else period.end).stepped(count)
        return (period if period.grain is grain else period.until(calendar.today)).moved(
            grain, count
        )

    return derive


def _same_days(grain: Grain, count: int) -> Derive:
    return lambda period, calendar: period.until(calendar.today).moved(grain, count)


@production
def the_running_unit(grain: Grain) -> Senses:
    return at(Ago(grain, 0))


@production
def same_unit_earlier(grain: Grain, when: When) -> Senses | None:
    """ "Same month last year" is that month whole."""
    if isinstance(when, Relative):
        return at(when)
    if not isinstance(when, Ago | Rolling):
        return None
    return following_up(
        lambda period, calendar: calendar.unit(grain, period.start).moved(when.grain, -when.count),
        Derived(Ago(grain, 0), lambda period, _: period.moved(when.grain, -when.count)),
    )


@production
def same_days_earlier(when: When) -> Senses | None:
    if not isinstance(when, Ago | Rolling):
        return None
    derive = _same_days(when.grain, -when.count)
    return {S.WHEN: Relative(derive, Derived(Ago(Grain.MONTH, 0), derive))}


@production
def same_period() -> Senses:
    return following_up(lambda period, _: period)


@production
def that_unit(grain: Grain) -> Senses:
    return following_up(lambda period, calendar: calendar.unit(grain, period.start))


def count_in(said: Number | None) -> int:
    return 1 if said is None else int(said)


def unit_beside(grain: Grain, count: int) -> Derive:
    return lambda period, calendar: calendar.unit(grain, period.start).stepped(count)


@production
def units_before(count: Number | None, grain: Grain, when: When) -> Senses:
    return at(Derived(when, unit_beside(grain, -count_in(count))))


@production
def units_after(count: Number | None, grain: Grain, when: When) -> Senses:
    return at(Derived(when, unit_beside(grain, count_in(count))))


@production
def step_back(count: Number | None, grain: Grain) -> Senses:
    return following_up(_step(grain, -count_in(count)))


@production
def step_on(count: Number | None, grain: Grain) -> Senses:
    return following_up(_step(grain, count_in(count)))


@production
def previous_unit(grain: Grain) -> Senses:
    return at(Relative(_step(grain, -1), Ago(grain, 1)))


@production
def units_ahead(count: Number | None, grain: Grain) -> Senses:
    units = 3 if count is None else int(count)
    return at(
        Derived(Ago(Grain.DAY, 0), lambda today, _: Period.starting(today.start, grain, units))
    )


@production
def next_unit(grain: Grain) -> Senses:
    """After a period that is over it is the one following; else, the one to come."""

    def derive(period: Period, calendar: Calendar) -> Period:
        over = period.end < calendar.today
        return _step(grain, 1)(period, calendar) if over else calendar.unit(grain).stepped(1)

    return at(Relative(derive, Ago(grain, -1)))


@production
def weekday_before(when: When) -> Senses | None:
    """ "The weekend before that", "the Friday before"."""
    if not isinstance(when, Weekday):
        return None
    return following_up(
        lambda period, calendar: when.locate(Frame(calendar, period.start - ONE_DAY, None))
    )


@production
def period_before() -> Senses:
    return following_up(lambda period, _: period.stepped(-1))


@production
def period_after() -> Senses:
    return following_up(lambda period, _: period.stepped(1))


@production
def period_now() -> Senses:
    """After last year, "and this one?" is this year."""

    def derive(period: Period, calendar: Calendar) -> Period:
        if not period.grain:
            raise NoPeriodInForceError
        return calendar.unit(period.grain)

    return following_up(derive)
