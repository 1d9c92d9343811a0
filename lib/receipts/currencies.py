"""The currency that a receipt prints, or that its country's marks give away."""

import re
from collections import Counter
from collections.abc import Sequence

from lib.receipts.amounts import Amount, units_in, without_units
from lib.receipts.labels import Label, implied_currencies, wording_of
from lib.receipts.layout import Row
from lib.statements.topics import Topic, is_a
from lib.statements.vocabulary import currencies_of

_STATE_AND_ZIP = re.compile(r"[A-Za-z],? ([A-Z0]{2}) ?\d{5}(?:-\d{4})?$")
_CANADIAN_POSTCODE = re.compile(r"\b[A-Z]{2},? [A-Z]\d[A-Z] ?\d[A-Z]\d\b")


def currency_of(rows: Sequence[Row], amounts: Sequence[Amount], unit: str, home: str) -> str | None:
    """`unit` is the one on the total, if any. A shared sign is the chat's, if nothing says else."""
    cells = [cell.text for row in rows for cell in row.cells]
    printed = [unit for text in cells for unit in units_in(text) if _is_about_money(text)]
    printed += [amount.figure.unit for amount in amounts if _is_priced(amount)]
    implied = [currency for row in rows for currency in _implied(row)]
    unit = unit or _commonest(printed)
    if not unit:
        return _commonest(implied) or None
    options = currencies_of(unit)
    named = [each[0] for each in map(currencies_of, printed) if len(each) == 1]
    return next(code for code in (*named, *implied, home, *options) if code in options)


def _is_about_money(text: str) -> bool:
    """Unlike "TRY OUR APP" or "Server RON"."""
    wording = wording_of(without_units(text))
    return not wording.unknown and not wording.says(Label.PROOF, Label.BUYER)


def _is_priced(amount: Amount) -> bool:
    """One letter beside an item's price is a tax code, and a round figure may be an advert's."""
    unit = amount.figure.unit
    is_a_letter = len(unit) == 1 and unit.isascii() and unit.isalpha()
    return bool(
        unit
        and (amount.label not in (None, Label.ASIDE) or (amount.figure.mark and not is_a_letter))
    )


def _commonest(found: Sequence[str]) -> str:
    return Counter(found).most_common(1)[0][0] if found else ""


def _implied(row: Row) -> list[str]:
    addresses = (_STATE_AND_ZIP.search(cell.text) for cell in row.cells)
    if any(found and is_a(Topic.REGION, found[1].lower().replace("0", "o")) for found in addresses):
        return ["USD"]
    return ["CAD"] if _CANADIAN_POSTCODE.search(row.text) else implied_currencies(row.text)
