"""Whole files in the layouts of real banks and apps, from their bytes to what each row means."""

import tomllib
from pathlib import Path

import pytest

from lib.language.vocabulary import Vocabulary
from lib.statements.classifying import classify
from lib.values.transactions import Kind
from tests.lib.statements.support import read

BANKS = Path(__file__).parent / "banks"
EXPECTED = tomllib.loads((BANKS / "expected.toml").read_text("utf-8"))


def described(row, meaning, currency):
    kind = (
        {True: "in", False: "out"}[meaning.inward]
        if meaning.kind is Kind.TRANSFER
        else meaning.kind
    )
    code = row.money.currency.replace(currency, "")
    return f"{row.date:%Y-%m-%d} {kind} {row.money.amount}{code} {meaning.merchant}".removeprefix(
        "2025-03-"
    )


@pytest.mark.parametrize("name", EXPECTED)
def test_bank(name):
    expected, names = EXPECTED[name], Vocabulary([], {})
    statement = read(
        (BANKS / name).read_bytes(), default_currency=expected.get("chat", "USD"), names=names
    )
    assert (statement.question, statement.problems, statement.unbalanced) == (None, (), ())
    rows = statement.transactions
    meanings = classify(rows, names, {}, card=statement.card, types=statement.types)
    found = [described(*each, expected["currency"]) for each in zip(rows, meanings, strict=True)]
    assert len(found) == len(expected["rows"])
    checked = [
        text if wanted.count(" ") > 2 else " ".join(text.split()[:3])
        for text, wanted in zip(found, expected["rows"], strict=True)
    ]
    assert checked == expected["rows"]
