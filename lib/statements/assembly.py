"""Transactions from columns, fast enough for a quarter of a million rows."""

import gc
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import fields
from decimal import Decimal
from functools import cache, partial
from itertools import compress, repeat, starmap
from operator import attrgetter
from typing import TypeVar

from lib.statements.amounts import exact_money
from lib.statements.conventions import Setting
from lib.statements.rows import unreadable
from lib.statements.table import Role
from lib.statements.vocabulary import currencies_of
from lib.values.money import AmountError, Money
from lib.values.transactions import ANY_CURRENCY, LONGEST_TEXTS, Transaction, capped

_Cell = TypeVar("_Cell", bound=Hashable)
_Value = TypeVar("_Value")


@contextmanager
def collector_paused() -> Iterator[None]:
    """Rows hold no cycles, yet looking for some among them takes a third of a large file's time."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def map_distinct(function: Callable[[_Cell], _Value], cells: Sequence[_Cell]) -> list[_Value]:
    values = {cell: function(cell) for cell in set(cells)}
    return list(map(values.__getitem__, cells))


def price(
    sizes: Sequence[Decimal | None], units: Sequence[str], setting: Setting
) -> list[Money | str | None]:
    """For each row that has a size, its money, or the reason why it has none."""
    currencies = {unit: setting.currency_of(unit) for unit in set(units)}

    def money(unit: str, size: Decimal | None) -> Money | str | None:
        if size is None:
            return None
        if not (currency := currencies[unit]):
            return unreadable(Role.CURRENCY, unit)
        try:
            return exact_money(size, currency)
        except AmountError as error:
            return str(error)

    if len(currencies) == 1:
        return map_distinct(partial(money, units[0]), sizes)
    return list(map(cache(money), units, sizes))


def could_be(unit: str) -> tuple[str, ...]:
    """For `Transaction.could_be`, from the currency as a file writes it."""
    if not unit:
        return ANY_CURRENCY
    return options if len(options := currencies_of(unit)) > 1 else ()


def all_capped(rows: Sequence[Transaction]) -> Sequence[Transaction]:
    """The same sequence if no text in it is too long."""
    fit = all(
        max(map(len, map(attrgetter(name), rows)), default=0) <= longest
        for name, longest in LONGEST_TEXTS.items()
    )
    if fit and all(row.tags == capped(row).tags for row in {r.tags: r for r in rows}.values()):
        return rows
    return tuple(map(capped, rows))


def assemble(
    columns: Mapping[str, Iterable[object]], kept: Sequence[bool]
) -> tuple[Transaction, ...]:
    """The kept rows, from columns by field name. Other fields get their defaults."""
    values = (columns.get(field.name, repeat(field.default)) for field in fields(Transaction))
    return tuple(starmap(Transaction, compress(zip(*values, strict=False), kept)))


def with_columns(
    rows: Sequence[Transaction], columns: Mapping[str, Iterable[object]]
) -> tuple[Transaction, ...]:
    """Copies of the rows, with these values for some of their fields."""
    own = {field.name: map(attrgetter(field.name), rows) for field in fields(Transaction)}
    return assemble({**own, **columns}, [True] * len(rows))
