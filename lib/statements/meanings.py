"""What a row means, and how the file's other rows revise that."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lib.statements.topics import Topic
from lib.statements.transfers import is_plain
from lib.values.money import Money
from lib.values.transactions import UNSORTED, Kind, Transaction

_SMALL_CREDIT = 50_000  # in minor units
_SELLING_DEAR_THINGS = ("shopping", "travel", "home", "entertainment")
_PERSONS_NAME = re.compile(r"[^\W\d]+(?:[ .'-]+[^\W\d]+){1,3}\.?")


class Meaning(NamedTuple):
    merchant: str
    kind: Kind
    category: str
    supposed: bool = False  # a refund only because of who it is from
    other_account: str = ""
    inward: bool | None = None
    reverses: bool = False  # it is called a reversal


def comes_in(row: Transaction) -> bool:
    return row.kind is not Kind.EXPENSE if row.inward is None else row.inward


def with_credits_weighed(rows: Sequence[Transaction], meanings: Sequence[Meaning]) -> list[Meaning]:
    """A shop also pays wages, and a friend who was paid also pays."""
    paid: dict[str, set[int]] = defaultdict(set)
    for row, meaning in zip(rows, meanings, strict=True):
        if meaning.kind is Kind.EXPENSE and not meaning.reverses:
            paid[meaning.merchant].add(row.money.minor)
    largest = {merchant: max(amounts) for merchant, amounts in paid.items()}
    times = Counter(meaning.merchant for meaning in meanings if meaning.supposed)

    def is_a_refund(row: Transaction, merchant: str, category: str) -> bool:
        amount, most = row.money.minor, largest.get(merchant, 0)
        if category == UNSORTED:
            may_be_a_person = _PERSONS_NAME.fullmatch(row.merchant or row.original)
            return amount in paid[merchant] if may_be_a_person else amount <= most
        is_one_off = category in _SELLING_DEAR_THINGS and times[merchant] == 1
        return is_one_off or amount <= max(most, _SMALL_CREDIT)

    return [
        Meaning(each.merchant, Kind.INCOME, "")
        if each.supposed and not is_a_refund(row, each.merchant, each.category)
        else each
        for row, each in zip(rows, meanings, strict=True)
    ]


def with_reversals(rows: Sequence[Transaction], meanings: Sequence[Meaning]) -> list[Meaning]:
    """No kind subtracts from income, so reversed income and its reversal are both transfers."""
    revised = list(meanings)
    standing: dict[tuple[str, Money, bool], list[int]] = defaultdict(list)
    for at in sorted(range(len(rows)), key=lambda at: (rows[at].date, meanings[at].reverses)):
        row, way = rows[at], comes_in(rows[at])
        if not meanings[at].reverses:
            standing[row.account, row.money, way].append(at)
            continue
        earlier = standing[row.account, row.money, not way]
        if (found := _original(meanings[at].merchant, reversed(earlier), meanings)) is None:
            continue
        earlier.remove(found)
        original = meanings[found]
        if original.kind is Kind.INCOME:
            original = revised[found] = Meaning(original.merchant, Kind.TRANSFER, "", inward=True)
        if original.kind is Kind.TRANSFER:
            revised[at] = original._replace(inward=way)
        else:
            revised[at] = original._replace(kind=Kind.REFUND if way else Kind.EXPENSE)
    return revised


def _original(merchant: str, places: Iterable[int], meanings: Sequence[Meaning]) -> int | None:
    return next((at for at in places if may_reverse(merchant, meanings[at].merchant)), None)


def may_reverse(reversal: str, original: str) -> bool:
    """By their merchants: the reversal names the original's, or names no one."""
    is_named = bool(original) and f" {original} ".casefold() in f" {reversal} ".casefold()
    return is_named or is_plain(reversal, Topic.REVERSAL, Topic.PREAMBLE)
