"""Days and periods named outright. Those named by another period are in `periods`."""

from datetime import date
from decimal import Decimal

from lib.language.en.holidays import holiday
from lib.language.en.senses import S
from lib.language.en.written_dates import Written
from lib.language.rules import Grammar
from lib.language.spans import Senses
from lib.periods import Calendar, Grain, Period
from lib.when import (
    WEEKEND,
    Ago,
    AllTime,
    Between,
    DayOfMonth,
    Figures,
    Previous,
    Relative,
    Rolling,
    Weekday,
    When,
    Within,
    Yearly,
    day_of_year,
    part_of_year,
    whole_year,
)

DATES = Grammar()
rule = DATES.rule

Number = Decimal | int
_DAY = "ORDINAL|NUMBER|SPELLED"
_NOT_A_COUNT = "!UNIT|GRAIN|EACH"


def at(when: When) -> Senses:
    return {S.WHEN: when}


def is_whole(number: Number, most: int) -> bool:
    """ "3" may be a day, but "3.00" is an amount."""
    return 1 <= number <= most and "." not in str(number)


@rule("AGO")
def named_unit(named: tuple[Grain, int]) -> Senses:
    return at(Ago(*named))


@rule("ROLLING")
def named_window(named: tuple[Grain, int]) -> Senses:
    return at(Rolling(*named))


@rule("_ALL_TIME")
def all_time() -> Senses:
    return at(AllTime())


@rule("WRITTEN_DATE")
def written_date(text: str) -> Senses:
    return at(Written(text))


@rule("SLASHED")
def slashed_date(text: str) -> Senses | None:
    first, second = map(int, text.split("/"))
    if max(first, second) > 1900:
        return month_in_figures(min(first, second), max(first, second))
    return at(Figures(first, second))


@rule("NUMBER - YEAR")
def month_in_figures(month: Number, year: int) -> Senses | None:
    if not is_whole(month, 12):
        return None
    return at(Within(part_of_year(Grain.MONTH, int(month)), whole_year(year)))


@rule("YEAR - NUMBER")
def year_and_month(year: int, month: Number) -> Senses | None:
    return month_in_figures(month, year)


@rule("!PREPOSITION|SINCE|LAST|AND may ~ME|be|have|ROWS|not", "~AND may ~ME")
def may_as_a_verb() -> Senses:
    return {S.AUXILIARY: True}


@rule(f"MONTH . ~{_DAY}")
def abbreviated_month(month: int) -> Senses:
    return {S.MONTH: month}


@rule(
    f"between MONTH the? {_DAY} _and|UNTIL the? {_DAY} !MONTH|of|UNIT|GRAIN",
    f"from? MONTH the? {_DAY} _UNTIL the? {_DAY} !MONTH|of|UNIT|GRAIN",
)
def days_after_month(month: int, first: Number, last: Number) -> Senses | None:
    if not (is_whole(first, 31) and is_whole(last, 31) and first < last):
        return None
    return at(Between(day_of_year(month, int(first)), day_of_year(month, int(last))))


@rule(
    f"between the? {_DAY} _and|UNTIL the? {_DAY} of? MONTH",
    f"!MONTH from? the? {_DAY} _UNTIL the? {_DAY} of? MONTH",
)
def days_before_month(first: Number, last: Number, month: int) -> Senses | None:
    return days_after_month(month, first, last)


@rule(f"from the? {_DAY} _UNTIL MONTH {_DAY}")
def days_around_month(first: Number, month: int, last: Number) -> Senses | None:
    return days_after_month(month, first, last)


@rule(
    "MONTH the? ORDINAL !GRAIN|half|of|ROWS",
    f"!ORDINAL|of|on|the MONTH -? NUMBER|SPELLED {_NOT_A_COUNT}",
)
def month_and_day(month: int, day: Number) -> Senses | None:
    return at(day_of_year(month, int(day))) if is_whole(day, 31) else None


@rule(f"!week|q|LAST|top|PAST the? {_DAY} of|-? MONTH")
def day_and_month(day: Number, month: int) -> Senses | None:
    return month_and_day(month, day)


rule(f"MONTH NUMBER|SPELLED {_NOT_A_COUNT}")(month_and_day)


@rule("the? month of MONTH", "MONTH month?")
def month_by_name(month: int) -> Senses:
    return at(part_of_year(Grain.MONTH, month))


