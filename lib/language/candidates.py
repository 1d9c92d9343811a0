"""What a reader makes of a message, and the one place that chooses among readers."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace

from lib.intents import Intent
from lib.intents.reading import Doubt, Evidence, Matter, Reading, Situation


@dataclass(frozen=True, slots=True)
class Candidate:
    reading: Reading
    unexplained: int = 0  # words that have no place, outside the remarks that it passes over
    named: int = 0  # words that its frame names, and does not just admit by their sense
    situation: Situation | None = None  # in which alone it is meant
    displaces: tuple[type, ...] = ()  # meanings that give way to it there, however well they fit

    @property
    def fit(self) -> tuple[bool, int, int]:
        return self.reading.evidence > Evidence.NONE, -self.unexplained, self.named

    @property
    def rank(self) -> tuple[tuple[bool, int, int], Evidence]:
        return self.fit, self.reading.evidence

    def prevails_over(self, other: "Candidate") -> bool:
        if self.reading == other.reading:
            return False
        return self.fit >= other.fit or isinstance(other.reading.meaning, self.displaces)


_NOTHING = Candidate(Reading(None, Evidence.NONE), unexplained=sys.maxsize)


def chosen(candidates: Iterable[Candidate]) -> Reading:
    """The best, with what fits at least as well in each situation. Merging knows which holds."""
    by_situation: dict[Situation | None, list[Candidate]] = {None: [_NOTHING]}
    for candidate in candidates:
        by_situation.setdefault(candidate.situation, []).append(candidate)
    best = _best(by_situation.pop(None))
    others = ((situation, _best(own)) for situation, own in by_situation.items())
    instead = {key: other.reading for key, other in others if key and other.prevails_over(best)}
    return replace(best.reading, instead=instead)


def _best(candidates: list[Candidate]) -> Candidate:
    """Others that rank as high, and mean something else, are its rivals."""
    best = max(candidates, key=lambda candidate: candidate.rank)
    tied = {each.reading.meaning: each.reading for each in candidates if each.rank == best.rank}
    del tied[best.reading.meaning]
    return replace(best, reading=replace(best.reading, rivals=tuple(tied.values())))


def only_offered(intent: Intent) -> Reading:
    """For words that may as well be a remark."""
    return Reading(intent, Evidence.THIN, (Doubt(about=Matter.WHETHER),))
