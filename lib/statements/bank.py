"""A bank's table as transactions."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from functools import cache
from itertools import compress
from operator import not_

from lib.statements.accounts import account_name
from lib.statements.amounts import Figure
from lib.statements.assembly import assemble, could_be, map_distinct, price
from lib.statements.balances import Values, explains, movements
from lib.statements.conventions import Setting, balance_cells, read_days, read_numbers
from lib.statements.doubts import Doubts
from lib.statements.rows import fault, is_balance_line, is_continuation, is_total, moved_no_money
from lib.statements.signs import Directions, Figures, merge_debits_and_credits
from lib.statements.stated_balances import Step, running_balances
from lib.statements.statement import BankId, Problem, Statement
from lib.statements.table import Column, Role, Table
from lib.statements.vocabulary import fold, mentions, words
from lib.values.money import Money
from lib.values.transactions import Kind, Transaction

# How budgeting apps name the other side of a move between one's own accounts.
_OWN_ACCOUNT = "Transfer : "
_SAMPLE_ROWS = 1000
_LONGEST_DESCRIPTION = 2000
_NO_DIRECTION = "it doesn't say whether the money came in or went out"


def read_bank_table(table: Table, setting: Setting, doubts: Doubts) -> Statement:
    numbers = read_numbers(table, setting, doubts)
    days = read_days(table, numbers, setting, doubts)
    if Role.DEBIT in table or Role.CREDIT in table:
        figures = merge_debits_and_credits(table, numbers)
    else:
        figures = list(map(numbers.get, table[Role.AMOUNT]))
    balances = [numbers[c].value if c in numbers else None for c in balance_cells(table, figures)]
    _add_fees(table, numbers, figures, balances)
    descriptions, problems, skipped = _sift(table, days, figures)

    inference = Directions(table, figures, balances, doubts)
    directions = inference.infer()
    merchants, notes, originals = _texts(table, descriptions, directions)
    sizes = _sizes(table, numbers, figures, directions)
    units = _units(table, numbers, figures)
    moneys = price(sizes, units, setting)
    kept = [
        type(money) is Money and way != 0 for money, way in zip(moneys, directions, strict=True)
    ]
    problems += (
        Problem(line, money if isinstance(money, str) else _NO_DIRECTION)
        for line, money in compress(zip(table.lines, moneys, strict=True), map(not_, kept))
        if money
    )
    others = _other_accounts(table, directions)
    kinds = _kinds(table, directions, others)
    accounts = _accounts(table, directions, inference.card)
    columns: dict[str, Iterable[object]] = {
        "date": days,
        "kind": kinds,
        "money": moneys,
        "could_be": map_distinct(could_be, units),
        "merchant": merchants,
        "category": table[Role.CATEGORY],
        "note": notes,
        "tags": map_distinct(_tags, table[Role.TAGS]),
        "account": accounts,
        "other_account": others,
        "inward": (
            way > 0 if kind is Kind.TRANSFER else None
            for kind, way in zip(kinds, directions, strict=True)
        ),
        "original": originals,
    }
    transactions = assemble(columns, kept)
    card = inference.card or (not balances and _is_paid_off(transactions))

    def steps() -> Iterator[Step]:
        for row, (cell, day, money) in enumerate(
            zip(table[Role.BALANCE], days, moneys, strict=True)
        ):
            balance = numbers[cell].value if cell in numbers else None
            if day and isinstance(money, Money):
                moved = directions[row] * money.amount
                yield Step(accounts[row], money.currency, day, moved, balance)
            elif day and is_balance_line(originals[row]):
                currency = setting.currency_of(units[row]) or ""
                yield Step(accounts[row], currency, day, Decimal(), balance)

    return Statement(
        transactions,
        tuple(sorted(problems, key=lambda problem: problem.line)),
        card=card,
        balances=running_balances(steps(), card=card) if balances else table.balances,
        bank_ids=tuple(compress(_bank_ids(table), kept)),
        skipped=skipped,
        unbalanced=_unbalanced(table, figures, balances),
    )


def _units(table: Table, numbers: Mapping[str, Figure], figures: Figures) -> Column:
    """Each row's currency as written: a code in its amount counts most, a symbol there least."""
    stated = map_distinct(lambda cell: cell or table.currency, table[Role.CURRENCY])
    if not any(figure.unit for figure in numbers.values()):
        return stated
    own = (figure.unit if figure else "" for figure in figures)
    return [
        unit if len(unit) == 3 else other or unit for unit, other in zip(own, stated, strict=True)
    ]


def _values(figures: Figures, balances: Values) -> Values:
    return [figure.value if figure else None for figure in figures[: len(balances)]]


def _add_fees(
    table: Table, numbers: Mapping[str, Figure], figures: list[Figure | None], balances: Values
) -> None:
    """Count a fee column in, if the balance shows that the amounts leave it out."""
    if Role.FEE not in table:
        return
    totals: dict[int, Decimal] = {
        row: figure.value - numbers[cell].size
        for row, (figure, cell) in enumerate(zip(figures, table[Role.FEE], strict=True))
        if figure and cell in numbers and numbers[cell].size
    }
    values = _values(figures, balances)
    moved = movements([totals.get(row, value) for row, value in enumerate(values)], balances)
    if any(totals.get(row) == step for row, step in enumerate(moved) if step):
        for row, total in totals.items():
            figures[row] = Figure(abs(total), -(total < 0), unit=numbers[table[Role.FEE][row]].unit)


def _sizes(
    table: Table, numbers: Mapping[str, Figure], figures: Figures, directions: Sequence[int]
) -> list[Decimal | None]:
    """With no balance to check by, a heading can still say that a fee was paid on top."""
    sizes = [figure.size if figure else None for figure in figures]
    if not table.fees_apart or Role.BALANCE in table:
        return sizes
    return [
        size + numbers[fee].size if size and way < 0 and fee in numbers else size
        for size, fee, way in zip(sizes, table[Role.FEE], directions, strict=True)
    ]


