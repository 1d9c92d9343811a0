"""The slots of "every other Friday from April", as a rhythm and its days."""

from datetime import date

from lib.language.patterns.matching import Match
from lib.values.periods import ONE_DAY, Calendar, Grain, Period
from lib.values.when import Frame, NoSuchPeriodError, When
from workflows.features.recurring.recurrence import LAST_DAY, Recurrence, Rhythm

_MOST_STEPS = 99


class UnclearDaysError(ValueError):
    """The words name days that no recurrence has, such as the first Monday of a month."""


def rhythm_in(match: Match) -> Rhythm | None:
    """With no unit named, it is that of the days."""
    implied = Grain.WEEK if match.has("weekday") else Grain.MONTH if match.has("day") else None
    grain = match.value("grain") or implied
    return _rhythm(Grain(grain), match.value("count")) if grain else None


def days_in(match: Match, grain: Grain) -> tuple[int, ...]:
    """Of the week or of the month, whichever the grain has."""
    named = [filling.value for filling in match.each("weekday")]
    weekdays = {day for each in named for day in (each if isinstance(each, tuple) else [each])}
    days = {_whole(filling.value, LAST_DAY) for filling in match.each("day")}
    if (weekdays and grain is not Grain.WEEK) or (days and grain is not Grain.MONTH):
        raise UnclearDaysError
    return tuple(sorted(weekdays | days))


def recurrence_in(match: Match, rhythm: Rhythm, calendar: Calendar) -> Recurrence:
    if rhythm == Rhythm(Grain.DAY) and match.has("weekday"):  # "daily on weekdays"
        rhythm = Rhythm(Grain.WEEK)
    days, first = days_in(match, rhythm.grain), calendar.today
    if match.has("start"):
        first = _first_day(match, rhythm, calendar)
    if days:
        first = next(Recurrence(Rhythm(rhythm.grain), first, days).since(first))
    end = None
    if match.has("end"):
        end = _coming(match.value("end"), calendar, max(first, calendar.today)).end
    elif match.has("length"):
        end = _rhythm(match.value("length"), match.value("lengths")).after(first) - ONE_DAY
    elif match.has("times"):
        end = rhythm.after(first, _whole(match.value("times"), _MOST_STEPS)) - ONE_DAY
    return Recurrence(rhythm, first, days, end)


def _first_day(match: Match, rhythm: Rhythm, calendar: Calendar) -> date:
    """Said in March, "monthly since January" has begun, and does not wait for next year."""
    when, today = match.value("start"), calendar.today
    if match.has("next"):
        return _coming(when, calendar, today + ONE_DAY).start
    may_have_begun = when.cycle is Grain.YEAR and rhythm.grain is not Grain.YEAR
    since = Grain.QUARTER.after(today, -1) if may_have_begun else today
    return _coming(when, calendar, since).start


def _rhythm(grain: Grain, count: object) -> Rhythm:
    steps = 1 if count is None else _whole(count, _MOST_STEPS)
    if grain is Grain.QUARTER:
        return Rhythm(Grain.MONTH, steps * grain.months)
    return Rhythm(grain, steps)


def _whole(value: object, most: int) -> int:
    if not (str(value).isdigit() and 0 < (number := int(str(value))) <= most):
        raise UnclearDaysError
    return number


def _coming(when: When, calendar: Calendar, since: date) -> Period:
    """A name that recurs means the next one that is not over, where a question means the last."""
    try:
        period = when.resolve(calendar)
        if when.cycle and period.end < since:
            return when.locate(Frame(calendar, when.cycle.after(since, 1) - ONE_DAY, None))
    except (LookupError, NoSuchPeriodError) as error:
        raise UnclearDaysError from error
    return period
