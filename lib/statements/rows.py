"""Tell a bank's transactions from its other rows, and say why a row can't be read."""

import re
from datetime import date
from functools import cache

from lib.statements.amounts import Figure
from lib.statements.table import AMOUNT_ROLES, Role, Table
from lib.statements.vocabulary import fold, mentions, words

_STARTS_WITH_DATE = re.compile(r"\W?\d{1,4}[-/.]\w{1,3}[-/.]\d")
_LONGEST_QUOTE = 40
_START = 3


def unreadable(what: str, cell: str) -> str:
    if not cell:
        return f"it has no {what}"
    shown = cell if len(cell) <= _LONGEST_QUOTE else f"{cell[:_LONGEST_QUOTE]}…"
    return f"“{shown}” is not a valid {what}"


@cache
def _balance_starts() -> frozenset[str]:
    return frozenset(phrase[:_START] for phrase in words("balance_line"))


def _is_balance_line(text: str) -> bool:
    start = text[:_START].lower()
    if start.isascii() and start not in _balance_starts():  # spares folding every description
        return False
    rest = (word for word in fold(text).split() if word not in words("balance_filler"))
    return " ".join(rest) in words("balance_line")


def moved_no_money(table: Table) -> set[int]:
    """The positions of pending and cancelled rows, and of balance lines."""

    def is_unsettled(cell: str) -> bool:
        return not cell[:1].isdigit() and fold(cell) in words("unsettled")

    found: set[int] = set()
    for roles, test in (
        ((Role.STATUS, Role.DATE, Role.OTHER_DATE), is_unsettled),
        ((Role.DESCRIPTION, Role.PAYEE, Role.TYPE), _is_balance_line),
    ):
        for column in (table[role] for role in roles if role in table):
            if cells := set(filter(test, set(column))):
                found.update(row for row, cell in enumerate(column) if cell in cells)
    return found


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