@rule("q|quarter NUMBER|SPELLED", "the? ORDINAL quarter")
def quarter(number: Number) -> Senses | None:
    return at(part_of_year(Grain.QUARTER, int(number))) if is_whole(number, 4) else None


@rule("h NUMBER")
def half_year(number: Number) -> Senses | None:
    return at(part_of_year(Grain.HALF, int(number))) if is_whole(number, 2) else None


@rule("!LAST|THIS|a|per|PAST|the week NUMBER")
def numbered_week(number: Number) -> Senses | None:
    def in_year(year: int) -> Period:
        return Period.starting(date.fromisocalendar(year, int(number), 1), Grain.WEEK)

    return at(Yearly(in_year, Grain.WEEK)) if is_whole(number, 53) else None


@rule("WEEKDAY morning|afternoon|evening|night|arvo|lunchtime?")
def weekday(day: int) -> Senses:
    return at(Weekday(day))


@rule("!over|during|around|for HOLIDAY !TERM|ROWS|THINGS|tag")
def well_known_day(spec: str) -> Senses:
    return at(holiday(spec))


@rule("the? weekend before last")
def weekend_before_last() -> Senses:
    return at(Previous(WEEKEND, earlier=1))


@rule("the? _LAST|PAST|PREVIOUS weekend !of|in", "the? weekend just? gone")
def last_weekend() -> Senses:
    return at(Previous(WEEKEND))


@rule("the|this weekend")
def the_weekend() -> Senses:
    return {S.WHEN: WEEKEND, S.DAYS: (5, 6)}


@rule("a|one year ago")
def a_year_ago() -> Senses:
    """After a question on March, the same days of last March."""

    def derive(period: Period, calendar: Calendar) -> Period:
        return period.until(calendar.today).moved(Grain.YEAR, -1)

    return at(Relative(derive, Ago(Grain.YEAR, 1)))


@rule(
    "NUMBER|SPELLED|a|an GRAIN ago|back",
    "NUMBER|SPELLED GRAIN before !that|this|it|WHEN",
    "~was before NUMBER|SPELLED GRAIN",
)
def units_ago(count: Number | str, grain: Grain) -> Senses | None:
    count = 1 if isinstance(count, str) else count
    return at(Ago(grain, int(count))) if is_whole(count, 9999) else None


@rule("the? _LAST|PAST|PREVIOUS NUMBER|SPELLED -? GRAIN !of|in")
def last_units(count: Number, grain: Grain) -> Senses | None:
    return at(Rolling(grain, int(count))) if is_whole(count, 9999) else None


@rule(
    "the last GRAIN !of|in",
    "the|this? _PAST GRAIN",
    "this_past GRAIN",
    "the last GRAIN of ~ROWS|SPEND|TERM",
)
def past_unit(grain: Grain) -> Senses:
    return at(Rolling(grain, 1))


@rule(
    "the? GRAIN passed|past|gone ~BREAK|FILLER",
    "!the last GRAIN !of",
    "!the last GRAIN of ~ROWS|SPEND|TERM",
)
def last_unit(grain: Grain) -> Senses:
    return at(Ago(grain, 1))


@rule("_THIS whole|entire|full? GRAIN", "all|the whole|entire|full GRAIN !of", "all GRAIN")
def this_unit(grain: Grain) -> Senses:
    return at(Ago(grain, 0))


@rule(
    "the? year of? YEAR",
    "calendar_year YEAR",
    "~in|for|of|all_of|during|from|since|throughout|VERSUS YEAR",
)
def year_by_number(year: int) -> Senses:
    return at(whole_year(year))


@rule(
    "~on|since|from|before|after|between|UNTIL|and the? ORDINAL"
    " !ONE|GRAIN|half|ROWS|THINGS|WHEN|time|TERM|OPERATION",
    "the? ORDINAL ~of|UNTIL ~WHEN|the !last|bottom",
    "the ORDINAL ~BREAK|FILLER|ASKS|VERSUS",
    "the ORDINAL ~PREPOSITION !last|bottom|the",
)
def day_of_month(day: int) -> Senses | None:
    """It stays a position too: "delete the 5th"."""
    return {S.WHEN: DayOfMonth(day), S.POSITION: day} if day <= 31 else None
