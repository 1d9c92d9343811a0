"""The day of a bank's transaction, which is never in the future and seldom long ago."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from lib.language.readers.notifications.marks import Mark
from lib.language.readers.notifications.notice import Notice
from lib.language.senses import S
from lib.language.spans import Span, having

_PIECE = re.compile(r"\d+|[^\W\d_]+")
_DOLLARS, _PESOS = "USD", "PHP"  # their banks write the month first
_CENTURY = 2000
_AHEAD = timedelta(days=1)  # the bank's time zone may be ahead of the chat's
_JUST_NOW = timedelta(days=3)
_RECENT = timedelta(days=62)
_LONG_AGO = timedelta(days=4 * 365)

Fields = tuple[int | None, int, int]  # year, month, day


class Day(NamedTuple):
    on: date | None = None
    is_sure: bool = True
    is_relative: bool = False


def day_of(notice: Notice) -> Day:
    today, others = notice.parsed.calendar.today, notice.filling("day", "other_day")
    spans = [span for span in notice.having(Mark.DATE) if span not in others]
    dates = [(span, list(_dates(span, notice))) for span in spans]
    days = {span: _likeliest(found, today) for span, found in dates if found}
    if in_full := [day for span, day in days.items() if _has_a_year(span, notice)]:
        rivals = {day.on for day in in_full if day.on}
        return in_full[0] if len(rivals) < 2 else in_full[0]._replace(is_sure=False)
    if span := next(iter(days), None):
        is_past = today - (days[span].on or today) > _JUST_NOW
        is_loose = is_past and span in notice.filling("day", "loose_day")
        return days[span]._replace(is_sure=False) if is_loose else days[span]
    if notice.fits("yesterday"):
        return Day(today - timedelta(days=1), is_relative=True)
    is_unread = any(_has_a_year(span, notice) for span in spans)
    return Day(is_sure=not (is_unread or notice.fits("some_other_day")))


def _likeliest(dates: list[date], today: date) -> Day:
    """The first of `dates` is in the usual order."""
    usual, past = dates[0], [day for day in dates if day <= today + _AHEAD]
    if not past:
        return Day(is_sure=False)
    latest = max(past)
    if usual not in past:
        return Day(latest if today - latest < _LONG_AGO else None, today - latest <= _RECENT)
    if today - usual > _LONG_AGO > today - latest:
        return Day(latest, today - latest <= _RECENT or today - usual > 2 * _LONG_AGO)
    if today - usual > _RECENT and today - latest <= _JUST_NOW:
        return Day(latest, is_sure=False)
    if today - usual > _JUST_NOW and today in past:
        return Day(today, is_sure=False)
    return Day(usual)


def _has_a_year(span: Span, notice: Notice) -> bool:
    return len(_numbers(span, notice)[0]) > 2


def _numbers(span: Span, notice: Notice) -> tuple[list[int], int | None]:
    """The date's numbers as written, and the place among them of a month that was a word."""
    numbers: list[int] = []
    month_at = None
    for piece in _PIECE.findall(span.word):
        if piece.isdigit():
            numbers.append(int(piece))
        elif month := notice.parsed.language.lexicon.grammar.get(piece, S.MONTH):
            month_at = len(numbers)
            numbers.append(month)
    if span.word.isdigit():
        digits, year_first = span.word, len(span.word) == 8 and span.word[4:6] != "20"
        cuts = (4, 6) if year_first else (2, 4)
        numbers = [int(digits[: cuts[0]]), int(digits[cuts[0] : cuts[1]]), int(digits[cuts[1] :])]
    return numbers, month_at


def _dates(span: Span, notice: Notice) -> Iterator[date]:
    """Each day that it may be, the usual order's first."""
    calendar = notice.parsed.calendar
    numbers, month_at = _numbers(span, notice)
    for year, month, day in _orders(numbers, month_at, "." in span.word or _is_day_first(notice)):
        with suppress(ValueError):
            if year is not None:
                yield date(year if year >= 100 else _CENTURY + year, month, day)
            elif (this_year := date(calendar.today.year, month, day)) <= calendar.today + _AHEAD:
                yield this_year
            else:
                yield this_year.replace(year=this_year.year - 1)


def _is_day_first(notice: Notice) -> bool:
    """As in the bank's country, if its currency shows which that is. Else as in the chat."""
    parsed = notice.parsed
    balances = having(notice.filling("amount", "balance"), S.MONEY)
    currencies = {parsed.money(span)[1] for span in balances or notice.having(S.MONEY)}
    if currencies == {_PESOS}:
        return False
    if balances and not currencies & {parsed.currency, None, _DOLLARS}:
        return True
    return parsed.calendar.day_first


def _orders(numbers: list[int], month_at: int | None, day_first: bool) -> list[Fields]:
    if len(numbers) not in (2, 3):
        return []
    first, second, last = numbers[0], numbers[1], next(iter(numbers[2:]), None)
    year_first: list[Fields] = [] if last is None else [(first, second, last)]
    if first >= 100:
        return year_first
    by_day, by_month = (last, second, first), (last, first, second)
    if month_at is not None:
        return [by_day, *year_first] if month_at else [by_month]
    return [by_day, by_month, *year_first] if day_first else [by_month, by_day, *year_first]
