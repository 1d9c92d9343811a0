"""Days and periods in words."""

import re
from datetime import date, datetime

from babel.dates import format_date, format_skeleton

from lib.translation import SOURCE_LANGUAGE, current_locale, tr, tr_as, tr_count, translatable
from lib.values.periods import ONE_DAY, Calendar, Grain, Period
from lib.values.settings import ChatSettings
from lib.values.when import FIRST_DAY

# Our English puts the day first and has no commas, which no English locale of CLDR does.
_ENGLISH_PATTERNS = {
    "MMMd": "d MMM",
    "yMMMd": "d MMM y",
    "MMMEd": "E d MMM",
    "yMMMEd": "E d MMM y",
}
_LAST_FULL_STOP = re.compile(r"(?<=\D)\.$")  # of an abbreviation: a sentence may add its own
_IN_A_MONTH = (
    translatable("in January"),
    translatable("in February"),
    translatable("in March"),
    translatable("in April"),
    translatable("in May"),
    translatable("in June"),
    translatable("in July"),
    translatable("in August"),
    translatable("in September"),
    translatable("in October"),
    translatable("in November"),
    translatable("in December"),
)
_USUAL_RUNS_OF_DAYS = (7, 14, 30, 60, 90)


def written(day: date, skeleton: str) -> str:
    """The fields that a CLDR skeleton names, in the locale's order: "MMMd" is "18 Mar"."""
    locale = current_locale()
    if locale.language == SOURCE_LANGUAGE and skeleton in _ENGLISH_PATTERNS:
        return format_date(day, _ENGLISH_PATTERNS[skeleton], locale)
    return _LAST_FULL_STOP.sub("", format_skeleton(skeleton, day, locale=locale))


def weekday_name(weekday: int, *, short: bool = False) -> str:
    """Monday is 0."""
    return str(current_locale().days["stand-alone"]["abbreviated" if short else "wide"][weekday])


def month_name(month: int, *, short: bool = False) -> str:
    return str(current_locale().months["stand-alone"]["abbreviated" if short else "wide"][month])


def day_and_month(day: date, today: date) -> str:
    return written(day, "MMMd" if day.year == today.year else "yMMMd")


def _with_weekday(day: date, today: date) -> str:
    return written(day, "MMMEd" if day.year == today.year else "yMMMEd")


def day_name(day: date, today: date) -> str:
    recent = {0: tr("today"), 1: tr("yesterday")}.get((today - day).days)
    return recent or _with_weekday(day, today)


def day_of(moment: datetime, settings: ChatSettings, now: datetime) -> str:
    return day_name(settings.calendar(moment).today, settings.calendar(now).today)


def dates_of(period: Period | None, today: date) -> str:
    """The very days that were used: "1–18 Mar"."""
    if period is None:
        return tr("all time")
    period = period.until(today)
    start, end = period.start, period.end
    last = day_and_month(end, today)
    if start == end:
        return last
    if start == FIRST_DAY:
        return tr("up to {day}").format(day=last)
    if (start.year, start.month) == (end.year, end.month):
        # Translators: days of one month, "1–18 Mar". {first} is a bare number.
        return tr("{first}–{last_day}").format(first=start.day, last_day=last)
    return f"{day_and_month(start, end)} – {last}"


def _named_grain(period: Period) -> Grain | None:
    """Its grain, if the calendar on the wall has a name for it."""
    start, months = period.start, period.grain.months if period.grain else 0
    is_named = months and start.day == 1 and (start.month - 1) % months == 0
    return period.grain if is_named or period.grain is Grain.DAY else None


def unit_name(period: Period, today: date) -> str:
    """A period by itself, as a heading: "March", "Q4 2025", "9–15 Mar"."""
    start = period.start
    match _named_grain(period):
        case Grain.DAY:
            return _with_weekday(start, today)
        case Grain.MONTH:
            return _with_year(month_name(start.month), start, today)
        case Grain.QUARTER:
            return tr("Q{quarter} {year}").format(quarter=start.month // 3 + 1, year=start.year)
        case Grain.YEAR:
            return str(start.year)
    return dates_of(period, today)


def _with_year(month: str, day: date, today: date) -> str:
    if day.year == today.year:
        return month
    # Translators: {month} is "January" or "in January".
    return tr("{month} {year}").format(month=month, year=day.year)


def period_name(period: Period | None, calendar: Calendar) -> str:
    """As a noun: "this month", "January", "the last 7 days"."""
    today = calendar.today
    if period is None:
        return tr("all time")
    if period.grain is Grain.DAY:
        return day_name(period.start, today)
    if days := _days_up_to_today(period, today):
        return tr_count("the last {count} day", "the last {count} days", days).format(count=days)
    names = {
        Grain.WEEK: (
            tr_as("period as a noun", "this week"),
            tr_as("period as a noun", "last week"),
        ),
        Grain.MONTH: (
            tr_as("period as a noun", "this month"),
            tr_as("period as a noun", "last month"),
        ),
        Grain.QUARTER: (
            tr_as("period as a noun", "this quarter"),
            tr_as("period as a noun", "last quarter"),
        ),
        Grain.YEAR: (
            tr_as("period as a noun", "this year"),
            tr_as("period as a noun", "last year"),
        ),
    }
    return _this_or_last(period, calendar, names) or unit_name(period, today)


def during(period: Period | None, calendar: Calendar) -> str:
    """As a whole adverbial: "this month", "in January", "on Mon 16 Mar"."""
    today = calendar.today
    if period is None:
        # Translators: at any time, as in "You spent $5 in all."
        return tr_as("when", "in all")
    if days := _days_up_to_today(period, today):
        run = tr_count("in the last {count} day", "in the last {count} days", days)
        return run.format(count=days)
    names = {
        Grain.DAY: (tr("today"), tr("yesterday")),
        Grain.WEEK: (tr_as("when", "this week"), tr_as("when", "last week")),
        Grain.MONTH: (tr_as("when", "this month"), tr_as("when", "last month")),
        Grain.QUARTER: (tr_as("when", "this quarter"), tr_as("when", "last quarter")),
        Grain.YEAR: (tr_as("when", "this year"), tr_as("when", "last year")),
    }
    return _this_or_last(period, calendar, names) or _during_dates(period, today)


def _during_dates(period: Period, today: date) -> str:
    start, name = period.start, unit_name(period, today)
    match _named_grain(period):
        case Grain.MONTH:
            return _with_year(tr(_IN_A_MONTH[start.month - 1]), start, today)
        case Grain.QUARTER:
            return tr("in Q{quarter} {year}").format(quarter=start.month // 3 + 1, year=start.year)
        case Grain.YEAR:
            return tr("in {year}").format(year=start.year)
    if start == FIRST_DAY:
        return name
    if period.until(today).days == 1:
        return tr_as("when", "on {day}").format(day=name)
    # Translators: {dates} is a range, "1–18 Mar".
    return tr_as("when", "over {dates}").format(dates=name)


def _days_up_to_today(period: Period, today: date) -> int:
    is_usual = not period.grain and period.end == today and period.days in _USUAL_RUNS_OF_DAYS
    return period.days if is_usual else 0


def _this_or_last(period: Period, calendar: Calendar, names: dict[Grain, tuple[str, str]]) -> str:
    if period.grain not in names:
        return ""
    running = calendar.unit(period.grain)
    previous = calendar.unit(period.grain, running.start - ONE_DAY)
    return dict(zip((running, previous), names[period.grain], strict=True)).get(period, "")
