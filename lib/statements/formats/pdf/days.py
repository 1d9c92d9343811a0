"""A statement's dates, which often leave the year to the statement's period."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise
from statistics import median_high

from lib.statements.dates import DAY_FIRST, MONTH_FIRST, Readings, read_date
from lib.statements.formats.pdf.pages import Box, Line, joined
from lib.statements.formats.pdf.wording import besides, says

_LEAP_YEAR = 2024
_MOST_WORDS = 5
_DAY_AND_MONTH = re.compile(r"(\d\d?)([-/.])(\d\d?)\.?")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_LEEWAY = timedelta(days=45)  # by which a row may lie outside the period
_A_YEAR = timedelta(days=366)
_ORDERS = DAY_FIRST, MONTH_FIRST


@lru_cache(maxsize=4096)
def _in_year(text: str, year: int) -> Readings:
    if numeric := _DAY_AND_MONTH.fullmatch(text):
        return read_date(f"{numeric[1]}{numeric[2]}{numeric[3]}{numeric[2]}{year}")
    return read_date(f"{text} {year}") if re.search(r"[^\W\d]", text) else {}


def _whole(text: str) -> Readings:
    if re.fullmatch(r"[\d ]+|\d+[.,]\d+ .*", text):
        return {}
    return {order: day for order, day in read_date(text).items() if order in _ORDERS}


def _is_date(text: str) -> bool:
    return bool(_whole(text) or _in_year(text, _LEAP_YEAR))


def date_length(words: Sequence[Box]) -> int:
    """How many of the first words make a date."""
    for count in range(min(len(words), _MOST_WORDS), 0, -1):
        own, last = words[:count], words[count - 1].text
        if not all(map(Box.adjoins, own, own[1:])) or not _is_date(joined(own).text):
            continue
        # In "2 Jan 3 Jan" and "2 Jan 76 Fuel", the second number is no year.
        runs_on = count < len(words) and own[-1].adjoins(words[count])
        ends_sooner = count > 2 and _is_date(joined(own[:-1]).text)
        if not (runs_on and ends_sooner and re.fullmatch(r"\d\d?", last)):
            return count
    return 0


def _dates_on(line: Line) -> Iterator[tuple[str, str]]:
    """Each with the words between it and the one before."""
    spaced = re.sub(r"(?<=\d{4})[-\u2013](?=\w{2}[/.]|[^\W\d])|[\u2013():]", " ", line.text)
    words = [word.rstrip(",;") for word in spaced.split()]
    at = end = 0
    while at < len(words):
        texts = (" ".join(words[at : at + count]) for count in range(_MOST_WORDS, 0, -1))
        edged = (text for text in texts if _is_tight(text))
        if text := next(filter(_is_date, edged), ""):
            yield text, " ".join(words[end:at])
            at = end = at + len(text.split())
        else:
            at += 1


def _is_tight(text: str) -> bool:
    """Whether it has no word but a date's own. The reader of dates would pass over some."""
    shape = r"(?:\w+\.? )?\d\S*(?: \w\S*)*"
    return bool(re.fullmatch(shape, text)) and not re.fullmatch(r"\d+\.\d\d", text)


def _period(prose: Sequence[Line], order: str) -> tuple[date | None, date] | None:
    """Its first and last day; or else just some day near it, such as the statement's own."""
    others = []
    for line in prose:
        found = list(_dates_on(line)) if re.search(r"\d", line.text) else []
        for at, (text, between) in enumerate(found):
            if not (day := _whole(text).get(order)):
                continue
            if at and not besides(between, "until") and not re.search(r"\d", between):
                start = _up_to(day, found[at - 1][0], order)
                if start and timedelta() < day - start <= _A_YEAR:
                    return start, day
            is_issued = says(between, "issued")
            if is_issued and not any(_whole(later) for later, _ in found[at + 1 :]):
                return None, day
            others += [day] if _YEAR.search(text) or "/" in text else []
    for line in () if others else prose:
        months = re.findall(r"\w+(?: de)?[ /]+20\d\d\b", line.text)
        others += filter(None, (read_date(f"15 {month}").get(DAY_FIRST) for month in months))
    return (None, median_high(others)) if others else None


def _last_day(written: Sequence[str], near: date, order: str) -> date | None:
    """The rows end where the longest part of the year without any begins."""
    days = sorted({day for text in written if (day := _up_to(near + _A_YEAR / 2, text, order))})
    if not days:
        return None
    return max(pairwise([*days, days[0] + _A_YEAR]), key=lambda gap: gap[1] - gap[0])[0]


def _in_order(written: Sequence[str], prose: Sequence[Line], order: str) -> tuple[list[date], bool]:
    """Those that can be read so, and whether they lie in the period."""
    start, end = _period(prose, order) or (None, None)
    if start and end:
        last: date | None = min(end + _LEEWAY, max(end, start + _A_YEAR - timedelta(days=2)))
    else:
        last = end and _last_day(written, end, order)
    days = [day for text in written if (day := _up_to(last, text, order))]
    return days, not (start and end) or all(start - _LEEWAY <= d <= end + _LEEWAY for d in days)


def _up_to(last: date | None, text: str, order: str) -> date | None:
    if whole := _whole(text):
        return whole.get(order)
    if not last:
        return None
    days = (_in_year(text, year).get(order) for year in (last.year, last.year - 1))
    return next((day for day in days if day and day <= last), None)


def completed(written: Sequence[str], prose: Sequence[Line]) -> list[str] | None:
    """The dates with their years, or None if the statement doesn't say which those are.

    Where nothing in it tells days from months they keep their order, to be asked about.
    """
    printed = [t for line in prose for t, _ in _dates_on(line) if _whole(t) and "-" not in t[:3]]
    merits = {}
    for order in _ORDERS:
        days, in_period = _in_order(written, prose, order)
        if len(days) == len(written):
            merits[tuple(days), order] = all(order in _whole(text) for text in printed), in_period
    options = [days for (days, _), merit in merits.items() if merit == max(merits.values())]
    if not options:
        return None
    if options[0] == options[-1]:
        return [day.isoformat() for day in options[0]]
    tightest = min(options, key=lambda days: max(days) - min(days))
    return [
        text if _whole(text) else f"{text.rstrip('.')}{'.' if '.' in text else '/'}{day.year}"
        for text, day in zip(written, tightest, strict=True)
    ]
