"""Which columns hold the amount, the balance, the fees and the currency."""

from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from itertools import pairwise

from lib.statements.amounts import read_figure
from lib.statements.balances import explains, movements
from lib.statements.candidates import Candidate, Roles, claim, first_filled
from lib.statements.statement import StatementError
from lib.statements.table import AMOUNT_ROLES, Column, Fees, Role, Table
from lib.statements.vocabulary import (
    fold,
    heading,
    mentions,
    stated_direction,
    unit_of,
    words,
)
from lib.translation import tr


def take_amounts(table: Table, found: Roles) -> None:
    if not _has_amounts(found):
        _admit_local_amount(found)
    if not _has_amounts(found):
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
        originals = [n for n in found[Role.AMOUNT] + found[Role.IGNORE] if _is_original(n, main)]
        home = _home_currency(nearest, main, originals[0]) if originals else None
        if home is None:
            table.columns[Role.CURRENCY] = nearest.cells
        table.currency = home or ""
    table.currency = table.currency or next((unit_of(n.title) for n in found[Role.BALANCE]), "")


def take_received_amounts(table: Table, found: Roles) -> None:
    """With a source and a target amount, money in is the target's: the source is the sender's."""
    columns = {
        role: each.cells
        for role in (Role.AMOUNT, Role.CURRENCY)
        for each in found[Role.IGNORE]
        if mentions(each.title, f"target_{role}") and role in table
    }
    if len(columns) == 2:
        pairs = zip(table[Role.DIRECTION], *columns.values(), strict=True)
        inward = [stated_direction(way) > 0 and all(cells) for way, *cells in pairs]
        for role, cells in columns.items():
            rows = zip(inward, cells, table[role], strict=True)
            table.columns[role] = [target if is_in else source for is_in, target, source in rows]


def _has_amounts(found: Roles) -> bool:
    return any(each.figures for role in AMOUNT_ROLES for each in found[role])


def _admit_local_amount(found: Roles) -> None:
    """Beside a plain amount a "local" one is the shop's. With none, it is the account's."""
    for each in found[Role.IGNORE]:
        if mentions(each.title, "local"):
            role = Role.AMOUNT if each.figures else Role.CURRENCY
            if role in heading(each.title).roles:
                found[role].append(each)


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


def _is_original(other: Candidate, amount: Candidate) -> bool:
    is_amount = other is not amount and Role.AMOUNT in heading(other.title).roles
    return is_amount and mentions(other.title, "original_amount")


def _home_currency(currency: Candidate, amount: Candidate, original: Candidate) -> str | None:
    """That of the rows that were not converted, if the column changes just where rows were."""
    converted, plain = set[str](), set[str]()
    for unit, paid, price in set(zip(currency.cells, amount.cells, original.cells, strict=True)):
        if figure := read_figure(paid):
            before = read_figure(price)
            (converted if before and before.size not in (0, figure.size) else plain).add(unit)
    return min(plain) if converted and len(plain) == 1 and not converted & plain else None


def _complete_pair(found: Roles) -> None:
    """Beside "Receipts", the column filled in its place is the debits, whatever its heading."""
    for known, other in ((Role.DEBIT, Role.CREDIT), (Role.CREDIT, Role.DEBIT)):
        if found[known] and not found[other]:
            in_its_place = partial(_take_turns, found[known][0])
            named = [each for each in found[Role.IGNORE] if other in heading(each.title).roles]
            found[other] = claim(found, in_its_place) or list(filter(in_its_place, named))


def _billing_first(amount: Candidate) -> tuple[bool, bool, int]:
    """Of several amounts, the one in the account's currency, after fees, is what was paid."""
    unit = unit_of(amount.title)
    return not unit, not _is_billed(amount), -sum(map(bool, amount.values)) if unit else 0


def _is_billed(candidate: Candidate) -> bool:
    return any(f" {word} " in f" {fold(candidate.title)} " for word in words("billed"))


def _currency_distance(currency: Candidate, amount: Candidate) -> tuple[bool, float]:
    return _is_billed(currency) != _is_billed(amount), abs(
        currency.position - amount.position - 0.1
    )


def _take_other_currencies(table: Table, amounts: Sequence[Candidate]) -> None:
    """With a column for each currency, a row's amount is in whichever it fills."""
    priced = [
        (_without_zeros(each.cells), unit) for each in amounts if (unit := unit_of(each.title))
    ]
    if len(priced) > 1:
        table.columns[Role.AMOUNT] = first_filled([*(c for c, _ in priced), amounts[0].cells])
        units = [[cell and unit for cell in cells] for cells, unit in priced]
        table.columns[Role.CURRENCY] = first_filled(units)


def _without_zeros(cells: Column) -> Column:
    return [cell if cell.strip("0.,-") else "" for cell in cells]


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
