"""Tell heading rows from entries."""

from collections.abc import Sequence

from lib.statements.amounts import read_figure
from lib.statements.dates import read_date
from lib.statements.native import REQUIRED_COLUMNS
from lib.statements.table import AMOUNT_ROLES, MAX_COLUMNS, Role, Row
from lib.statements.vocabulary import heading

HEAD_ROWS = 60  # within which a sheet's heading row stands
_LONGEST_HEADING = 80


def is_native_heading(row: Row) -> bool:
    return {cell.strip().casefold() for cell in row}.issuperset(REQUIRED_COLUMNS)


def is_heading(row: Row) -> bool:
    """Whether the row names a date and an amount."""
    roles = {role for cell in row for role in heading(cell).roles} if _is_words(row) else set()
    return bool(roles & {Role.DATE, Role.OTHER_DATE} and roles & {*AMOUNT_ROLES})


def looks_like_entry(row: Row) -> bool:
    """Whether the row has a date and, in another cell, a number."""
    cells = filled(row[:MAX_COLUMNS])
    numbers = {at for at, cell in enumerate(cells) if read_figure(cell)}
    return any(numbers - {at} and read_date(cell) for at, cell in enumerate(cells))


def heading_row(head: Sequence[Row]) -> int | None:
    """The row that names the most roles, or else a row of words just above the first entry."""
    if named := [at for at, row in enumerate(head) if is_heading(row)]:
        return max(named, key=lambda at: sum(bool(heading(cell).roles) for cell in head[at]))
    first = next((at for at, row in enumerate(head) if looks_like_entry(row)), 0)
    if first and _is_words(above := head[first - 1]):
        return first - 1 if len(filled(above)) >= len(filled(head[first])) else None
    return None


def filled(row: Row) -> list[str]:
    return list(filter(None, map(str.strip, row)))


def _is_words(row: Row) -> bool:
    cells = filled(row)
    return len(cells) > 1 and not any(
        len(cell) > _LONGEST_HEADING or read_figure(cell) or read_date(cell) for cell in cells
    )
