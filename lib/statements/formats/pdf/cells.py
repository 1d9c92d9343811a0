"""One line of a printed table, sorted into its columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from lib.statements.amounts import Figure
from lib.statements.formats.pdf.columns import DATE_ROLES, MONEY_ROLES, Columns, Placing, unit_of
from lib.statements.formats.pdf.days import date_length
from lib.statements.formats.pdf.figures import Sum, sums_in
from lib.statements.formats.pdf.pages import Box, Line, cells_of, joined
from lib.statements.table import AMOUNT_ROLES, Role
from lib.statements.vocabulary import stated_direction

_MARGIN = 2.5  # by which cells may start before their heading, in heights of the text
_NAMING = (Role.DESCRIPTION, Role.PAYEE)
_LEFT_OUT = (Role.IGNORE, Role.TYPE, Role.CATEGORY, Role.ACCOUNT, Role.CARD, *DATE_ROLES)


@dataclass
class Cells:
    line: Line
    words: Sequence[Box]  # those within the table
    unit: str  # that the headings name
    date: str = ""
    text: Box | None = None
    figures: dict[Role, Figure] = field(default_factory=dict)

    @property
    def amount(self) -> tuple[Role, Figure] | None:
        filled = ((role, self.figures.get(role)) for role in AMOUNT_ROLES)
        return next(((role, figure) for role, figure in filled if figure and figure.size), None)


def sort_into(columns: Columns, line: Line, place: Placing, *, cents: bool) -> Cells:
    words = _within(columns, line, cents=cents)
    cells = Cells(line, words, unit_of(columns))
    words = _without_dates(words, columns, cells)
    first_money = min(column.box.left for column in columns if column.role in MONEY_ROLES)
    taken: set[int] = set()
    for each in sums_in(words, cents=cents):
        role = place(each.digits, columns).role
        if each.digits.right > first_money and role in MONEY_ROLES and _ends_a_cell(each, words):
            cells.figures[role] = each.figure  # of two amounts, the billed one comes last
            taken.update(each.words)
    texts, left_out = list[Box](), list[Box]()
    for cell in cells_of(word for at, word in enumerate(words) if at not in taken):
        under = {column.role for column in columns if column.box.overlap(cell) > 0}
        amount, way = cells.figures.get(Role.AMOUNT), stated_direction(cell.text)
        if amount and way and under & {Role.TYPE} and cell.text != "-" and not amount.sign:
            cells.figures[Role.AMOUNT] = amount._replace(direction=way)
        elif any(map(str.isalnum, cell.text)):
            (left_out if _is_left_out(cell, under) else texts).append(cell)
    if cells.amount and not any(column.role in _NAMING for column in columns):
        texts = texts or left_out  # a cheque has only its number
    cells.text = joined(texts) if texts else None
    return cells


def _is_left_out(cell: Box, under: set[Role | None]) -> bool:
    """A title may run across any column, but a date's leaves out only numbers, such as a year."""
    if under and under <= {*DATE_ROLES}:
        return not any(map(str.isalpha, cell.text))
    return bool(under) and under <= {*_LEFT_OUT} and not under & {*DATE_ROLES}


def _ends_a_cell(each: Sum, words: Sequence[Box]) -> bool:
    following = words[each.words.stop : each.words.stop + 1]
    if not following or not words[each.words.stop - 1].adjoins(following[0]):
        return True
    return any(map(str.isdigit, following[0].text))


def _within(columns: Columns, line: Line, *, cents: bool) -> list[Box]:
    """Without what stands beside the table."""
    first, last = columns[0].box, columns[-1]
    start = first.left - _MARGIN * first.height
    left = next((cell.left for cell in line.cells if cell.right > start), float("inf"))
    words = [word for word in line.words if word.left >= left]
    if last.role not in MONEY_ROLES:
        return words
    sums = sums_in(words, cents=cents)
    if ending := next((each for each in sums if each.digits.right > last.box.left), None):
        words = words[: ending.words.stop]
    in_sums = {at for each in sums for at in each.words}
    beside = (
        at for at, word in enumerate(words) if word.left > last.box.right and at not in in_sums
    )
    return words[: next(beside, None)]


def _without_dates(words: list[Box], columns: Columns, cells: Cells) -> list[Box]:
    """The day of the transaction counts before that of its posting."""
    dated = [column for column in columns if column.role in DATE_ROLES]
    for column in sorted(dated, key=lambda column: column.role is not Role.DATE):
        for at, word in enumerate(words):
            if word.left > column.box.right:
                break
            is_near = word.left > column.box.left - 2 * _MARGIN * word.height
            length = date_length(words[at:]) if is_near else 0
            if length and (day := joined(words[at : at + length])).overlap(column.box) > 0:
                cells.date = cells.date or day.text
                words = words[:at] + words[at + length :]
                break
    # Another date may follow under no heading of its own.
    second = cells_of(words)[0].text if words else ""
    is_alike = re.sub(r"\d+", "0", second) == re.sub(r"\d+", "0", cells.date)
    return words[date_length(words) :] if is_alike else words
