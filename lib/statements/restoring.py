"""The table of an Outlay export as the transactions that were exported."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from itertools import compress

from lib.statements.assembly import assemble, could_be, map_distinct, price
from lib.statements.conventions import Setting, read_days, read_numbers
from lib.statements.doubts import Doubts
from lib.statements.native import DIRECTIONS
from lib.statements.rows import NO_SHARES, unreadable
from lib.statements.share_cells import read_shares
from lib.statements.statement import Problem, StatedBalance, Statement
from lib.statements.table import Role, Table
from lib.translation import tr
from lib.values import identities
from lib.values.money import AmountError, Money, is_currency_code
from lib.values.transactions import Kind

_KINDS = {kind.value: kind for kind in Kind}
_TEXTS = (Role.CATEGORY, Role.NOTE, Role.ACCOUNT, Role.PAYER, Role.ORIGINAL, Role.OTHER_ACCOUNT)
_INWARD = {word: inward for inward, word in DIRECTIONS.items()}
_HOME = re.compile(r"\s*([0-9]+(?:\.[0-9]+)?) ([A-Z]{3})\s*")


def _home_amount(cell: str) -> Money | None:
    written = _HOME.fullmatch(cell)
    if not written or not is_currency_code(written[2]):
        return None
    try:
        return Money.of(Decimal(written[1]), written[2])
    except AmountError:
        return None


def _balances(table: Table, days: Sequence[date | None]) -> Iterator[StatedBalance]:
    for names, cells in ((Role.ACCOUNT, Role.BALANCE), (Role.OTHER_ACCOUNT, Role.OTHER_BALANCE)):
        for name, day, cell in zip(table[names], days, table[cells], strict=True):
            if cell and day and (money := _home_amount(cell.strip("()"))):
                yield StatedBalance(name, day, -money if cell.startswith("(") else money)


def _mirrored(table: Table, kept: Sequence[bool]) -> Iterator[int | None]:
    """Until the rows have ids, a row is named by its place among them."""
    named = enumerate(compress(table[Role.IDENTITY], kept)) if any(table[Role.MIRRORS]) else ()
    places = {identity: place for place, identity in named if identity}
    return map(places.get, table[Role.MIRRORS])


def read_native_table(table: Table, setting: Setting, doubts: Doubts) -> Statement:
    figures = read_numbers(table, setting, doubts)
    days = read_days(table, figures, setting, doubts)
    kinds = map_distinct(lambda cell: _KINDS.get(cell.lower()), table[Role.KIND])
    sizes = {cell: figure.size for cell, figure in figures.items() if figure.value >= 0}
    moneys = price(list(map(sizes.get, table[Role.AMOUNT])), table[Role.CURRENCY], setting)
    homes = map_distinct(_home_amount, table[Role.HOME])
    shares = [
        read_shares(paid, cost, money.currency)
        if (paid or cost) and isinstance(money, Money)
        else ()
        for paid, cost, money in zip(table[Role.PAID_BY], table[Role.SHARES], moneys, strict=True)
    ]

    reasons = {problem.line: problem.reason for problem in table.problems}
    for row, (line, day, kind, money) in enumerate(
        zip(table.lines, days, kinds, moneys, strict=True)
    ):
        if not day:
            reasons.setdefault(line, unreadable(Role.DATE, table[Role.DATE][row]))
        elif not kind:
            reasons.setdefault(line, unreadable(Role.KIND, table[Role.KIND][row]))
        elif not money:
            reasons.setdefault(line, unreadable(Role.AMOUNT, table[Role.AMOUNT][row]))
        elif isinstance(money, str):
            reasons.setdefault(line, money)
        elif not homes[row] and table[Role.HOME][row].strip():
            reasons.setdefault(line, unreadable(Role.HOME, table[Role.HOME][row]))
        elif shares[row] is None:
            reasons.setdefault(line, tr(NO_SHARES))

    kept = [line not in reasons for line in table.lines]
    columns: dict[str, Iterable[object]] = {
        "date": days,
        "kind": kinds,
        "money": moneys,
        "stated": homes,
        "identity": map(identities.read, table[Role.IDENTITY]),
        "could_be": map_distinct(could_be, table[Role.CURRENCY]),
        "inward": map(_INWARD.get, table[Role.DIRECTION]),
        "mirrors": _mirrored(table, kept),
        "shares": shares,
        "merchant": table[Role.PAYEE],
        "tags": map_distinct(lambda cell: tuple(cell.split()), table[Role.TAGS]),
        **{role.value: table[role] for role in _TEXTS},
    }
    transactions = assemble(columns, kept)
    problems = tuple(Problem(*problem) for problem in sorted(reasons.items()))
    balances = sorted(_balances(table, days), key=lambda each: each.date)
    return Statement(transactions, problems, native=True, balances=balances)
