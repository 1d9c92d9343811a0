"""Find the table in a sheet: its title, its heading row and its body."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from lib.statements.accounts import account_in
from lib.statements.amounts import read_figure
from lib.statements.columns import assign_roles
from lib.statements.dates import read_date
from lib.statements.native import COLUMNS, REQUIRED_COLUMNS, unguard
from lib.statements.statement import Problem, StatementError
from lib.statements.table import AMOUNT_ROLES, Column, Grid, Role, Table
from lib.statements.vocabulary import fold, heading, mentions, unit_in

Row = Sequence[str]
HEAD_ROWS = 60
MAX_COLUMNS = 200
MAX_CELLS = 8_000_000

_SAMPLE_ROWS = 200
_LONGEST_HEADING = 80
_DATES = {Role.DATE, Role.OTHER_DATE}
_NATIVE_ROLES = {"merchant": Role.PAYEE}


def is_native_heading(row: Row) -> bool:
    return {cell.strip().casefold() for cell in row}.issuperset(REQUIRED_COLUMNS)


def looks_like_entry(row: Row) -> bool:
    """Whether the row has a date and, in another cell, a number."""
    cells = [cell.strip() for cell in row[:MAX_COLUMNS]]
    numbers = {at for at, cell in enumerate(cells) if read_figure(cell)}
    return bool(numbers) and any(
        numbers - {at} and read_date(cell) for at, cell in enumerate(cells)
    )


def check_size(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise StatementError(
            f"The sheet is too large: {rows:,} rows of {columns:,} columns. "
            f"The limit is {MAX_COLUMNS} columns and {MAX_CELLS:,} cells."
        )


def find_table(grid: Grid) -> Table:
    check_size(len(grid.rows), max(map(len, grid.rows), default=0))
    head = grid.rows[:HEAD_ROWS]
    for below, row in enumerate(head, 1):
        if is_native_heading(row):
            return _native_table(row, Grid(grid.lines[below:], grid.rows[below:]))

    at = _heading_row(head)
    header = [] if at is None else [cell.strip() for cell in head[at]]
    start = 0 if at is None else at + 1
    lines, rows = _without(header, Grid(grid.lines[start:], grid.rows[start:]))
    everywhere = range(len(rows))
    spread = {*everywhere[:HEAD_ROWS], *everywhere[:: len(rows) // _SAMPLE_ROWS + 1]}
    sample = [row for row in sorted(spread) if looks_like_entry(rows[row])]
    if not sample:
        raise StatementError("I found no row with both a date and an amount in this file.")

    columns: list[Column] = [list(map(str.strip, each)) for each in _transposed(rows)]
    table = assign_roles(header, columns, lines, sample)
    _report_split_amounts(table, rows, len(header))
    title = " ".join(" ".join(row) for row in (head[:at] if header else rows[: sample[0]]))
    table.currency = table.currency or unit_in(title)
    table.account = account_in(title)
    table.card |= mentions(title, "card")
    return table


def _transposed(rows: Sequence[Row]) -> list[Column]:
    return list(zip_longest(*rows, fillvalue=""))


def _without(header: Row, body: Grid) -> Grid:
    """The body, less its empty rows and repeats of the heading row."""
    first = header[0].strip() if header else None
    names = [cell.strip() for cell in header]
    kept = [
        at
        for at, row in enumerate(body.rows)
        if any(map(str.strip, row))
        and not (row[0].strip() == first and [cell.strip() for cell in row] == names)
    ]
    return Grid([body.lines[at] for at in kept], [body.rows[at] for at in kept])


def _heading_row(head: Sequence[Row]) -> int | None:
    """The row that names the most roles, or else a row of words just above the first entry."""
    wordy = [at for at, row in enumerate(head) if _is_words(row)]
    roles = {at: {role for cell in head[at] for role in heading(cell).roles} for at in wordy}
    if complete := [at for at in wordy if roles[at] & _DATES and roles[at] & {*AMOUNT_ROLES}]:
        known = {at: sum(bool(heading(cell).roles) for cell in head[at]) for at in complete}
        return max(complete, key=known.__getitem__)
    first = next((at for at, row in enumerate(head) if looks_like_entry(row)), 0)
    if first - 1 in wordy and sum(map(bool, head[first - 1])) >= sum(map(bool, head[first])):
        return first - 1
    return None


def _is_words(row: Row) -> bool:
    cells = [cell.strip() for cell in row if cell.strip()]
    return len(cells) > 1 and not any(
        len(cell) > _LONGEST_HEADING or read_figure(cell) or read_date(cell) for cell in cells
    )


def _report_split_amounts(table: Table, rows: Sequence[Row], headings: int) -> None:
    """An unquoted 1,234.50 makes two cells, of which the first would pass for the amount."""
    usual = Counter(map(len, rows)).most_common(1)[0][0]
    width = headings or usual
    amounts = [table[role] for role in AMOUNT_ROLES if role in table]
    for at, row in enumerate(rows):
        too_wide = len(row) > width and (len(row) > usual or any(row[width:]))
        if too_wide and any(re.fullmatch(r"\D*\d+", column[at]) for column in amounts):
            reason = "it has more cells than there are columns, so its amount may be cut"
            table.problems.append(Problem(table.lines[at], reason))


def _native_table(header: Row, body: Grid) -> Table:
    lines, rows = _without(header, body)
    columns: dict[Role, Column] = {}
    for name, cells in zip(map(fold, header), _transposed(rows), strict=False):
        if name in COLUMNS:
            exact = name not in COLUMNS[:4]
            role = _NATIVE_ROLES.get(name) or Role(name)
            columns.setdefault(role, list(map(unguard if exact else str.strip, cells)))
    table = Table("outlay", lines, columns, native=True)
    table.problems = [
        Problem(line, "it has more cells than there are columns")
        for line, row in zip(lines, rows, strict=True)
        if any(row[len(header) :])
    ]
    return table
