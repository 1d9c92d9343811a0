"""The currency that a receipt prints, or that its country's marks give away."""

import re
from collections import Counter
from collections.abc import Sequence

from lib.receipts.amounts import Amount, units_in
from lib.receipts.labels import implied_currencies
from lib.receipts.layout import Row
from lib.statements.topics import Topic, is_a
from lib.statements.vocabulary import currencies_of

_STATE_AND_ZIP = re.compile(r"[A-Za-z],? ([A-Z]{2}) ?\d{5}(?:-\d{4})?$")
_CANADIAN_POSTCODE = re.compile(r"\b[A-Z]{2},? [A-Z]\d[A-Z] ?\d[A-Z]\d\b")


def currency_of(rows: Sequence[Row], amounts: Sequence[Amount], unit: str, home: str) -> str | None:
    """`unit` is the one on the total, if any. A shared sign is the chat's, if nothing says else."""
    printed = [unit for row in rows for unit in units_in(row.text)]
    # One letter beside a figure is as often a tax code.
    beside = [
        a.figure.unit for a in amounts if len(a.figure.unit) > 1 or (a.figure.unit and a.label)
    ]
    implied = [currency for row in rows for currency in _implied(row)]
    unit = unit or _commonest(beside + printed)
    if not unit:
        return _commonest(implied) or None
    options = currencies_of(unit)
    named = [each[0] for each in map(currencies_of, printed) if len(each) == 1]
    return next(code for code in (*named, *implied, home, *options) if code in options)


def _commonest(found: Sequence[str]) -> str:
    return Counter(found).most_common(1)[0][0] if found else ""


def _implied(row: Row) -> list[str]:
    addresses = (_STATE_AND_ZIP.search(cell.text) for cell in row.cells)
    if any(found and is_a(Topic.REGION, found[1].lower()) for found in addresses):
        return ["USD"]
    return ["CAD"] if _CANADIAN_POSTCODE.search(row.text) else implied_currencies(row.text)