def _sift(
    table: Table, days: Sequence[date | None], figures: list[Figure | None]
) -> tuple[Column, list[Problem], int]:
    """Clear the figures of rows that are no transactions.

    Gives the descriptions with their continuation lines joined, the problems and the rows skipped.
    """
    descriptions, problems, skipped = list(table[Role.DESCRIPTION]), list(table.problems), 0
    idle, reported = moved_no_money(table), {problem.line for problem in problems}
    above, continued = None, False
    for row, (line, day, figure) in enumerate(zip(table.lines, days, figures, strict=True)):
        if day and figure and figure.size and row not in idle and line not in reported:
            above = row
            continue
        figures[row] = None
        is_last = row == len(figures) - 1
        if above is not None and is_continuation(table, row) and (continued or not is_last):
            joined = f"{descriptions[above]} {descriptions[row]}"
            descriptions[above] = joined[:_LONGEST_DESCRIPTION]
            continued = True
            continue
        above = None
        if line in reported:
            continue
        if row not in idle and not (day and figure) and (reason := fault(table, row, day, figure)):
            problems.append(Problem(line, reason))
        else:
            skipped += 1
    if is_total(table, figures):
        figures[-1], skipped = None, skipped + 1
    return descriptions, problems, skipped


def _bank_ids(table: Table) -> list[BankId]:
    if not any(table[Role.BANK_ID]):
        return []
    deletes = (cell.upper() == "DELETE" for cell in table[Role.CORRECTION])
    return list(map(BankId, table[Role.BANK_ID], table[Role.CORRECTS], deletes))


def _kinds(table: Table, directions: Sequence[int], others: Column) -> list[Kind]:
    @cache
    def kind(direction: int, type_: str, other_account: str) -> Kind:
        if other_account:
            return Kind.TRANSFER
        if direction < 0:
            return Kind.EXPENSE
        return Kind.REFUND if mentions(type_, "refund") else Kind.INCOME

    return list(map(kind, directions, table[Role.TYPE], others))


def _other_accounts(table: Table, directions: Sequence[int]) -> Column:
    """A payee is an account if it is called one, or if it has the row's mirror image."""
    if Role.SOURCE in table:
        ends = _by_direction(directions, table[Role.DESTINATION], table[Role.SOURCE])
        moves = map_distinct(lambda cell: fold(cell) in words("transfer"), table[Role.TYPE])
        return [account_name(end) if moved else "" for end, moved in zip(ends, moves, strict=True)]
    if Role.PAYEE not in table:
        return table[Role.OTHER_ACCOUNT]
    sides = list(zip(table[Role.ACCOUNT], table[Role.PAYEE], strict=True))
    mirrored = {(payee, account) for account, payee in set(sides) if "" != payee != account != ""}

    def other(side: tuple[str, str]) -> str:
        is_own = side in mirrored or side[1].startswith(_OWN_ACCOUNT)
        return account_name(side[1].removeprefix(_OWN_ACCOUNT)) if is_own else ""

    return map_distinct(other, sides)


def _by_direction(directions: Sequence[int], outgoing: Column, incoming: Column) -> Column:
    rows = zip(directions, outgoing, incoming, strict=True)
    return [out if direction < 0 else back for direction, out, back in rows]


def _either(first: Column, second: Column) -> Column:
    if all(first):
        return first
    return [one or other for one, other in zip(first, second, strict=True)]


def _texts(
    table: Table, descriptions: Column, directions: Sequence[int]
) -> tuple[Column, Column, Column]:
    """Each row's merchant, note and original."""
    payees, notes = table[Role.PAYEE], table[Role.NOTE]
    if Role.SOURCE in table:
        recipients = _either(table[Role.DESTINATION], payees)
        payees = _by_direction(directions, recipients, table[Role.SOURCE])
    elif Role.SENDER in table:
        payees = _by_direction(directions, payees, _either(table[Role.SENDER], payees))
    if Role.ORIGINAL in table:
        payees = _either(payees, descriptions)
        descriptions = _either(table[Role.ORIGINAL], descriptions)
    originals = _either(descriptions, payees)
    if not all(originals):
        originals = _either(_either(originals, notes), table[Role.TYPE])
        notes = ["" if note == own else note for note, own in zip(notes, originals, strict=True)]
    return payees, notes, originals


def _tags(cell: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\s,;#]+", cell.lower()))


def _accounts(table: Table, directions: Sequence[int], card: bool) -> Column:
    cells = table[Role.ACCOUNT] if Role.ACCOUNT in table or not card else table[Role.CARD]
    if Role.SOURCE in table:
        cells = _by_direction(directions, table[Role.SOURCE], table[Role.DESTINATION])
    label = "Card" if card else "Account"
    return map_distinct(lambda cell: account_name(cell or table.account, label), cells)


def _is_paid_off(transactions: Sequence[Transaction]) -> bool:
    """Only a card's account thanks its owner for money, and it has no salary."""
    incoming = {each.original for each in transactions[:_SAMPLE_ROWS] if each.kind is Kind.INCOME}
    thanks = sum(mentions(text, "card_payoff") for text in incoming)
    return bool(thanks) and not any(mentions(text, "money_in") for text in incoming)


def _unbalanced(table: Table, figures: Figures, balances: Values) -> tuple[int, ...]:
    values = _values(figures, balances)
    moved = movements(values, balances)
    if not explains(values, moved):
        return ()
    return tuple(
        line
        for line, value, step in zip(table.lines, values, moved, strict=False)
        if value and step is not None and abs(value) != abs(step)
    )
