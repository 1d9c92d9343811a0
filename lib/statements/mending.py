"""Put right what a sheet's rows leave out or break apart, before their columns are read."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from lib.statements.amounts import read_figure
from lib.statements.dates import read_date
from lib.statements.headings import HEAD_ROWS, looks_like_entry
from lib.statements.table import AMOUNT_ROLES, Role, Row
from lib.statements.vocabulary import fold, heading, words

_NO_YEAR = re.compile(r"'?(\d\d?([-/.])\d\d?)\.?")
_WITH_YEAR = re.compile(r"\d\d?[-/.]\w{1,3}[-/.]20\d\d\b")


def mended(body: list[Row], header: Row, titles: Sequence[Row]) -> list[Row]:
    return _with_whole_texts(_with_years(_with_whole_dates(body, header), header, titles), header)


def _columns(header: Row, *roles: Role) -> list[int]:
    return [at for at, title in enumerate(header) if heading(title).roles.intersection(roles)]


def _with_whole_dates(body: list[Row], header: Row) -> list[Row]:
    """With columns for the year, the month and the day, the day's gets the whole date."""
    ends = [fold(title).rpartition(" ")[2] for title in header]
    parts = [
        at for part in ("year", "month", "day") for at, end in enumerate(ends) if end in words(part)
    ]
    if len(parts) != 3:
        return body

    def dated(row: Row) -> Row:
        whole = "-".join(row[at].strip() for at in parts if at < len(row))
        return [*row[: parts[2]], whole, *row[parts[2] + 1 :]] if read_date(whole) else row

    return list(map(dated, body))


def _with_years(body: list[Row], header: Row, titles: Sequence[Row]) -> list[Row]:
    """A date such as 13/03 gets the one year that puts it in the title's period."""
    period = _WITH_YEAR.findall(" ".join(cell for row in titles for cell in row))
    if len(period) < 2 or any(map(looks_like_entry, body[:HEAD_ROWS])):
        return body
    years = sorted({day[-4:] for day in period})
    first, last = map(read_date, period[:2])

    def is_within(cell: str) -> bool:
        days = read_date(cell)
        return any(first[way] <= days[way] <= last[way] for way in {*days} & {*first} & {*last})

    @cache
    def dated(cell: str) -> str:
        if not (found := _NO_YEAR.fullmatch(cell)):
            return cell
        options = [f"{found[1]}{found[2]}{year}" for year in years]
        options = list(filter(is_within, options)) if years[1:] else options
        return options[0] if len(options) == 1 else cell

    dates = _columns(header, Role.DATE)
    return [[dated(cell) if at in dates else cell for at, cell in enumerate(row)] for row in body]


def _with_whole_texts(body: list[Row], header: Row) -> list[Row]:
    """An unquoted comma in a description pushes the amounts into their neighbours' columns."""
    widths = Counter(map(len, body))
    texts = _columns(header, Role.DESCRIPTION, Role.PAYEE)
    dates = _columns(header, Role.DATE, Role.OTHER_DATE)
    numbers = [at for at in _columns(header, *AMOUNT_ROLES, Role.BALANCE) if at not in dates]
    width = len(header)
    if not texts or not numbers or texts[0] > numbers[0] or widths[width] * 2 <= len(body):
        return body

    def fits(row: Row) -> bool:
        return all(read_figure(cell) for at in numbers if (cell := row[at].strip()))

    def joined(row: Row) -> Row:
        start, end = texts[0], texts[0] + 1 + len(row) - width
        is_text = all(fold(cell) and not read_figure(cell.strip()) for cell in row[start + 1 : end])
        whole = [*row[:start], ",".join(row[start:end]), *row[end:]]
        # After a last column of text, the surplus may be that column's own.
        is_shifted = not fits(row) or (width - 1 in numbers and any(row[width:]))
        return whole if is_text and is_shifted and fits(whole) else row

    return [joined(row) if len(row) > width else row for row in body]
