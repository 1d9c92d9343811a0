"""Several tables in one sheet, such as an account's and its card's, under one row of headings."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from lib.statements.headings import filled, is_heading
from lib.statements.table import AMOUNT_ROLES, MAX_COLUMNS, Role, Row, check_size
from lib.statements.vocabulary import heading, unit_in

_Name = tuple[str, int]  # a heading, and how many like it stand before it
_TWO_DIGITS = re.compile(r"\d\d")


def with_shared_columns(rows: list[Row]) -> list[Row]:
    """Tables that list the same amounts as the first get all the columns that any of them has."""
    wordy = (at for at, row in enumerate(rows) if not _TWO_DIGITS.search(" ".join(row)))
    starts = [at for at in wordy if is_heading(rows[at]) and _names_a_text(rows[at])]
    sections = [
        range(start, end)
        for start, end in pairwise([*starts, len(rows)])
        if _amounts(rows, start) == _amounts(rows, starts[0])
    ]
    headers = [_names(rows[section.start]) for section in sections]
    shared = list(dict.fromkeys(name for header in headers for name in header))
    if len(set(headers)) < 2 or len(shared) > MAX_COLUMNS:
        return rows
    check_size(len(rows), len(shared))
    moved = list(rows)
    for section, header in zip(sections, headers, strict=True):
        moved[section.start] = [title for title, _ in shared]
        for at in section[1:]:
            if is_heading(rows[at]):  # of a table of other things
                break
            cells = dict(zip(header, rows[at], strict=False))
            moved[at] = [*(cells.get(name, "") for name in shared), *rows[at][len(header) :]]
    return moved


def _names_a_text(header: Row) -> bool:
    """A table of dates and amounts alone sums up other rows."""
    return any(heading(title).roles & {Role.DESCRIPTION, Role.PAYEE} for title in header)


def _amounts(rows: Sequence[Row], start: int) -> tuple[set[str], str]:
    """The headings of a table's amounts, and the currency in the title above it."""
    titles = {title for title in filled(rows[start]) if heading(title).exact}
    above = filled(rows[start - 1]) if start else []
    unit = unit_in(above[0]) if len(above) == 1 and not _TWO_DIGITS.search(above[0]) else ""
    return {title for title in titles if heading(title).roles & {*AMOUNT_ROLES}}, unit


def _names(header: Row) -> tuple[_Name, ...]:
    seen: Counter[str] = Counter()
    names = []
    for title in map(str.strip, header):
        names.append((title, seen[title]))
        seen[title] += 1
    return tuple(names)
