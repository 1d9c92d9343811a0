"""The one period that a question's words of time come to."""

from typing import NamedTuple

from lib.language.readers.questions.marks import Q
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, neighbours
from lib.values.periods import ONE_DAY, Calendar, Period
from lib.values.when import FIRST_DAY, Also, Exactly, NoPeriodInForceError, When, Within, whole_year


class Time(NamedTuple):
    when: When | None
    days: tuple[int, ...]
    unplaced: list[Span]  # words of time that make no one period with the rest


def time_of(spans: list[Span], calendar: Calendar) -> Time:
    named = having(spans, S.WHEN, S.YEAR)
    if len(named) > 1:  # "on the weekend, last month" is every weekend
        named = [span for span in named if not span.has(S.DAYS)]
    weekdays = (day for span in having(spans, S.DAYS) if span not in named for day in span[S.DAYS])
    days = tuple(sorted(set(weekdays)))
    if not named and any_has(spans, Q.UP_TO_TODAY):
        return Time(Exactly(Period(FIRST_DAY, calendar.today)), days, [])
    if not named:  # "not last month" says what isn't meant, and not what is
        return Time(None, days, [s for s in having(spans, S.RETRACTED) if s[S.RETRACTED] == S.WHEN])
    when = _when_of(named[0])
    listed = any_has(spans[spans.index(named[0]) :], S.AND, S.OR) or len(named) > 2
    for span in named[1:]:
        joined = _together(when, _when_of(span), calendar, listed=listed)
        if joined is None and _is_what_was_meant(span, spans):
            joined = _when_of(span)
        if joined is None:
            return Time(when, days, [span])
        when = joined
    widens = any(
        before.has(S.WIDEN) and not before.has(S.NOT) and span is named[0]
        for before, span, _ in neighbours(spans)
    )
    return Time(Also(when) if widens else when, days, [])


def _is_what_was_meant(period: Span, spans: list[Span]) -> bool:
    """ "The month after that, October I mean"."""
    return any(
        span is period and (before.has(S.MEANT) or (after.has(S.MEANT) and after is spans[-1]))
        for before, span, after in neighbours(spans)
    )


def _when_of(span: Span) -> When:
    when: When = span[S.WHEN] if span.has(S.WHEN) else whole_year(span[S.YEAR])
    return when


def _together(first: When, second: When, calendar: Calendar, *, listed: bool) -> When | None:
    """One inside the other, their overlap, or one straight after the other."""
    for inner, outer in ((first, second), (second, first)):
        if inner.cycle and inner.cycle is outer.size:
            return Within(inner, outer)
    if isinstance(second, Within) and first.cycle and first.cycle is second.inner.cycle:
        first = Within(first, second.outer)  # "May and June 2024"
    try:
        periods = (first.resolve(calendar), second.resolve(calendar))
    except NoPeriodInForceError:
        return None
    early, late = sorted(periods, key=lambda period: period.start)
    if late.start <= early.end:
        return Exactly(late if late.end <= early.end else Period(late.start, early.end))
    adjoins = late.start == early.end + ONE_DAY
    return Exactly(Period(early.start, late.end)) if listed and adjoins else None
