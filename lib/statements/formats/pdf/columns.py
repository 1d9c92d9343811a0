"""A printed table's columns: from its headings, or else from how its figures line up."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from lib.statements.formats.pdf.days import date_length
from lib.statements.formats.pdf.figures import sums_in
from lib.statements.formats.pdf.pages import Box, Line, joined
from lib.statements.formats.pdf.wording import printed_headings
from lib.statements.table import AMOUNT_ROLES, Role
from lib.statements.vocabulary import fold, heading, unit_in

DATE_ROLES = (Role.DATE, Role.OTHER_DATE)
MONEY_ROLES = (*AMOUNT_ROLES, Role.BALANCE)
_PRECEDENCE = (
    Role.OTHER_DATE, Role.DATE, Role.BALANCE, Role.DESCRIPTION, Role.PAYEE, Role.IGNORE,
    Role.DEBIT, Role.CREDIT, Role.AMOUNT, Role.TYPE, Role.CATEGORY, Role.ACCOUNT, Role.CARD,
)  # fmt: skip
_GUESSES: dict[int, list[tuple[Role, ...]]] = {
    1: [(Role.AMOUNT,)],
    2: [(Role.AMOUNT, Role.BALANCE), (Role.DEBIT, Role.CREDIT), (Role.CREDIT, Role.DEBIT)],
    3: [(Role.DEBIT, Role.CREDIT, Role.BALANCE), (Role.CREDIT, Role.DEBIT, Role.BALANCE)],
}
_STACKED = 1.5  # in heights of the text
_MOST_LINES = 3
_MOST_WORDS = 6


class Column(NamedTuple):
    role: Role | None
    box: Box


Columns = Sequence[Column]
Placing = Callable[[Box, Columns], Column]


def unit_of(columns: Columns) -> str:
    units = (unit_in(each.box.text) for each in reversed(columns) if each.role in MONEY_ROLES)
    return next(filter(None, units), "")


def side_by_side(columns: Columns) -> list[Columns]:
    """A narrow table, such as one of cheques, may be set two or three times across the page."""
    roles = [column.role for column in columns]
    width = len(columns) // max(roles.count(Role.DATE), 1)
    if width < 2 or roles != roles[:width] * roles.count(Role.DATE):
        return [columns]
    return [columns[at : at + width] for at in range(0, len(columns), width)]


def _nearest(box: Box, columns: Columns) -> Column:
    return max(columns, key=lambda column: column.box.overlap(box))


def _last_begun(box: Box, columns: Columns) -> Column:
    """Headings that are set left may stand well before figures that are set right."""
    return next((each for each in reversed(columns) if each.box.left < box.right), columns[0])


PLACINGS: tuple[Placing, ...] = (_nearest, _last_begun)


def heading_at(lines: Sequence[Line], at: int) -> tuple[Columns, int] | None:
    """The columns named from this line on, and how many lines that takes."""
    stack = [lines[at]]
    for line in lines[at + 1 : at + _MOST_LINES]:
        is_wordy = not re.search(r"\d", line.text) and all(map(_is_short, line.cells))
        is_named = line.cells[1:] or _role(line.text)
        is_near = line.below(stack[-1]) <= _STACKED
        if not (is_near and is_wordy and is_named) or _is_title(line, stack[0]):
            break
        stack.append(line)
    if date_length(stack[0].words) or (stack[1:] and _is_title(stack[0], stack[1])):
        return None
    columns = _columns(stack)
    return (columns, len(stack)) if columns else None


def _is_short(cell: Box) -> bool:
    return len(cell.text.split()) <= _MOST_WORDS


def _is_title(line: Line, beside: Line) -> bool:
    first = line.cells[0]
    is_leftmost = first.left < beside.cells[0].right
    return len(line.cells) == 1 and is_leftmost and _role(first.text) not in DATE_ROLES


def _columns(stack: Sequence[Line]) -> Columns:
    cells: list[Box] = []
    for cell in (cell for line in stack for cell in _headings_on(line)):
        above = [other for other in cells if other.overlap(cell) > 0]
        cells = [*(other for other in cells if other not in above), joined([*above, cell])]
    columns = [Column(_role(c.text), c) for c in sorted(cells, key=lambda cell: cell.left)]
    roles = {column.role for column in columns}
    if roles.isdisjoint(DATE_ROLES) or roles.isdisjoint(AMOUNT_ROLES):
        return []
    named = [at for at, column in enumerate(columns) if column.role]
    return columns[named[0] : named[-1] + 1]


def _headings_on(line: Line) -> Iterator[Box]:
    """Without the labels and figures of a summary that stands beside the table."""
    for cell, following in zip(line.cells, [*line.cells[1:], None], strict=True):
        is_label = following and re.fullmatch(r"\D{0,4}\d[\d.,]+\D{0,3}", following.text)
        if _is_short(cell) and not is_label and not re.search(r"\d\d", cell.text):
            yield cell


def _role(text: str) -> Role | None:
    if role := printed_headings().get(fold(text)):
        return role
    # Under "Money in $", the word "in" does not belong to the currency.
    roles = heading(text).roles or heading(text.replace(unit_in(text), "")).roles
    if roles >= {Role.DEBIT, Role.CREDIT} or roles >= {Role.AMOUNT, Role.TYPE}:
        return Role.AMOUNT
    return next((role for role in _PRECEDENCE if role in roles), None)


def guessed_columns(lines: Sequence[Line], *, cents: bool) -> Iterator[Columns]:
    """For a table with no headings, or with unknown ones: a date, text, and figures set right."""
    dates: list[Box] = []
    stacks: list[list[Box]] = []
    for line in lines:
        length = date_length(line.words)
        sums = sums_in(line.words[length:], cents=cents) if length else []
        dates += [joined(line.words[:length])] if sums else []
        for each in sums:
            before = line.words[length + each.words.start - 1]
            if before.adjoins(line.words[length + each.words.start]):
                continue
            if stack := next((s for s in stacks if s[0].overlap(each.digits) > 0), None):
                stack.append(each.digits)
            else:
                stacks.append([each.digits])
    boxes = sorted(map(joined, stacks), key=lambda box: box.left)[-max(_GUESSES) :]
    for count in range(len(boxes), 0, -1):
        for roles in _GUESSES[count]:
            first = sorted(dates, key=lambda box: box.left)[len(dates) // 2]
            yield [Column(Role.DATE, first), *map(Column, roles, boxes[-count:])]
