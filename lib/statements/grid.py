"""Find the table in a sheet: its title, its heading row and its body."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import compress, pairwise, zip_longest

from lib.statements import splitwise
from lib.statements.accounts import account_in
from lib.statements.assembly import map_distinct
from lib.statements.columns import assign_roles
from lib.statements.headings import (
    HEAD_ROWS,
    filled,
    heading_row,
    is_heading,
    is_native_heading,
    looks_like_entry,
)
from lib.statements.mending import mended
from lib.statements.native import COLUMNS, unguard, unguard_start
from lib.statements.rows import is_balance_line
from lib.statements.sections import with_shared_columns
from lib.statements.statement import Problem, StatementError
from lib.statements.table import AMOUNT_ROLES, Column, Grid, Role, Row, Table, check_size
from lib.statements.vocabulary import currencies_of, fold, heading, mentions, unit_in, words
from lib.translation import tr, translatable

_SAMPLE_ROWS = 200
_EDGE_ROWS = 5
_NATIVE_ROLES = {"merchant": Role.PAYEE, "id": Role.IDENTITY}
_OTHER_TABLE = translatable("it belongs to a second table, with other columns")
_TOO_WIDE = translatable("it has more cells than there are columns")


def find_table(grid: Grid) -> Table:
    check_size(len(grid.rows), max(map(len, grid.rows), default=0))
    kept = [bool(row[0].strip() or filled(row)) for row in grid.rows]
    lines, rows = list(compress(grid.lines, kept)), list(compress(grid.rows, kept))
    for below, row in enumerate(rows[:HEAD_ROWS], 1):
        if is_native_heading(row):
            return _native_table(row, Grid(lines[below:], rows[below:]))
    if shared := splitwise.find_table(Grid(lines, rows)):
        return shared

    rows = with_shared_columns(rows)
    at = heading_row(rows[:HEAD_ROWS])
    header = [] if at is None else [cell.strip() for cell in rows[at]]
    start = 0 if at is None else at + 1
    body = mended(rows[start:], header, rows[:start])
    sample = _sample(body)
    columns: list[Column] = [list(map(str.strip, each)) for each in _transposed(body)]
    table = assign_roles(header, columns, lines[start:], sample)
    _report_split_amounts(table, body, len(header))
    _mark_balance_lines(table, body)
    if header:
        _sort_out_sections(table, Grid(lines, rows), start)
    else:
        _report_summary(table)
    _repeat_dates(table)

    title = " ".join(" ".join(row) for row in rows[: sample[0] if at is None else at])
    table.currency = table.currency or _labelled_currency(rows[:start]) or unit_in(title)
    table.account = account_in(title)
    table.holder = _holder(rows[:start])
    table.card |= mentions(title, "card")
    return table


def _holder(titles: Sequence[Row]) -> str:
    labelled = (cells for cells in map(filled, titles) if len(cells) == 2)
    return next((name for label, name in labelled if fold(label) in words("holder")), "")


def _labelled_currency(titles: Sequence[Row]) -> str:
    """After "Currency", any code or name is one."""
    pairs = (pair for cells in map(filled, titles) for pair in pairwise(cells))
    named = {unit for label, unit in pairs if heading(label).roles == {Role.CURRENCY}}
    return named.pop() if len(named) == 1 and currencies_of(min(named)) else ""


def _sample(rows: Sequence[Row]) -> list[int]:
    """The positions of entries from the start of the table and from all over it."""
    everywhere = range(len(rows))
    spread = {*everywhere[:HEAD_ROWS], *everywhere[:: len(rows) // _SAMPLE_ROWS + 1]}
    if sample := [row for row in sorted(spread) if looks_like_entry(rows[row])]:
        return sample
    raise StatementError(tr("I found no row with both a full date and an amount in this file."))


def _transposed(rows: Sequence[Row]) -> list[Column]:
    return list(zip_longest(*rows, fillvalue=""))


def _report_split_amounts(table: Table, rows: Sequence[Row], headings: int) -> None:
    """An unquoted 1,234.50 makes two cells, of which the first would pass for the amount."""
    widths = Counter(map(len, rows))
    usual = widths.most_common(1)[0][0]
    width = headings or usual
    if max(widths) <= width:
        return
    amounts = [table[role] for role in AMOUNT_ROLES if role in table]
    for at, row in enumerate(rows):
        too_wide = len(row) > width and (len(row) > usual or any(row[width:]))
        if too_wide and any(re.fullmatch(r"\D*\d+", column[at]) for column in amounts):
            table.problems.append(Problem(table.lines[at], tr(_TOO_WIDE)))


def _report_summary(table: Table) -> None:
    """With no headings, a first line that alone starts its date with the year sums up the file."""
    first, *others = (bool(re.match(r"\d{4}\D", cell)) for cell in table[Role.DATE][:HEAD_ROWS])
    if first and len(others) > 1 and not any(others):
        table.problems.append(Problem(table.lines[0], tr(_OTHER_TABLE)))


def _repeat_dates(table: Table) -> None:
    """Some banks date only a day's first row. A balance at the day's end marks such a table."""
    dates, balances = list(table[Role.DATE]), table[Role.BALANCE]
    written = list(filter(None, dates))
    if Role.BALANCE not in table or len(set(written)) < len(written):
        return
    amounts = [table[role] for role in AMOUNT_ROLES if role in table]
    day, waiting = "", list[int]()
    for at, cell in enumerate(table[Role.DATE]):
        text = table[Role.DESCRIPTION][at] or table[Role.PAYEE][at]
        if cell or not text or mentions(text, "total"):
            day, waiting = cell, []
        elif any(column[at] for column in amounts):
            waiting.append(at)
            while balances[at] and waiting:
                dates[waiting.pop()] = day
    table.columns[Role.DATE] = dates


def _mark_balance_lines(table: Table, rows: Sequence[Row]) -> None:
    """At either end of the table, a balance's label may stand in any column."""
    everywhere = range(len(rows))
    for at in (*everywhere[:_EDGE_ROWS], *everywhere[-_EDGE_ROWS:]):
        described = table[Role.DESCRIPTION][at] or table[Role.PAYEE][at]
        if not described and any(map(is_balance_line, rows[at])):
            table.idle.add(at)


