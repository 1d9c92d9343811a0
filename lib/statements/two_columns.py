"""A column of debits and one of credits, as one of signed amounts."""

from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from functools import cache

from lib.statements.amounts import Figure
from lib.statements.table import Column, Role, Table


def merge_debits_and_credits(table: Table, figures: Mapping[str, Figure]) -> list[Figure | None]:
    """One signed figure a row. A sign unlike the rest of its column's marks a reversal."""
    debit_side = 1 if _mostly_negative(table[Role.DEBIT], figures) else -1
    credit_side = -1 if debit_side < 0 and _mostly_negative(table[Role.CREDIT], figures) else 1

    @cache
    def merged(debit: str, credit: str) -> Figure | None:
        total, unit, filled = Decimal(), "", False
        for cell, side in ((debit, debit_side), (credit, credit_side)):
            if figure := figures.get(cell):
                total += figure.size if (figure.sign or 1) == side else -figure.size
                unit, filled = unit or figure.unit, True
            elif cell.strip("-"):
                return None
        return Figure(abs(total), -1 if total < 0 else 1, unit=unit) if filled else None

    return list(map(merged, table[Role.DEBIT], table[Role.CREDIT]))


def _mostly_negative(cells: Column, figures: Mapping[str, Figure]) -> bool:
    signs = Counter(
        figure.sign < 0 for figure in map(figures.get, {*cells}) if figure and figure.size
    )
    return signs[True] > signs[False]
