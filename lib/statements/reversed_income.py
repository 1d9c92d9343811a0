"""Income and its reversal, where two files brought them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from lib.statements.meanings import comes_in, may_reverse
from lib.statements.topics import Topic, topics_in
from lib.values.money import Money
from lib.values.transactions import Kind, Transaction

LONGEST_WAIT = timedelta(days=62)


def cancelled(added: Sequence[Transaction], stored: Sequence[Transaction]) -> list[Transaction]:
    """As transfers, the rows of each pair of which just one is new."""
    new = {row.id for row in added}
    return [
        replace(row, kind=Kind.TRANSFER, category="", inward=row is original)
        for original, reversal in reversed_pairs([*stored, *added])
        if original.kind is Kind.INCOME and (original.id in new) != (reversal.id in new)
        for row in (original, reversal)
    ]


def is_reversal(row: Transaction) -> bool:
    return Topic.REVERSAL in topics_in(row.original)


def reversed_pairs(rows: Sequence[Transaction]) -> Iterator[tuple[Transaction, Transaction]]:
    """Those cancelled already are among them, so that one reversal never takes two salaries."""
    received: dict[tuple[str, Money], list[Transaction]] = defaultdict(list)
    for row in sorted(rows, key=lambda row: (row.date, not comes_in(row))):
        earlier = received[row.account, row.money]
        if comes_in(row):
            earlier.append(row)
        elif earlier and is_reversal(row):
            recent = (each for each in reversed(earlier) if row.date - each.date <= LONGEST_WAIT)
            if found := next((e for e in recent if may_reverse(row.merchant, e.merchant)), None):
                earlier.remove(found)
                yield found, row