def _sort_out_sections(table: Table, sheet: Grid, start: int) -> None:
    """Report rows under other headings, and mark those under a title such as "Pending"."""
    lines, rows = sheet
    wordy = {cell for cell in set(table[Role.DATE]) if not re.search(r"\d\d", cell)}
    suspects = compress(range(start, len(rows)), map(wordy.__contains__, table[Role.DATE]))
    headings = [at for at in (*range(start), *suspects) if is_heading(rows[at])]
    for at, end in pairwise([*headings, len(rows)]):
        section = range(at + 1, end)
        title = filled(rows[at - 1]) if at and headings[1:] else []
        if len(title) == 1 and mentions(title[0], "pending_section"):
            table.idle.update(row - start for row in section if row >= start)
        elif filled(rows[at]) != filled(rows[start - 1]):
            entries = (row for row in section if looks_like_entry(rows[row]))
            table.problems += (Problem(lines[row], tr(_OTHER_TABLE)) for row in entries)


def _native_table(header: Row, body: Grid) -> Table:
    kept = [row != header for row in body.rows]
    lines, rows = list(compress(body.lines, kept)), list(compress(body.rows, kept))
    columns: dict[Role, Column] = {}
    names = [fold(cell).replace(" ", "_") for cell in header]
    # Exports with no ids guard only the start of a cell.
    as_text = unguard if "id" in names else unguard_start
    for name, cells in zip(names, _transposed(rows), strict=False):
        if name in COLUMNS:
            role = _NATIVE_ROLES.get(name) or Role(name)
            is_text = name not in COLUMNS[:4]
            columns.setdefault(role, map_distinct(as_text if is_text else str.strip, cells))
    problems = [
        Problem(line, tr(_TOO_WIDE))
        for line, row in zip(lines, rows, strict=True)
        if len(row) > len(header) and any(row[len(header) :])
    ]
    return Table("outlay", lines, columns, native=True, problems=problems)
