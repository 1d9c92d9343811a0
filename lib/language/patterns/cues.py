"""The words and senses without which a pattern can't match, so that few patterns are tried."""

from collections import defaultdict
from collections.abc import Set

from lib.language.patterns.syntax import AnyOrder, Choice, One, Repeat, Row, Slot, Tree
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


def _rarest(wanted: list[Cues]) -> Cues:
    """A guess, which only speed depends on: a word is rarer than a sense, a long one rarest."""
    return min(wanted, key=lambda cues: (any(map(str.isupper, cues)), -min(map(len, cues))))


class Index:
    """Patterns' numbers, by what they need."""

    def __init__(self, wanted: list[list[Cues]]) -> None:
        self._wanted = wanted
        self._always = {number for number, own in enumerate(wanted) if not own}
        self._by_cue: dict[str, list[int]] = defaultdict(list)
        for number, own in enumerate(wanted):
            for cue in _rarest(own) if own else ():
                self._by_cue[cue].append(number)

    def cued_by(self, present: Set[str]) -> set[int]:
        return self._always.union(*(self._by_cue[cue] for cue in self._by_cue.keys() & present))

    def is_met(self, number: int, present: Set[str]) -> bool:
        return not any(map(present.isdisjoint, self._wanted[number]))

    def met_by(self, present: Set[str]) -> list[int]:
        return sorted(number for number in self.cued_by(present) if self.is_met(number, present))
