"""Read a table's dates, amounts and currencies by the conventions that the whole of it shows."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain

from lib.names import ChatNames
from lib.statements.amounts import Figure, possible_marks, read_figures, with_mark
from lib.statements.date_order import likely_orders, valid_orders
from lib.statements.dates import DAY_FIRST, MONTH_FIRST, read_dates
from lib.statements.doubts import Doubts
from lib.statements.statement import Doubt
from lib.statements.table import AMOUNT_ROLES, Column, Role, Table
from lib.statements.vocabulary import currencies_of, fold, locales

_BALANCE_ROWS = 2000


@dataclass(frozen=True, slots=True)
class Setting:
    """What is known of the user."""

    currency: str
    today: date | None
    names: ChatNames | None = None
    local: str = ""  # what a shared symbol stands for in this file, if that is known

    def currency_of(self, unit: str) -> str | None:
        options = currencies_of(unit) if unit else (self.currency,)
        preferred = (code for code in (self.local, self.currency) if code in options)
        return next(chain(preferred, options), None)


def localised(setting: Setting, table: Table, units: Iterable[str], doubts: Doubts) -> Setting:
    """Whose "kr" it is: that of the headings' language, or the user's, or else as they answer."""
    local = dict(map(str.split, locales("local_currencies"))).get(table.language, "")
    for unit in units:
        options = currencies_of(unit)
        if fold(unit) in locales("open_symbols") and not {local, setting.currency} & {*options}:
            local = doubts.settle(Doubt.CURRENCY, options)
    return replace(setting, local=local)


def read_numbers(
    table: Table, setting: Setting, doubts: Doubts, more: Iterable[str] = ()
) -> dict[str, Figure]:
    """The figure in each distinct cell of amounts and fees, in `balance_cells` and in `more`."""
    amounts = (table[role] for role in AMOUNT_ROLES if role in table)
    figures = read_figures(chain(*amounts, table[Role.FEE], more))
    figures |= read_figures(balance_cells(table, figures.values()))
    if not table.grouped or not any(figure.doubtful for figure in figures.values()):
        return figures
    currencies = filter(None, map(setting.currency_of, _units(table, figures) or {""}))
    marks = possible_marks(figures.values(), currencies)
    return with_mark(figures, doubts.settle(Doubt.DECIMAL_MARK, marks))


def balance_cells(table: Table, figures: Iterable[Figure | None]) -> Column:
    """Enough balances to check the signs by; all of them if the amounts have no signs."""
    signed = table.signed or any(figure and figure.sign for figure in figures)
    return table.columns.get(Role.BALANCE, ())[: _BALANCE_ROWS if signed else None]


def read_days(
    table: Table, figures: dict[str, Figure], setting: Setting, doubts: Doubts
) -> list[date | None]:
    readings = read_dates(chain(table[Role.DATE], table[Role.OTHER_DATE]))
    orders = valid_orders(readings)
    if len(orders) > 1 and not doubts.remembered(Doubt.DATE_ORDER, orders):
        home = _home_order(table, figures, setting)
        orders = likely_orders(orders, table, readings, setting.today, home)
    order = doubts.settle(Doubt.DATE_ORDER, orders)
    days = {cell: each.get(order) for cell, each in readings.items()}
    return list(map(days.get, table[Role.DATE]))


def _units(table: Table, figures: dict[str, Figure]) -> set[str]:
    return {table.currency, *table[Role.CURRENCY], *(f.unit for f in figures.values())} - {""}


def _home_order(table: Table, figures: dict[str, Figure], setting: Setting) -> str:
    """The date order where the file seems to come from, or the empty string."""
    if table.foreign_headings or any(figure.mark == "," for figure in figures.values()):
        return DAY_FIRST
    if table.native:  # it was saved by the user's spreadsheet, whatever its currencies
        return ""
    units = _units(table, figures)
    currencies = set(map(setting.currency_of, units or {""}))
    if currencies == {"USD"}:  # also the currency of users who have set none
        return MONTH_FIRST if "USD" in units else ""
    return "" if currencies & {"USD", *locales("either_order")} else DAY_FIRST
