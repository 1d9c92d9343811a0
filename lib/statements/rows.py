"""Tell a bank's transactions from its other rows, and say why a row can't be read."""

import re
from collections.abc import Sequence
from datetime import date
from functools import cache

from lib.statements.amounts import Figure
from lib.statements.table import AMOUNT_ROLES, Column, Role, Table
from lib.statements.vocabulary import fold, mentions, words

_STARTS_WITH_DATE = re.compile(r"\W?\d{1,4}[-/.]\w{1,3}[-/.]\d")
_LONGEST_QUOTE = 40
_START = 5


def unreadable(what: str, cell: str) -> str:
    if not cell:
        return f"it has no {what}"
    shown = cell if len(cell) <= _LONGEST_QUOTE else f"{cell[:_LONGEST_QUOTE]}…"
    return f"“{shown}” is not a valid {what}"


@cache
def _balance_starts() -> frozenset[str]:
    return frozenset(phrase[:_START].strip() for phrase in words("balance_line"))


def _balance_lines(cells: Column) -> set[str]:
    # Folding every description in full would be slow.
    starts = {cell[:_START] for cell in cells}
    likely = tuple(start for start in starts if fold(start) in _balance_starts())
    suspects = {cell for cell in cells if cell.startswith(likely)} if likely else set()
    return set(filter(is_balance_line, suspects))


def is_balance_line(text: str) -> bool:
    rest = (word for word in fold(text).split() if word not in words("balance_filler"))
    return " ".join(rest) in words("balance_line")


def _unsettled(cells: Column) -> set[str]:
    wordy = (cell for cell in set(cells) if not cell[:1].isdigit())
    return {cell for cell in wordy if fold(cell) in words("unsettled")}


def _holds(cells: Column) -> set[str]:
    return {cell for cell in set(cells) if mentions(cell, "hold")}


def moved_no_money(table: Table) -> set[int]:
    """The positions of pending and cancelled rows, of holds, and of balance lines."""
    found = set(table.idle)
    for roles, select in (
        ((Role.STATUS, Role.DATE, Role.OTHER_DATE), _unsettled),
        ((Role.TYPE,), _holds),
        ((Role.DESCRIPTION, Role.PAYEE, Role.TYPE), _balance_lines),
    ):
        for column in (table[role] for role in roles if role in table):
            if cells := select(column):
                found.update(row for row, cell in enumerate(column) if cell in cells)
    return found


def is_total(table: Table, figures: Sequence[Figure | None]) -> bool:
    """Whether the last row is a dated total. A shop may be called Total, so it must add up."""
    if not figures or not figures[-1] or fold(table[Role.DESCRIPTION][-1]) not in words("total"):
        return False
    others = [figure.value for figure in figures[:-1] if figure]
    return len(others) > 1 and sum(others) == figures[-1].value


def is_continuation(table: Table, row: int) -> bool:
    """Whether the row holds nothing but more of the description above it."""
    filled = {role for role, column in table.columns.items() if column[row]}
    return filled == {Role.DESCRIPTION}


def fault(table: Table, row: int, day: date | None, figure: Figure | None) -> str | None:
    """Why a row with no date or no amount can't be read; None for a title, a total or a footer."""
    cells = {role: column[row] for role, column in table.columns.items()}
    amount = " ".join(filter(None, map(cells.get, AMOUNT_ROLES)))
    written = cells.get(Role.DATE, "")
    if day:
        only_balance = not amount and cells.get(Role.BALANCE) and not cells.get(Role.DESCRIPTION)
        return None if only_balance else unreadable("amount", amount)
    if not _STARTS_WITH_DATE.match(written):
        if any(mentions(cell, "total") for cell in cells.values()):
            return None
        if not figure and not re.search(r"\d[.,]\d\d\b(?![.,])", amount) and table.grouped:
            return None
    return unreadable("date", written)
