"""The lines of a printed table, put together as transactions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from lib.statements.amounts import Figure
from lib.statements.formats.pdf.cells import Cells, sort_into
from lib.statements.formats.pdf.columns import (
    DATE_ROLES,
    Columns,
    Placing,
    heading_at,
    side_by_side,
)
from lib.statements.formats.pdf.pages import Line
from lib.statements.formats.pdf.summary import Label, label_of_row
from lib.statements.formats.pdf.wording import besides, direction_of_section, says
from lib.statements.formats.pdf.wrapping import wrapped_around
from lib.statements.table import Role

_LONGEST_TITLE = 8  # words

Headings = dict[int, tuple[Columns, int]]  # by their first line, with how many lines they take


@dataclass
class Entry:
    date: str
    role: Role  # of the column that its amount is in
    figure: Figure
    balance: Figure | None
    section: str
    parts: list[Cells]

    @property
    def is_dated(self) -> bool:
        """Or else it has the date of the one above."""
        return any(part.date for part in self.parts)

    @property
    def text(self) -> str:
        return " ".join(part.text.text for part in self.parts if part.text) or self.section


def headings_in(lines: Sequence[Line]) -> Headings:
    found, at = {}, 0
    while at < len(lines):
        if heading := heading_at(lines, at):
            found[at] = heading
        at += heading[1] if heading else 1
    return found


def table_lines(
    lines: Sequence[Line], headings: Headings, place: Placing, *, cents: bool
) -> Iterator[tuple[str, Cells]]:
    """Each line under a heading, with the title of its section."""
    section = ""
    for start, end in pairwise([*headings, len(lines)]):
        columns, height = headings[start]
        above = [line.cells[0].text for line in lines[max(start - 2, 0) : start] if _is_bare(line)]
        own = (column.box.text for column in columns if column.role is None)
        continued = "" if says(section, "aside") else section
        section = next(filter(_is_a_section, (*above[::-1], *own)), continued)
        for line, block in product(lines[start + height : end], side_by_side(columns)):
            cells = sort_into(block, line, place, cents=cents)
            title = _title_in(cells, columns)
            section = title or section
            is_filled = cells.figures or cells.date or (cells.text and not title)
            if is_filled and not says(section, "aside"):
                yield section, cells


def _title_in(cells: Cells, columns: Columns) -> str:
    """A section's title starts at the table's edge, or has only a title's words."""
    if not cells.text or cells.date or cells.amount or not _is_a_section(text := cells.text.text):
        return ""
    at_the_edge = columns[0].role in DATE_ROLES and cells.text.left < columns[0].box.right
    is_plural = text.casefold().endswith("s")
    is_plain = is_plural and not besides(
        text, "money_in", "money_out", "payments", "aside", "filler"
    )
    return text if at_the_edge or is_plain else ""


def _is_bare(line: Line) -> bool:
    return not any(map(str.isdigit, line.cells[0].text)) and not says(line.cells[0].text, "total")


def _is_a_section(text: str) -> bool:
    is_known = (
        direction_of_section(text, card=False) or says(text, "aside") or says(text, "listing")
    )
    return bool(is_known) and len(text.split()) <= _LONGEST_TITLE and not text.endswith(".")


def _moves_a_balance(cells: Cells) -> bool:
    """Such a line is a transaction, whatever the shop is called."""
    sizes = {figure.size for figure in cells.figures.values() if figure.size}
    return bool(cells.date) and Role.BALANCE in cells.figures and len(sizes) == 2


def entries_in(table: Sequence[tuple[str, Cells]]) -> list[Entry]:
    entries: list[Entry] = []
    gaps: list[list[Cells]] = [[]]  # the lines of text before each entry, and after the last
    day, is_open = "", False
    for section, cells in table:
        label = label_of_row(cells.text.text, dated=bool(cells.date)) if cells.text else None
        if label and not _moves_a_balance(cells) and (cells.figures or label is not Label.TOTAL):
            is_open &= label is not Label.CLOSING and bool(cells.figures)
            day = cells.date or day
            continue
        day, is_open = cells.date or day, is_open or bool(cells.date)
        balance = cells.figures.get(Role.BALANCE)
        if cells.amount and day and (is_open or balance):
            entries.append(Entry(day, *cells.amount, balance, section, [cells]))
            gaps.append([])
        elif (cells.text or cells.date) and not (cells.date and cells.figures):
            gaps[-1].append(cells)
    wrapped = wrapped_around([entry.parts[0] for entry in entries], gaps)
    for entry, (before, after) in zip(entries, wrapped, strict=True):
        entry.parts = [*before, *entry.parts, *after]
    return entries
