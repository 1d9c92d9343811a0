"""A bank's table as transactions."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from itertools import compress
from operator import not_

from lib.statements import parties
from lib.statements.amounts import Figure
from lib.statements.assembly import assemble, could_be, map_distinct, price
from lib.statements.balances import Values, explains, movements
from lib.statements.conventions import Setting, balance_cells, localised, read_days, read_numbers
from lib.statements.doubts import Doubts
from lib.statements.fees import fees_of, fold_in, sizes_with, values_of
from lib.statements.rows import fault, is_balance_line, is_continuation, is_total, moved_no_money
from lib.statements.signs import Directions, Figures
from lib.statements.stated_balances import Step, running_balances, telling
from lib.statements.statement import BankId, Problem, Statement
from lib.statements.table import Column, Role, Table
from lib.statements.transfer_fees import with_fees_apart
from lib.statements.two_columns import merge_debits_and_credits
from lib.statements.vocabulary import mentions
from lib.translation import tr, translatable
from lib.values.money import Money
from lib.values.transactions import Kind, Transaction

_SAMPLE_ROWS = 1000
_LONGEST_DESCRIPTION = 2000
_NO_DIRECTION = translatable("it doesn't say whether the money came in or went out")


def read_bank_table(table: Table, setting: Setting, doubts: Doubts) -> Statement:
    numbers = read_numbers(table, setting, doubts)
    days = read_days(table, numbers, setting, doubts)
    if Role.DEBIT in table or Role.CREDIT in table:
        figures = merge_debits_and_credits(table, numbers)
    else:
        figures = list(map(numbers.get, table[Role.AMOUNT]))
    balances = [numbers[c].value if c in numbers else None for c in balance_cells(table, figures)]
    charged = fees_of(table, numbers)
    fees = fold_in(charged, figures, balances)
    descriptions, problems, skipped = _sift(table, days, figures)

    inference = Directions(table, figures, balances, doubts, setting.names)
    directions = inference.infer()
    merchants, notes, originals = parties.texts(table, descriptions, directions)
    sizes = sizes_with(fees, figures, directions, table.fees)
    units = _units(table, numbers, figures)
    setting = localised(setting, table, set(units), doubts)
    moneys = price(sizes, units, setting)
    kept = [
        type(money) is Money and way != 0 for money, way in zip(moneys, directions, strict=True)
    ]
    problems += (
        Problem(line, money if isinstance(money, str) else tr(_NO_DIRECTION))
        for line, money in compress(zip(table.lines, moneys, strict=True), map(not_, kept))
        if money
    )
    others = parties.other_accounts(table, directions)
    kinds = parties.kinds(table, directions, others)
    accounts = parties.accounts(table, directions, card=inference.card)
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
        """Of transactions, and of lines that only state the balance."""
        currencies = map_distinct(lambda unit: setting.currency_of(unit) or "", units)
        dated = {
            row: day
            for row, day in enumerate(days)
            if day and (kept[row] or is_balance_line(originals[row]))
        }
        cells = {row: table[Role.BALANCE][row] for row in telling(dated, accounts, currencies)}
        written = read_numbers(table, setting, doubts, cells.values())
        for row, cell in cells.items():
            moved = directions[row] * (sizes[row] or Decimal())
            balance = written[cell].value if cell in written else None
            yield Step(accounts[row], currencies[row], dated[row], moved, balance)

    statement = Statement(
        transactions,
        tuple(sorted(problems, key=lambda problem: problem.line)),
        card=card,
        balances=running_balances(steps(), card=card) if balances else table.balances,
        types=tuple(compress(table[Role.TYPE], kept)),
        codes=tuple(compress(table[Role.MERCHANT_CODE], kept)),
        bank_ids=tuple(compress(_bank_ids(table), kept)),
        skipped=skipped,
        unproven=table.unproven,
        unbalanced=_unbalanced(table, figures, balances),
    )
    places = enumerate(compress(range(len(kept)), kept))
    held = {at: charged[row] for at, row in places if row in charged}
    return with_fees_apart(statement, held, table.fee_heading) if held else statement


def _units(table: Table, numbers: Mapping[str, Figure], figures: Figures) -> Column:
    """Each row's currency as written: a code in its amount counts most, a symbol there least."""
    stated = map_distinct(lambda cell: cell or table.currency, table[Role.CURRENCY])
    if not any(figure.unit for figure in numbers.values()):
        return stated
    own = (figure.unit if figure else "" for figure in figures)
    return [
        unit if len(unit) == 3 else other or unit for unit, other in zip(own, stated, strict=True)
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


def _tags(cell: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\s,;#]+", cell.lower()))


def _is_paid_off(transactions: Sequence[Transaction]) -> bool:
    """Only a card's account thanks its owner for money, and it has no salary."""
    incoming = {each.original for each in transactions[:_SAMPLE_ROWS] if each.kind is Kind.INCOME}
    thanks = sum(mentions(text, "card_payoff") for text in incoming)
    return bool(thanks) and not any(mentions(text, "money_in") for text in incoming)


def _unbalanced(table: Table, figures: Figures, balances: Values) -> tuple[int, ...]:
    values = values_of(figures, balances)
    moved = movements(values, balances)
    if not explains(values, moved):
        return ()
    return tuple(
        line
        for line, value, step in zip(table.lines, values, moved, strict=False)
        if value and step is not None and abs(value) != abs(step)
    )
