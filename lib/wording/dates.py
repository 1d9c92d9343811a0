"""Days and periods in words."""

from datetime import date, datetime

from lib.values.periods import ONE_DAY, Calendar, Grain, Period
from lib.values.settings import ChatSettings
from lib.values.when import FIRST_DAY

_MONTHS = (
    "January February March April May June July August September October November December".split()
)
WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()


def _day_and_month(day: date, today: date) -> str:
    year = "" if day.year == today.year else f" {day.year}"
    return f"{day.day} {_MONTHS[day.month - 1][:3]}{year}"


def day_name(day: date, today: date) -> str:
    recent = {0: "today", 1: "yesterday"}.get((today - day).days)
    return recent or f"{WEEKDAYS[day.weekday()][:3]} {_day_and_month(day, today)}"


def dates_of(period: Period | None, today: date) -> str:
    """The very days that were used: "1–18 Mar"."""
    if period is None:
        return "all time"
    period = period.until(today)
    start, end = period.start, period.end
    last = _day_and_month(end, today)
    if start == end:
        return last
    if start == FIRST_DAY:
        return f"up to {last}"
    if (start.year, start.month) == (end.year, end.month):
        return f"{start.day}–{last}"
    return f"{_day_and_month(start, end)} – {last}"


def unit_name(period: Period, today: date) -> str:
    """A period by itself, as a heading: "March", "Q4 2025", "9–15 Mar"."""
    start = period.start
    match period.grain:
        case Grain.DAY:
            return f"{WEEKDAYS[start.weekday()][:3]} {_day_and_month(start, today)}"
        case Grain.MONTH if start.day == 1:
            return _MONTHS[start.month - 1] + ("" if start.year == today.year else f" {start.year}")
        case Grain.QUARTER if start.day == 1 and start.month % 3 == 1:
            return f"Q{start.month // 3 + 1} {start.year}"
        case Grain.YEAR if start.month == start.day == 1:
            return str(start.year)
    return dates_of(period, today)


def period_name(period: Period | None, calendar: Calendar) -> str:
    """As a noun: "this month", "January", "the last 7 days"."""
    today = calendar.today
    if period is None:
        return "all time"
    if period.grain is Grain.DAY:
        return day_name(period.start, today)
    if period.grain and period.grain is not Grain.HALF:
        running = calendar.unit(period.grain)
        if period == running:
            return f"this {period.grain}"
        if period == calendar.unit(period.grain, running.start - ONE_DAY):
            return f"last {period.grain}"
    elif period.end == today and period.days in (7, 14, 30, 60, 90):
        return f"the last {period.days} days"
    return unit_name(period, today)


def during(period: Period | None, calendar: Calendar) -> str:
    """To end a sentence: "this month", "in January", "on Mon 16 Mar"."""
    if period is None:
        return "in all"
    name = period_name(period, calendar)
    if name.startswith(("this ", "last ", "today", "yesterday", "up to")):
        return name
    if "–" in name:
        return f"over {name}"
    return f"{'on' if period.days == 1 else 'in'} {name}"


def day_of(moment: datetime, settings: ChatSettings, now: datetime) -> str:
    return day_name(settings.calendar(moment).today, settings.calendar(now).today)
