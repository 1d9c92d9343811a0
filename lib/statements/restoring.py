"""The table of an Outlay export as the transactions that were exported."""

from functools import cache

from lib.money import AmountError
from lib.statements.amounts import exact_money
from lib.statements.conventions import Setting, read_days, read_numbers
from lib.statements.doubts import Doubts
from lib.statements.rows import unreadable
from lib.statements.statement import Problem, Statement
from lib.statements.table import Role, Table
from lib.transactions import Kind, Transaction

_KINDS = {kind.value: kind for kind in Kind}


def read_native_table(table: Table, setting: Setting, doubts: Doubts) -> Statement:
    figures = read_numbers(table, setting, doubts)
    days = read_days(table, figures, setting, doubts)
    money_of, currency_of = cache(exact_money), cache(setting.currency_of)
    transactions, problems = [], {problem.line: problem.reason for problem in table.problems}
    rows = zip(
        table.lines, days, table[Role.DATE], table[Role.KIND], table[Role.AMOUNT],
        table[Role.CURRENCY], table[Role.PAYEE], table[Role.CATEGORY], table[Role.NOTE],
        map(cache(_tags), table[Role.TAGS]), table[Role.ACCOUNT], table[Role.PAYER],
        table[Role.ORIGINAL], strict=True,
    )  # fmt: skip
    for line, day, written, word, amount, unit, *texts in rows:
        if line in problems:
            continue
        if not day:
            problems[line] = unreadable("date", written)
        elif not (kind := _KINDS.get(word.lower())):
            problems[line] = unreadable("kind", word)
        elif not (figure := figures.get(amount)):
            problems[line] = unreadable("amount", amount)
        elif figure.value < 0:
            problems[line] = "its amount is negative, but the kind gives the direction"
        elif not (currency := currency_of(unit or figure.unit)):
            problems[line] = unreadable("currency", unit)
        else:
            try:
                transactions.append(Transaction(day, kind, money_of(figure.size, currency), *texts))
            except AmountError as error:
                problems[line] = str(error)
    reported = tuple(Problem(*problem) for problem in sorted(problems.items()))
    return Statement(tuple(transactions), reported, native=True)


def _tags(cell: str) -> tuple[str, ...]:
    return tuple(cell.split())
