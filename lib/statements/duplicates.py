"""Which of a file's rows the ledger has had before. Each earlier line stands for one row."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import TypeVar

from lib.statements.lines import Line, Lines
from lib.transactions import Transaction
from lib.words import key_of

_Key = TypeVar("_Key")

_POSTING_DAYS = 4
_NEAREST_FIRST = sorted(range(-_POSTING_DAYS, _POSTING_DAYS + 1), key=abs)
# What shows that two files are of one account: this many lines, and this share of the overlap.
_ENOUGH_LINES, _ENOUGH_SHARE = 2, 0.8
_CONTENT = attrgetter(
    "date", "kind", "money", "merchant", "category", "note", "tags", "account", "payer", "original"
)


def new_in_statement(lines: Lines, earlier: Sequence[Lines]) -> list[bool]:
    """For each of a bank's lines, whether no earlier import had it."""
    new = [True] * len(lines.days)
    if not earlier or not new:
        return new
    first, last = min(lines.days), max(lines.days)
    matcher = _Matcher(lines, new)
    overlaps = [[line for line in old.each() if first <= line.day <= last] for old in earlier]
    leftovers = [[old for old in overlap if not matcher.take_same(old)] for overlap in overlaps]
    for overlap, leftover in zip(overlaps, leftovers, strict=True):
        # The same account in another format has other words, and dates rows by their posting.
        alike = matcher.alike(leftover)
        agreeing = len(overlap) - len(leftover) + len(alike)
        if agreeing >= max(_ENOUGH_LINES, _ENOUGH_SHARE * len(overlap)):
            for at in alike:
                new[at] = False
    return new


class _Matcher:
    def __init__(self, lines: Lines, new: list[bool]) -> None:
        self._lines, self._new = list(lines.each()), new
        self._by_amount: dict[tuple[int, int], list[int]] = defaultdict(list)
        self._by_text: dict[tuple[int, int, str], list[int]] = defaultdict(list)
        for at, (day, minor, text, *_) in enumerate(self._lines):
            self._by_amount[day, minor].append(at)
            self._by_text[day, minor, text].append(at)

    def take_same(self, old: Line) -> bool:
        waiting = self._by_text.get(old[:3], [])
        for place in reversed(range(len(waiting))):
            line = self._lines[waiting[place]]
            if _same_way(old, line) and _one_account(old.account, line.account):
                self._new[waiting.pop(place)] = False
                return True
        return False

    def alike(self, leftover: Sequence[Line]) -> set[int]:
        """New lines with the amount and the merchant of one of these, within a few days of it."""
        found: set[int] = set()
        for shift in _NEAREST_FIRST:
            leftover = [old for old in leftover if not self._pair(old, old.day + shift, found)]
        return found

    def _pair(self, old: Line, day: int, found: set[int]) -> bool:
        for at in self._by_amount.get((day, old.minor), ()):
            if self._new[at] and at not in found and _resemble(old, self._lines[at]):
                found.add(at)
                return True
        return False


def _resemble(old: Line, line: Line) -> bool:
    numbers = _number(old.account), _number(line.account)
    other_account = all(numbers) and numbers[0] != numbers[1]
    same_party = old.text == line.text or same_merchant(old.merchant, line.merchant)
    return same_party and _same_way(old, line) and not other_account


def _same_way(one: Line, other: Line) -> bool:
    return one.direction * other.direction >= 0


def _one_account(one: str, other: str) -> bool:
    return one == other or not (one and other) or "" != _number(one) == _number(other)


@lru_cache(maxsize=256)
def _number(account: str) -> str:
    return re.sub(r"\D", "", account)


@lru_cache(maxsize=4096)
def same_merchant(one: str, other: str) -> bool:
    """Whatever the case, spaces and punctuation."""
    return "" != key_of(one).replace(" ", "") == key_of(other).replace(" ", "")


def new_in_export(
    rows: Sequence[Transaction], stored: Sequence[Transaction], earlier: Sequence[Lines]
) -> list[bool]:
    """For each row of an export: whether it is neither in the ledger nor was imported before."""
    if not stored and not earlier:
        return [True] * len(rows)
    lines = list(Lines.of(rows, rows).each())
    imported = Counter(line for old in earlier for line in old.each())
    known = Counter(Lines.of(stored, stored).each()) | imported
    unchanged = Counter(map(_CONTENT, stored))
    new = [not _take(unchanged, _CONTENT(row)) for row in rows]
    known.subtract(line for line, is_new in zip(lines, new, strict=True) if not is_new)
    return [is_new and not _take(known, line) for line, is_new in zip(lines, new, strict=True)]


def _take(counts: Counter[_Key], key: _Key) -> bool:
    counts[key] -= 1
    return counts[key] >= 0
