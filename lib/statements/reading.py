"""The way in: a file's bytes to its transactions."""

import csv
import io
from collections.abc import Mapping
from datetime import date
from decimal import Decimal

from lib.money import Money
from lib.statements.native import COLUMNS, REQUIRED_COLUMNS, unguard
from lib.statements.statement import Problem, Statement, StatementError
from lib.transactions import Kind, Transaction


def read_statement(
    content: bytes,
    name: str,
    *,
    default_currency: str = "USD",
    today: date | None = None,
    answers: Mapping[str, str] | None = None,
) -> Statement:
    """Read an export, or raise `StatementError`."""
    rows = csv.DictReader(io.StringIO(content.decode("utf-8-sig", "replace"), newline=""))
    if not set(REQUIRED_COLUMNS) <= set(rows.fieldnames or ()):
        raise StatementError(f"{name} lacks the columns of an Outlay export.")
    transactions, problems = [], []
    for row in rows:
        day, kind, amount, currency, merchant, category, note, tags, account, payer, original = (
            unguard(row.get(column) or "") for column in COLUMNS
        )
        try:
            when, money = date.fromisoformat(day), Money.of(Decimal(amount), currency)
            texts = merchant, category, note, tuple(tags.split()), account, payer, original
            transactions.append(Transaction(when, Kind(kind), money, *texts))
        except (ValueError, ArithmeticError):
            problems.append(Problem(rows.line_num, "its date, kind or amount can't be read"))
    return Statement(tuple(transactions), tuple(problems), native=True)
