"""Days and periods named outright. Those named by another period are in `periods`."""

from datetime import date
from decimal import Decimal

from lib.language.holidays import holiday
from lib.language.productions.registry import production
from lib.language.senses import S
from lib.language.spans import Senses
from lib.values.periods import Calendar, Grain, Period
from lib.values.when import (
    WEEKEND,
    Ago,
    AllTime,
    Between,
    DayOfMonth,
    Derived,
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

Number = Decimal | int

_RECENT_DAYS = 30


def at(when: When) -> Senses:
    return {S.WHEN: when}


def is_whole(number: Number, most: int) -> bool:
    """ "3" may be a day, but "3.00" is an amount."""
    return 1 <= number <= most and "." not in str(number)


@production
def named_unit(named: tuple[Grain, int]) -> Senses:
    return at(Ago(*named))


@production
def named_window(named: tuple[Grain, int]) -> Senses:
    return at(Rolling(*named))


@production
def recent_days() -> Senses:
    return at(Rolling(Grain.DAY, _RECENT_DAYS))


@production
def all_time() -> Senses:
    return at(AllTime())


@production
def written_date(day: When) -> Senses:
    return at(day)


@production
def dotted_date(figures: Decimal) -> Senses | None:
    """5.3. is the fifth of March."""
    day, _, month = str(figures).partition(".")
    is_a_date = month and is_whole(int(day), 31) and is_whole(int(month), 12)
    return at(day_of_year(int(month), int(day))) if is_a_date else None


@production
def slashed_date(text: str) -> Senses | None:
    first, second = map(int, text.split("/"))
    if max(first, second) > 1900:
        return month_in_figures(min(first, second), max(first, second))
    return at(Figures(first, second))


@production
def month_in_figures(month: Number, year: int) -> Senses | None:
    if not is_whole(month, 12):
        return None
    return at(Within(part_of_year(Grain.MONTH, int(month)), whole_year(year)))


@production
def year_and_month(year: int, month: Number) -> Senses | None:
    return month_in_figures(month, year)


@production
def abbreviated_month(month: int) -> Senses:
    return {S.MONTH: month}


@production
def days_after_month(month: int, first: Number, last: Number) -> Senses | None:
    if not (is_whole(first, 31) and is_whole(last, 31) and first < last):
        return None
    return at(Between(day_of_year(month, int(first)), day_of_year(month, int(last))))


@production
def days_before_month(first: Number, last: Number, month: int) -> Senses | None:
    """In "the 27th to the 10th of November" the 27th is October's."""
    if is_whole(first, 31) and is_whole(last, 31) and first > last:
        return at(
            Between(day_of_year((month - 2) % 12 + 1, int(first)), day_of_year(month, int(last)))
        )
    return days_after_month(month, first, last)


@production
def days_around_month(first: Number, month: int, last: Number) -> Senses | None:
    return days_before_month(first, last, month)


@production
def month_and_day(month: int, day: Number) -> Senses | None:
    return at(day_of_year(month, int(day))) if is_whole(day, 31) else None


@production
def day_and_month(day: Number, month: int) -> Senses | None:
    return month_and_day(month, day)


@production
def month_by_name(month: int) -> Senses:
    return at(part_of_year(Grain.MONTH, month))


@production
def quarter(number: Number) -> Senses | None:
    return at(part_of_year(Grain.QUARTER, int(number))) if is_whole(number, 4) else None


@production
def half_year(number: Number) -> Senses | None:
    return at(part_of_year(Grain.HALF, int(number))) if is_whole(number, 2) else None


@production
def numbered_week(number: Number) -> Senses | None:
    def in_year(year: int) -> Period:
        return Period.starting(date.fromisocalendar(year, int(number), 1), Grain.WEEK)

    return at(Yearly(in_year, Grain.WEEK)) if is_whole(number, 53) else None


@production
def weekday(day: int) -> Senses:
    return at(Weekday(day))


@production
def well_known_day(spec: str) -> Senses:
    return at(holiday(spec))


@production
def weekend_before_last() -> Senses:
    return at(Previous(WEEKEND, earlier=1))


@production
def last_weekend() -> Senses:
    return at(Previous(WEEKEND))


@production
def the_weekend() -> Senses:
    return {S.WHEN: WEEKEND, S.DAYS: (5, 6)}


@production
def a_year_ago() -> Senses:
    """After a question on March, the same days of last March."""

    def derive(period: Period, calendar: Calendar) -> Period:
        return period.until(calendar.today).moved(Grain.YEAR, -1)

    return at(Relative(derive, Ago(Grain.YEAR, 1)))


@production
def units_ago(count: Number | None, grain: Grain) -> Senses | None:
    count = 1 if count is None else count
    return at(Ago(grain, int(count))) if is_whole(count, 9999) else None


@production
def last_units(count: Number, grain: Grain) -> Senses | None:
    return at(Rolling(grain, int(count))) if is_whole(count, 9999) else None


@production
def last_whole_units(count: Number, grain: Grain) -> Senses | None:
    return at(Between(Ago(grain, int(count)), Ago(grain, 1))) if is_whole(count, 9999) else None


@production
def abbreviated_window(count: Number | str, grain: Grain) -> Senses | None:
    """The count may still have its unit's letter: 30d."""
    figures = str(count)[:-1] if isinstance(count, str) else str(count)
    return last_units(int(figures), grain) if figures.isdecimal() and not figures[4:] else None


@production
def nights_ago(count: Number) -> Senses | None:
    return units_ago(count, Grain.DAY)


@production
def fortnights_ago(count: Number | None) -> Senses | None:
    return units_ago(2 * (1 if count is None else count), Grain.WEEK)


@production
def named_days_ago(count: Number, days: tuple[int, ...]) -> Senses | None:
    """Two Mondays ago, or three weekends ago."""
    named = Weekday(days[0], days=len(days))
    return at(Previous(named, earlier=int(count) - 1)) if is_whole(count, 52) else None


@production
def to_the_day(count: Number | None, grain: Grain) -> Senses | None:
    """ "A week ago today" is one day."""
    units = 1 if count is None else int(count)
    return at(
        Derived(Ago(Grain.DAY, 0), lambda today, _: Period.of_day(grain.after(today.start, -units)))
    )


@production
def past_unit(grain: Grain) -> Senses:
    return at(Rolling(grain, 1))


@production
def last_unit(grain: Grain) -> Senses:
    return at(Ago(grain, 1))


@production
def this_unit(grain: Grain) -> Senses:
    return at(Ago(grain, 0))


@production
def year_by_number(year: int) -> Senses:
    return at(whole_year(year))


@production
def day_of_month(day: int) -> Senses | None:
    """It stays a position too: "delete the 5th"."""
    return {S.WHEN: DayOfMonth(day), S.POSITION: day} if day <= 31 else None
