"""Transactions from columns, a column at a time: several times faster than row by row."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import fields
from decimal import Decimal
from functools import cache
from itertools import compress, repeat
from typing import TypeVar

from lib.money import AmountError, Money
from lib.statements.amounts import exact_money
from lib.statements.conventions import Setting
from lib.statements.rows import unreadable
from lib.transactions import Transaction

_Cell = TypeVar("_Cell", bound=Hashable)
_Value = TypeVar("_Value")


def map_distinct(function: Callable[[_Cell], _Value], cells: Sequence[_Cell]) -> list[_Value]:
    values = {cell: function(cell) for cell in set(cells)}
    return list(map(values.__getitem__, cells))


def price(
    sizes: Iterable[Decimal | None], units: Iterable[str], setting: Setting
) -> list[Money | str | None]:
    """For each row that has a size, its money, or the reason why it has none."""

    @cache
    def money(size: Decimal | None, unit: str) -> Money | str | None:
        if size is None:
            return None
        if not (currency := setting.currency_of(unit)):
            return unreadable("currency", unit)
        try:
            return exact_money(size, currency)
        except AmountError as error:
            return str(error)

    return list(map(money, sizes, units))


def assemble(
    columns: Mapping[str, Iterable[object]], kept: Sequence[bool]
) -> tuple[Transaction, ...]:
    """The kept rows, from columns by field name. Other fields get their defaults."""
    rows = tuple(map(object.__new__, repeat(Transaction, sum(kept))))
    for field in fields(Transaction):
        given = field.name in columns
        values = compress(columns[field.name], kept) if given else repeat(field.default)
        # What a frozen dataclass's __init__ does, without a Python call for each row.
        deque(map(getattr(Transaction, field.name).__set__, rows, values), maxlen=0)
    return rows
