"""Which columns hold the amount, the balance, the fees and the currency."""

from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from itertools import pairwise

from lib.statements.amounts import read_figure
from lib.statements.balances import explains, movements
from lib.statements.candidates import Candidate, Roles, claim, first_filled
from lib.statements.statement import StatementError
from lib.statements.table import AMOUNT_ROLES, Fees, Role, Table
from lib.statements.vocabulary import (
    fold,
    heading,
    mentions,
    unit_of,
    words,
)
from lib.translation import tr


def take_amounts(table: Table, found: Roles) -> None:
    if not any(each.figures for role in AMOUNT_ROLES for each in found[role]):
        _guess_amounts(found)
    else:
        table.signed = bool(found[Role.DEBIT] or found[Role.CREDIT])
        _complete_pair(found)
    amounts = sorted((each for each in found[Role.AMOUNT] if each.figures), key=_billing_first)
    amounts = [each for each in amounts if any(each.values)] or amounts
    pair = {role: found[role][0] for role in (Role.DEBIT, Role.CREDIT) if found[role]}
    if any(any(each.values) for each in pair.values()):
        amounts = [each for each in amounts if any(each.values)]
    if amounts and (len(pair) < 2 or amounts[0].has_negatives or unit_of(amounts[0].title)):
        table.signed = False
        main = amounts[0]
        table.columns[Role.AMOUNT] = main.cells
        _take_other_currencies(table, amounts)
    else:
        main = min(pair.values(), key=lambda each: not each.figures)
        table.columns |= {role: each.cells for role, each in pair.items()}
    table.columns |= {
        role: found[role][0].cells for role in (Role.BALANCE, Role.FEE) if found[role]
    }

    if found[Role.FEE]:
        table.fees = _fees(main, found[Role.FEE][0])
        table.fee_heading = found[Role.FEE][0].title
    table.currency = unit_of(main.title)
    others = [each for each in found[Role.AMOUNT] if each is not main and _is_billed(main)]
    currencies = [n for n in found[Role.CURRENCY] if not _belongs_to_another(n, main, others)]
    if currencies and not table.currency:
        nearest = min(currencies, key=lambda each: _currency_distance(each, main))
        table.columns[Role.CURRENCY] = nearest.cells
    table.currency = table.currency or next((unit_of(n.title) for n in found[Role.BALANCE]), "")


def _fees(amount: Candidate, fee: Candidate) -> Fees:
    if mentions(amount.title, "without_fees"):
        return Fees.APART_FROM_PAYMENTS
    holds_them = _is_billed(amount) or mentions(f"{amount.title} {fee.title}", "with_fees")
    return Fees.APART if heading(fee.title).exact and not holds_them else Fees.INCLUDED


def _belongs_to_another(
    currency: Candidate, amount: Candidate, others: Sequence[Candidate]
) -> bool:
    """ "Transaction currency" is that of "Transaction amount", and not of "Billing amount"."""
    own = set(fold(currency.title).split()) - set(fold(amount.title).split())
    return any(own.intersection(fold(other.title).split()) for other in others)


def _complete_pair(found: Roles) -> None:
    """Beside "Receipts", the column filled in its place is the debits, whatever its heading."""
    for known, other in ((Role.DEBIT, Role.CREDIT), (Role.CREDIT, Role.DEBIT)):
        if found[known] and not found[other]:
            found[other] = claim(found, partial(_take_turns, found[known][0]))


def _billing_first(amount: Candidate) -> tuple[bool, bool]:
    """Of several amounts, the one in the account's currency, after fees, is what was paid."""
    return not unit_of(amount.title), not _is_billed(amount)


def _is_billed(candidate: Candidate) -> bool:
    return any(f" {word} " in f" {fold(candidate.title)} " for word in words("billed"))


def _currency_distance(currency: Candidate, amount: Candidate) -> tuple[bool, float]:
    return _is_billed(currency) != _is_billed(amount), abs(
        currency.position - amount.position - 0.1
    )


def _take_other_currencies(table: Table, amounts: Sequence[Candidate]) -> None:
    """With a column for each currency, a row's amount is in whichever it fills."""
    priced = [(each.cells, unit) for each in amounts if (unit := unit_of(each.title))]
    if len(priced) > 1:
        table.columns[Role.AMOUNT] = first_filled([cells for cells, _ in priced])
        units = [[cell and unit for cell in cells] for cells, unit in priced]
        table.columns[Role.CURRENCY] = first_filled(units)


def _guess_amounts(found: Roles) -> None:
    """With no heading to go by: the column, or pair of columns, that a balance follows."""
    numbers = claim(found, lambda each: each.mostly(read_figure))
    priced = [n for n in numbers if any(f.mark or f.sign or f.unit for f in n.figures)]
    numbers = priced or [n for n in numbers if all(len(cell) < 8 for cell in n.filled)]
    numbers = [n for n in numbers if any(n.values)] or numbers
    options = [pair for pair in pairwise(numbers) if _take_turns(*pair)] + [(n,) for n in numbers]
    if not options:
        raise StatementError(tr("I found no column of amounts in this file."))

    def balance_of(option: Sequence[Candidate]) -> list[Candidate]:
        rows = zip(*(number.values for number in option), strict=True)
        sizes = [sum(filter(None, row), Decimal()) for row in rows]
        others = [n for n in found[Role.BALANCE] + numbers if n not in option]
        return [n for n in others if explains(sizes, movements(sizes, n.values))]

    def merit(option: Sequence[Candidate]) -> tuple[bool, ...]:
        complete = sum(len(n.figures) for n in option) * 5 >= len(option[0].sample) * 4
        return bool(balance_of(option)), complete, len(option) == 2, option[0].has_negatives

    best = max(options, key=merit)
    found[Role.BALANCE] = balance_of(best)
    for role in AMOUNT_ROLES:
        found[role] = []
    roles = [Role.DEBIT, Role.CREDIT] if len(best) == 2 else [Role.AMOUNT]
    for role, number in zip(roles, best, strict=True):
        found[role] = [number]


def _take_turns(left: Candidate, right: Candidate) -> bool:
    rows = list(zip(left.values, right.values, strict=True))
    adjacent = abs(left.position - right.position) == 1
    return adjacent and not any(map(all, rows)) and any(left.values) and any(right.values)
