"""Reading how long something holds, and the currency or tag that holds so long."""

from collections.abc import Sequence
from datetime import date

from lib.intents.effects import Project, WorkingCurrency
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.readers.slots import currency_among, outside, project_tag
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has
from lib.values.periods import ONE_DAY, Calendar, Grain
from lib.values.when import Frame, When

_LONGEST_STAY = 366
_NO_PLACE = (*AMOUNTS, S.ASKS, S.PAID, S.NOT, S.HINT)


def trip_in(spans: Sequence[Span], parsed: Parsed) -> tuple[WorkingCurrency | Project, int] | None:
    """With the number of words that its frames name."""
    lastings = [match for _, match in parsed.language.frames("lasting").within(spans)]
    for lasting in lastings:
        spans = list(outside(spans, lasting.spans("said")))
    for name, match in parsed.language.frames("trips").fitting(spans):
        if (lastings or name == "trip") and not any_has(match.spans("place"), *_NO_PLACE):
            named = sum(each.named for each in (match, *lastings))
            if not match.has("tagging"):
                return WorkingCurrency(currency_among(match.value("currency"), parsed)), named
            if tag := _tag(match, parsed, lasts=bool(lastings)):
                return Project(tag), named
    return None


def _tag(match: Match, parsed: Parsed, *, lasts: bool) -> str:
    """With no end and no place, "tag everything #lisbon" may be meant of the rows on show."""
    place = match.spans("place")
    if not (lasts or place) or any_has(place, S.BREAK, S.CURRENCY):
        return ""
    name = match.spans("tag") or place
    return project_tag(parsed.typed(name)) if name else ""


def last_day_in(spans: Sequence[Span], parsed: Parsed) -> date | None:
    """Of "until Sunday", "for ten days" or "this week"."""
    for _, match in parsed.language.frames("lasting").within(spans):
        day = _last_day(match, parsed.calendar)
        if day and 0 <= (day - parsed.calendar.today).days <= _LONGEST_STAY:
            return day
    return None


def _last_day(match: Match, calendar: Calendar) -> date | None:
    if match.has("end"):
        return _next_end(match.value("end"), calendar)
    if match.has("unit"):
        return calendar.unit(match.value("unit")).end
    count = min(int(match.value("count") or 1), _LONGEST_STAY + 2)
    if match.has("nights"):
        return Grain.DAY.after(calendar.today, count)
    return Grain(match.value("grain")).after(calendar.today, count) - ONE_DAY


def _next_end(when: When, calendar: Calendar) -> date | None:
    """Elsewhere "Sunday" is the latest one; here it is the one to come."""
    try:
        end = when.resolve(calendar).end
        if end >= calendar.today:
            return end
        horizon = (when.cycle or Grain.WEEK).after(calendar.today, 1) - ONE_DAY
        return when.locate(Frame(calendar, horizon, None)).end
    except (ValueError, LookupError):
        return None
