"""Tell a bank's transactions from its other rows, and say why a row can't be read."""

import re
from collections.abc import Sequence
from datetime import date

from lib.statements.amounts import Figure
from lib.statements.table import AMOUNT_ROLES, Column, Role, Table
from lib.statements.vocabulary import fold, mentions, words
from lib.translation import tr, translatable

_STARTS_WITH_DATE = re.compile(r"\W?\d{1,4}[-/.]\w{1,3}[-/.]\d")
_LONGEST_QUOTE = 40
NO_SHARES = translatable("it doesn't say who paid and whose cost it is")
_MISSING = {
    Role.DATE: translatable("it has no date"),
    Role.AMOUNT: translatable("it has no amount"),
    Role.KIND: translatable("it has no kind"),
}
_INVALID = {
    Role.DATE: translatable("“{cell}” is not a valid date"),
    Role.AMOUNT: translatable("“{cell}” is not a valid amount"),
    Role.KIND: translatable("“{cell}” is not a valid kind"),
    Role.CURRENCY: translatable("“{cell}” is not a valid currency"),
    Role.HOME: translatable("“{cell}” is not a valid home amount"),
}


def unreadable(role: Role, cell: str) -> str:
    if not cell:
        return tr(_MISSING[role])
    shown = cell if len(cell) <= _LONGEST_QUOTE else f"{cell[:_LONGEST_QUOTE]}…"
    return tr(_INVALID[role]).format(cell=shown)


def _balance_lines(cells: Column) -> set[str]:
    # Folding every description in full would be slow.
    openers = {phrase.split()[0] for phrase in words("balance_line")}
    first_words = {cell: cell.partition(" ")[0] for cell in cells}
    likely = {word for word in {*first_words.values()} if fold(word).partition(" ")[0] in openers}
    return {cell for cell, word in first_words.items() if word in likely and is_balance_line(cell)}


def is_balance_line(text: str) -> bool:
    rest = [word for word in fold(text).split() if word not in words("balance_filler")]
    qualified = " ".join(word for word in rest if word not in words("balance_qualifier"))
    return not words("balance_line").isdisjoint((fold(text), " ".join(rest), qualified))


def unsettled(cells: Column) -> set[str]:
    wordy = (cell for cell in set(cells) if not cell[:1].isdigit())
    return {cell for cell in wordy if fold(cell) in words("unsettled")}


def _failed(cells: Column) -> set[str]:
    return {cell for cell in set(cells) if mentions(cell, "failed")}


def _holds(cells: Column) -> set[str]:
    return {cell for cell in set(cells) if mentions(cell, "hold")}


def _marked_pending(cells: Column) -> set[str]:
    first_words = {cell: cell.partition(" ")[0] for cell in cells}
    marks = {word for word in {*first_words.values()} if fold(word) in words("pending_mark")}
    return {cell for cell, word in first_words.items() if word in marks}


def moved_no_money(table: Table) -> set[int]:
    """The positions of pending and cancelled rows, of holds, and of balance lines."""
    found = set(table.idle)
    for roles, select in (
        ((Role.STATUS, Role.DATE, Role.OTHER_DATE), unsettled),
        ((Role.STATUS,), _failed),
        ((Role.TYPE,), _holds),
        ((Role.DESCRIPTION,), _marked_pending),
        ((Role.DESCRIPTION, Role.PAYEE, Role.TYPE), _balance_lines),
    ):
        for column in (table[role] for role in roles if role in table):
            found.update(rows_of(column, select(column)))
    noted = rows_of(table[Role.NOTE], _balance_lines(table[Role.NOTE]))
    found.update(row for row in noted if not table[Role.DESCRIPTION][row] + table[Role.PAYEE][row])
    return found


def rows_of(column: Column, cells: set[str]) -> list[int]:
    return [row for row, cell in enumerate(column) if cell in cells] if cells else []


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
        return None if only_balance else unreadable(Role.AMOUNT, amount)
    if not _STARTS_WITH_DATE.match(written):
        if any(mentions(cell, "total") for cell in cells.values()):
            return None
        if not figure and not re.search(r"\d[.,]\d\d\b(?![.,])", amount) and table.grouped:
            return None
    return unreadable(Role.DATE, written)
