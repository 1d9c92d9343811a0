from datetime import date
from pathlib import Path

from lib.statements.reading import read_statement
from lib.values.transactions import Kind

SAMPLES = Path(__file__).parent / "samples"
TODAY = date(2025, 12, 20)


def sample(name):
    return (SAMPLES / name).read_bytes()


def read(content, name="statement", **options):
    content = content.encode() if isinstance(content, str) else content
    return read_statement(content, name, **{"today": TODAY, **options})


def flows(statement):
    """Each row's amount, negative if it was spent, from a statement that was read in full."""
    assert not statement.question
    assert not statement.problems
    return amounts(statement.transactions)


def amounts(transactions):
    return " ".join(
        f"{'-' if each.kind is Kind.EXPENSE else ''}{each.money.amount}" for each in transactions
    )


def days(transactions):
    return " ".join(each.date.isoformat() for each in transactions)
