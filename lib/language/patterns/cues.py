"""The words and senses without which a pattern can't match, so that few patterns are tried."""

from collections import defaultdict
from collections.abc import Iterator, Set
from functools import reduce
from operator import or_

from lib.language.patterns.syntax import (
    AnyOrder,
    Choice,
    FreeText,
    One,
    Repeat,
    Row,
    Slot,
    Tree,
    branches,
)
from lib.language.spans import ANY

Cues = frozenset[str]


def needs(tree: Tree) -> list[Cues]:
    """The message must have something of each."""
    match tree:
        case One(element) if ANY not in element.cues:
            return [element.cues]
        case Row(members) | AnyOrder(members):
            return [need for member in members for need in needs(member)]
        case Slot(member) | Repeat(member, optional=False):
            return needs(member)
        case Choice(members):
            each = [needs(member) for member in members]
            return [Cues().union(*map(_rarest, each))] if all(each) else []
    return []


def taken_by(tree: Tree) -> Cues:
    """Each span that a match takes has one of these."""
    found = set[str]()
    for each in branches(tree):
        if isinstance(each, One | FreeText):
            found |= each.element.cues if isinstance(each, One) else {ANY}
    return Cues([ANY] if ANY in found else found)


def _rarest(wanted: list[Cues]) -> Cues:
    """A guess, which only speed depends on: a word is rarer than a sense, a long one rarest."""
    return min(wanted, key=lambda cues: (any(map(str.isupper, cues)), -min(map(len, cues))))


class Index:
    """Patterns' numbers, by what they need. Bits stand for needs, so that all are tested at once.

    The bits come in rows of one for each pattern: their first needs, their second, and so on.
    """

    def __init__(self, wanted: list[list[Cues]]) -> None:
        self._width, self._rows = len(wanted), max(map(len, wanted), default=0)
        by_need: dict[Cues, int] = defaultdict(int)
        for number, own in enumerate(wanted):
            for row, need in enumerate(own):
                by_need[need] |= 1 << (row * self._width + number)
        self._every = reduce(or_, by_need.values(), 0)
        self._met_by_cue: dict[str, int] = defaultdict(int)
        for need, bits in by_need.items():
            for cue in need:
                self._met_by_cue[cue] |= bits

    def met_by(self, present: Set[str], first: int = 0) -> Iterator[int]:
        """In order, from the pattern of that number on."""
        unmet = self._every & ~reduce(or_, filter(None, map(self._met_by_cue.get, present)), 0)
        met = ((1 << self._width) - 1) >> first << first
        for row in range(self._rows):
            met &= ~(unmet >> row * self._width)
        while met:
            yield (lowest := met & -met).bit_length() - 1
            met ^= lowest
