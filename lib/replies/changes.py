"""A change to many rows, in words."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from lib.intents.changing import Details
from lib.money import Money
from lib.transactions import Kind, Transaction
from lib.wording.phrases import listed, rows_after

_ROWS_SHOWN = 8


def proposal(rows: Sequence[Transaction], details: Details, today: date) -> str:
    """`rows` are as they would become."""
    deeds = [f"move them to {details.category}"] if details.category else []
    if details.tags:
        deeds.append(f"tag them {' '.join(f'#{tag}' for tag in details.tags)}")
    if details != Details(category=details.category, tags=details.tags):
        deeds = ["change them so"]
    shown = rows_after("That is", rows, today, _ROWS_SHOWN)
    return f"{shown}\nShould I {listed(deeds)}?{_spending_in(rows)}"


def _spending_in(rows: Sequence[Transaction]) -> str:
    spent: Counter[str] = Counter()
    for row in rows:
        sign = {Kind.EXPENSE: 1, Kind.REFUND: -1}.get(row.kind, 0)
        spent[row.value.currency] += sign * row.value.minor
    amounts = [str(Money(minor, currency)) for currency, minor in spent.items() if minor]
    return f" They come to {listed(amounts)} of spending." if amounts else ""
