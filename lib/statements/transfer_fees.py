"""A transfer's fee is spending, so it gets a row of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from lib.statements.amounts import Figure, exact_money
from lib.statements.meanings import comes_in
from lib.statements.merchants import Merchant, without_numbers
from lib.statements.statement import BankId, Statement
from lib.statements.topics import Topic, is_a, said_in
from lib.statements.transfers import Clues, is_cash, is_transfer
from lib.values.money import AmountError, Money
from lib.values.transactions import Kind, Transaction

_Item = TypeVar("_Item")


def with_fees_apart(statement: Statement, fees: Mapping[int, Figure], heading: str) -> Statement:
    """`fees` are by position among the transactions, whose amounts already hold them.

    Only the file's own words decide, so that a file gives the same rows whenever it is read.
    """
    rows, charges = list(statement.transactions), dict[int, Transaction]()
    name = next((word for word in said_in(heading) if is_a(Topic.FEE, word)), "")
    for at, figure in fees.items():
        row = rows[at]
        fee = _priced(figure, row.money.currency)
        if not fee or not _is_own_money(row, statement.types[at], card=statement.card):
            continue
        moved = row.money.minor + (fee.minor if comes_in(row) else -fee.minor)
        if moved > 0:
            rows[at] = replace(row, money=Money(moved, fee.currency))
            charges[at] = Transaction(
                row.date,
                Kind.EXPENSE,
                fee,
                merchant=name,
                note=row.original,
                account=row.account,
                original=heading,
                could_be=row.could_be,
            )
    if not charges:
        return statement
    return replace(
        statement,
        transactions=_with(rows, charges),
        types=_with(statement.types, dict.fromkeys(charges, "")),
        codes=_with(statement.codes, dict.fromkeys(charges, "")),
        bank_ids=_with(statement.bank_ids, dict.fromkeys(charges, BankId())),
    )


def _priced(fee: Figure, currency: str) -> Money | None:
    try:
        return exact_money(fee.size, currency)
    except AmountError:
        return None


def _is_own_money(row: Transaction, type_: str, *, card: bool) -> bool:
    [text] = without_numbers([f"{row.merchant} {row.original}"])
    clues = Clues(text, type_, row.category, Merchant(""), comes_in(row), card)
    return row.kind is Kind.TRANSFER or is_cash(clues) or is_transfer(clues)


def _with(items: Sequence[_Item], following: Mapping[int, _Item]) -> tuple[_Item, ...]:
    joined = []
    for at, item in enumerate(items):
        joined += [item, following[at]] if at in following else [item]
    return tuple(joined)
