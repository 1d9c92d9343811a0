"""A column of fees: part of what was paid, unless the amounts hold it already."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from lib.statements.amounts import Figure
from lib.statements.balances import Values, movements
from lib.statements.table import AMOUNT_ROLES, Fees, Role, Table


def fees_of(table: Table, numbers: Mapping[str, Figure]) -> dict[int, Figure]:
    """By row. An amount that can't be read must not pass for its fee alone."""
    amounts = [table[role] for role in AMOUNT_ROLES if role in table]
    return {
        row: numbers[cell]
        for row, cell in enumerate(table.columns.get(Role.FEE, ()))
        if cell in numbers
        and numbers[cell].size
        and all(each[row] in numbers or not each[row].strip("-") for each in amounts)
    }


def fold_in(
    fees: Mapping[int, Figure], figures: list[Figure | None], balances: Values
) -> Mapping[int, Figure]:
    """Change the figures that are only a fee, or that the balance shows to leave theirs out.

    Gives the fees of which that tells nothing.
    """
    totals: dict[int, Decimal] = {}
    for row, fee in fees.items():
        if (figure := figures[row]) and figure.size:
            totals[row] = figure.value - fee.size
        else:
            figures[row] = Figure(fee.size, -1, unit=fee.unit)
    values = values_of(figures, balances) if totals else []
    with_fees = [totals.get(row, value) for row, value in enumerate(values)]
    steps = dict(enumerate(movements(with_fees, balances[: len(values)])))
    if any(steps.get(row) == total for row, total in totals.items()):
        for row, total in totals.items():
            unit = (figures[row] or fees[row]).unit
            figures[row] = Figure(abs(total), -(total < 0), unit=unit)
        return {}
    steps = dict(enumerate(movements(values, balances[: len(values)])))
    held = any((step := steps.get(row)) and abs(step) == abs(values[row] or 0) for row in totals)
    return {} if held else {row: fees[row] for row in totals}


def sizes_with(
    fees: Mapping[int, Figure],
    figures: Sequence[Figure | None],
    directions: Sequence[int],
    rule: Fees,
) -> list[Decimal | None]:
    sizes = [figure.size if figure else None for figure in figures]
    for row, fee in fees.items():
        apart = rule is Fees.APART or (rule is Fees.APART_FROM_PAYMENTS and directions[row] < 0)
        if apart and (size := sizes[row]) and size > directions[row] * fee.size:
            sizes[row] = size - directions[row] * fee.size
    return sizes


def values_of(figures: Sequence[Figure | None], balances: Values) -> Values:
    """As far as there are balances."""
    return [figure.value if figure else None for figure in figures[: len(balances)]]
