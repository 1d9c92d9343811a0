"""Which of some new rows are the same money as which of a ledger's. Each pairs with one."""

from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from lib.ledger.matching.grading import REACH, Grade, Sighting, Source, grade, in_order, squashed
from lib.values.transactions import Kind, Transaction
from lib.values.words import words_of


class Pair(NamedTuple):
    claim: Sighting  # an entry, or the first of a transfer's two sides
    proof: Sighting
    grade: Grade

    @property
    def is_two_sides(self) -> bool:
        return self.claim.source is Source.BANK


def payments(rows: Iterable[Transaction]) -> list[Sighting]:
    """Each row, and each whole that several of them may be the parts of."""
    found, alike = [], defaultdict[Hashable, list[Sighting]](list)
    for each in map(Sighting.of, sorted(rows, key=lambda row: row.id)):
        row = each.row
        if each.source is Source.BANK:
            alike[row.line_id, row.money.currency].append(each)
            continue
        found.append(each)
        payment = (row.date, row.merchant, row.kind, row.money.currency, row.account, row.payer)
        if row.line or row.message_id or row.merchant:
            alike[row.message_id, payment].append(each)
        if not (row.message_id or row.merchant):
            alike[row.line_id, payment].append(each)
    wholes = (parts for parts in alike.values() if parts[1:] or parts[0].source is Source.BANK)
    return found + [whole([each.row for each in parts]) for parts in wholes]


def whole(parts: Sequence[Transaction]) -> Sighting:
    first, *others = parts
    if not others:
        return Sighting.of(first)
    money = sum((part.money for part in others), first.money)
    total = Sighting.of(replace(first, money=money, stated=None, home=None))
    return replace(total, parts=tuple(parts))


def pair_up(
    some: Sequence[Sighting], others: Sequence[Sighting], apart: Container[tuple[int, int]] = ()
) -> list[Pair]:
    """The surest pairs first. `apart` has the ids of claims and proofs that are known to differ.

    Among equals the oldest entry takes the oldest row, so that a run of daily coffees that each
    post a day late pairs off whole.
    """
    found = [
        pair
        for pair in _candidates(some, others)
        if (pair.claim.row.id, pair.proof.row.id) not in apart
    ]
    found.sort(key=_surest_first)
    pairs, taken = [], set[int]()
    for pair in found:
        if taken.isdisjoint(ids := _ids(pair)):
            pairs.append(pair)
            taken.update(ids)
    settled = {each for pair in pairs if pair.grade is Grade.SAME for each in _ids(pair)}
    rivals = Counter(
        each
        for pair in found
        if pair.grade is Grade.LIKELY and settled.isdisjoint(_ids(pair))
        for each in _ids(pair)
    )
    return [_unless_rivalled(pair, rivals) for pair in pairs]


def _ids(pair: Pair) -> list[int]:
    return [row.id for row in pair.claim.parts + pair.proof.parts]


def _surest_first(pair: Pair) -> tuple[int, bool, int, int, int, int]:
    entry, row = pair.claim.row, pair.proof.row
    days = (row.date - entry.date).days
    turn = entry.date.toordinal() if pair.grade is Grade.SAME else 0
    return -pair.grade, entry.money != row.money, turn, abs(days), entry.id, row.id


def _unless_rivalled(pair: Pair, rivals: Counter[int]) -> Pair:
    """An entry that names no merchant is likely a row only if no other fits as well."""
    entry, row = pair.claim.row, pair.proof.row
    is_a_guess = pair.grade is Grade.LIKELY and not entry.merchant and entry.money == row.money
    if is_a_guess and any(rivals[each] > 1 for each in _ids(pair)):
        return pair._replace(grade=Grade.WEAKER)
    return pair


def _candidates(some: Sequence[Sighting], others: Sequence[Sighting]) -> Iterator[Pair]:
    """Only rows that share an amount or a word, and are near in time, are graded."""
    few, many = sorted((some, others), key=len)
    index: dict[int | str, dict[int, list[Sighting]]] = defaultdict(lambda: defaultdict(list))
    for each in few:
        for key in _keys(each.row):
            index[key][_stretch(each)].append(each)
    for one in many if few else ():
        stretch = _stretch(one)
        near = {
            id(other): other
            for key in _keys(one.row)
            if key in index
            for step in (-1, 0, 1)
            for other in index[key].get(stretch + step, ())
        }
        for other in near.values():
            if found := grade(one, other):
                yield Pair(*in_order(one, other), found)


def _stretch(sighting: Sighting) -> int:
    return sighting.row.date.toordinal() // REACH.days


def _keys(row: Transaction) -> tuple[int | str, ...]:
    amounts = row.money.minor, (row.stated or row.value).minor
    return amounts if row.kind is Kind.TRANSFER else amounts + _words(row.merchant or row.note)


@lru_cache(maxsize=4096)
def _words(name: str) -> tuple[str, ...]:
    return (squashed(name), *words_of(name)) if name else ()
