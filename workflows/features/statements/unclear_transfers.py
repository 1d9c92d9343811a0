"""An import's transfers that count as spending or income, but may be the user's own money."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from lib.names import ChatNames
from lib.statements.merchant_codes import code_in
from lib.statements.merchants import without_numbers
from lib.statements.statement import Statement
from lib.statements.unclear import may_be_own, names_no_one
from lib.translation import tr
from lib.values.money import Money
from lib.values.query import Field
from lib.values.transactions import UNSORTED, Kind, Transaction
from lib.values.words import key_of
from lib.wording.phrases import listed
from workflows.features.statements.intents import UnsortedMerchant

_MOST_ASKED = 10
_LARGE = 0.01  # of the file's spending
_UNFILED = {(Kind.EXPENSE, UNSORTED), (Kind.INCOME, "")}


class Unclear(NamedTuple):
    remarks: Sequence[str] = ()  # for the import's summary
    recipients: tuple[UnsortedMerchant, ...] = ()  # and senders, in the order of asking
    ids: frozenset[int] = frozenset()  # of their rows


def among(
    added: Sequence[Transaction],
    but: Container[int],
    statement: Statement,
    first_id: int,
    names: ChatNames,
) -> Unclear:
    """`first_id` is that of the statement's first row."""
    groups: dict[tuple[str, Kind, str, int], list[Transaction]] = defaultdict(list)
    for row in _sent([row for row in added if row.id not in but], statement, first_id):
        alone = names_no_one(row.merchant)
        # Income has no category to show that it was asked about, so only a new sender is.
        is_new = not names.phrases.get(key_of(row.merchant), Field.MERCHANT)
        if alone or is_new or row.kind is Kind.EXPENSE:
            groups[row.merchant, row.kind, row.value.currency, row.id if alone else 0].append(row)
    if not groups:
        return Unclear()
    totals = Counter[tuple[Kind, str]]()
    for row in added:
        totals[row.kind, row.value.currency] += row.value.minor

    def weight(key: tuple[str, Kind, str, int]) -> float:
        _, kind, currency, _ = key
        whole = max(totals[kind, currency], totals[Kind.EXPENSE, currency], 1)
        return _sum(groups[key]).minor / whole

    large = [key for key in groups if weight(key) >= _LARGE]
    asked = [
        key
        for kind in (Kind.EXPENSE, Kind.INCOME)
        for key in heapq.nlargest(_MOST_ASKED, (k for k in large if k[1] is kind), key=weight)
    ]
    found = [row for rows in groups.values() for row in rows]
    return Unclear(
        [_remark(kind, found, totals) for kind in dict.fromkeys(key[1] for key in asked)],
        tuple(_to_ask(groups[key], row_id=key[3]) for key in asked),
        frozenset(row.id for key in asked for row in groups[key]),
    )


def _sent(added: Sequence[Transaction], statement: Statement, first: int) -> Iterator[Transaction]:
    """The file's type and category may be all that calls a row a transfer."""
    unfiled = [row for row in added if (row.kind, row.category) in _UNFILED]
    is_unclear = cache(may_be_own)
    for row, text in zip(unfiled, without_numbers([e.original for e in unfiled]), strict=True):
        at = row.id - first
        type_ = statement.types[at] if statement.types else ""
        words = f"{text} {type_} {statement.transactions[at].category}"
        code = statement.codes[at] if statement.codes else ""
        if is_unclear(row.merchant, words, code or code_in(row.original)):
            yield row


def _sum(rows: Sequence[Transaction]) -> Money:
    return Money(sum(row.value.minor for row in rows), rows[0].value.currency)


def _to_ask(rows: Sequence[Transaction], row_id: int) -> UnsortedMerchant:
    first = rows[0]
    name = first.original if row_id else first.merchant
    comes_in = first.kind is Kind.INCOME
    return UnsortedMerchant(name, len(rows), _sum(rows), True, comes_in, row_id)


def _remark(kind: Kind, found: Sequence[Transaction], totals: Counter[tuple[Kind, str]]) -> str:
    sums = Counter[str]()
    for row in found:
        if row.kind is kind:
            sums[row.value.currency] += row.value.minor
    text = (
        tr("{part} of the {whole} spent may be transfers to your own accounts.")
        if kind is Kind.EXPENSE
        else tr("{part} of the {whole} received may be transfers from your own accounts.")
    )
    return text.format(
        part=listed(str(Money(minor, code)) for code, minor in sums.items()),
        whole=listed(str(Money(totals[kind, code], code)) for code in sums),
    )
