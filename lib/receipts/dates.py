"""The day of the purchase, among the dates that a receipt prints."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from lib.receipts.labels import Label, Wording, wording_of
from lib.receipts.layout import Cell, Row
from lib.receipts.receipt import Hints
from lib.statements.dates import DAY_FIRST, MONTH_FIRST, YEAR_FIRST, Readings, read_date

TIME = re.compile(r"(?<![\d.,])\d\d?:\d\d(?::\d\d)?(?!\d)")

_NAME, _DAY = r"[^\W\d_]{3,10}\.?", r"\d\d?(?:st|nd|rd|th|er|\.)?"
_END = r"(?:(?![\d:]|[.,]\d)|(?=\d\d:\d\d))"  # OCR may run a date and its time together
_YEAR = rf"(?:20\d\d|'?\d\d){_END}"
_WITH_YEAR = (
    rf"20\d\d ?[-/.年년] ?\d\d? ?[-/.月월] ?\d\d?{_END}[日일]?",
    rf"\d\d?(?P<mark>[-/.]) ?\d\d?(?P=mark) ?{_YEAR}",
    rf"{_DAY}[-/ ]?(?:de |of )?{_NAME}[-/, ]*(?:de )?{_YEAR}",
    rf"{_NAME} ?{_DAY}(?:, ?| |(?=')){_YEAR}",
)
_WITHOUT_YEAR = (rf"{_DAY} {_NAME}", rf"{_NAME} {_DAY}{_END}")
# Each is looked for at every place, so that a false match hides no true one.
_SHAPES = [
    (re.compile(rf"(?<!\d)(?<!\d[-/.,:])(?=({shape}))"), shape in _WITH_YEAR)
    for shape in (*_WITH_YEAR, *_WITHOUT_YEAR)
]
_MONTH_FIRST_IN, _YEAR_FIRST_IN = {"USD", "PHP"}, {"JPY", "CNY", "KRW", "TWD", "SEK", "HUF", "CAD"}
_AHEAD = timedelta(days=1)  # of the chat's time zone
_FRESH = timedelta(days=7)
_OLDEST = timedelta(days=3653)


class Printed(NamedTuple):
    start: int
    end: int
    readings: Readings
    has_year: bool


def dates_in(text: str, today: date) -> list[Printed]:
    found: list[Printed] = []
    for shape, has_year in _SHAPES:
        for match in shape.finditer(text):
            start, end = match.span(1)
            in_a_word = text[start].isalpha() and text[start - 1 : start].isalpha()
            if in_a_word or any(start < other.end and other.start < end for other in found):
                continue
            written = re.sub(" ?[年月년월] ?", "-", match[1].rstrip("日일"))
            if readings := read_date(written) if has_year else _in_latest_year(written, today):
                found.append(Printed(start, end, readings, has_year))
    return sorted(found, key=lambda printed: printed.start)


def date_of(rows: Sequence[Row], currency: str | None, hints: Hints) -> date | None:
    return max(_candidates(rows, currency, hints), key=lambda each: each[0], default=(0, None))[1]


def _in_latest_year(written: str, today: date) -> Readings:
    readings = (read_date(f"{written} {year}") for year in (today.year, today.year - 1))
    return next((each for each in readings if each and each[DAY_FIRST] <= today + _AHEAD), {})


def _candidates(
    rows: Sequence[Row], currency: str | None, hints: Hints
) -> Iterator[tuple[tuple[bool, ...], date]]:
    """Each date that may be the purchase's, with what speaks for it."""
    for at, row in enumerate(rows):
        for place, cell in enumerate(row.cells):
            start = 0
            for printed in dates_in(cell.text, hints.today):
                wording = wording_of(cell.text[start : printed.start])
                if not wording.labels and not start:
                    wording = _neighbour(rows[max(at - 1, 0) : at], row.cells[:place], cell)
                start = printed.end
                day = _day(
                    printed.readings, "." in cell.text[printed.start : start], currency, hints
                )
                timed, dated = bool(TIME.search(row.text)), wording.says(Label.DATED)
                paid = wording.says(Label.PAID_ON, Label.PAID)
                alone = printed.end - printed.start == len(cell.text)  # "2 Mars bars" is no date
                if (
                    day
                    and not wording.says(Label.OTHER_DATE)
                    and (printed.has_year or timed or dated or paid or alone)
                ):
                    yield (printed.has_year, paid, dated, timed), day


def _neighbour(above: Sequence[Row], before: Sequence[Cell], cell: Cell) -> Wording:
    """The label to the left of a date, or else over it."""
    over = [found for row in above if (found := row.under(cell))]
    texts = [other.text for other in (*before[-1:], *over) if not re.search(r"\d", other.text)]
    return next((each for each in map(wording_of, texts) if each.labels), wording_of(""))


def _day(readings: Readings, dotted: bool, currency: str | None, hints: Hints) -> date | None:
    abroad = currency not in (None, hints.currency)
    day_first = dotted or (currency not in _MONTH_FIRST_IN if abroad else hints.day_first)
    orders = [DAY_FIRST, MONTH_FIRST] if day_first else [MONTH_FIRST, DAY_FIRST]
    days = [readings.get(order) for order in orders]
    if (currency or hints.currency) in _YEAR_FIRST_IN:
        days = sorted(filter(None, (days[0], readings.get(YEAR_FIRST))), reverse=True) + days[1:]
    possible = [day for day in days if day and -_AHEAD <= hints.today - day <= _OLDEST]
    # Most receipts are sent within days, which says more than the usual order does.
    fresh = [day for day in possible if hints.today - day <= _FRESH and not dotted]
    return next(iter(fresh + possible), None)
