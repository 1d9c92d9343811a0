"""Telling an order from the chat around it: "We got a dog! Budget 80 for pets"."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import product

from lib.intents import Intent
from lib.intents.reading import Doubt, Evidence, Matter, Reading
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has

_LONGEST_MESSAGE, _LONGEST_WITH_ASIDES = 120, 50  # spans
_MOST_CLAUSES_BEFORE, _MOST_CLAUSES_AFTER = 6, 3
_QUALIFYING = (
    *(*AMOUNTS, S.LOW, S.HIGH, S.WHEN, S.DAYS, S.ORDINAL, S.CLOCK, S.PER, S.EVERY),
    *(S.EXCLUDE, S.ASKS),
)


class Mark(StrEnum):
    """Their patterns are in a language's `marks/plans`."""

    OPENS_AN_ORDER = "OPENS_AN_ORDER"  # where dictation has no full stop
    HOLDS_BACK = "HOLDS_BACK"  # anywhere in the message: "maybe", "if", "just kidding"
    QUALIFIES_A_PLAN = "QUALIFIES_A_PLAN"  # after the order: "but not Starbucks"
    NO_MERE_FILLER = "NO_MERE_FILLER"


@dataclass(frozen=True, slots=True)
class Order:
    frame: str
    match: Match
    before: list[Span]
    after: list[Span]
    is_held_back: bool

    @property
    def asides(self) -> list[Span]:
        return [*self.before, *self.after]

    @property
    def is_doubtful(self) -> bool:
        """Whether it is hedged or only asked, or an aside may change it or be an entry."""
        is_asked = self.match.has("asked") and not self.match.has("polite")
        spends = any_has(self.before, *AMOUNTS) and any_has(self.before, S.TERM, S.PAID)
        qualified = any_has(self.after, *_QUALIFYING, Mark.QUALIFIES_A_PLAN)
        return self.is_held_back or self.match.has("hedge") or is_asked or spends or qualified

    def meaning(self, intent: Intent, *doubts: Doubt, unsure: bool = False) -> Candidate:
        """A slot that is filled shows the frame as well as a word that it names."""
        if unsure or self.is_doubtful:
            doubts = (*doubts, Doubt(about=Matter.WHETHER))
        evidence = Evidence.THIN if doubts else Evidence.FIRM
        reading = Reading(intent, evidence, tuple(dict.fromkeys(doubts)))
        return Candidate(reading, named=self.match.named + len(self.match.fillings))

    def showing(self, intent: Intent) -> Candidate | None:
        """What writes nothing needs no offer, but gives way to a question beside it."""
        if any_has(self.asides, S.ASKS):
            return None
        return replace(self.meaning(intent), reading=Reading(intent))


def orders_in(parsed: Parsed, group: str) -> Iterator[Order]:
    """Each run of clauses that a frame of the group fits, the longest first."""
    frames, spans = parsed.language.frames(group), parsed.inner
    if len(spans) > _LONGEST_MESSAGE or not frames.may_fit(spans):
        return
    is_held_back = any_has(spans, S.FORBIDS, Mark.HOLDS_BACK)
    seams = [at for at in range(1, len(spans)) if _is_a_seam(spans[at - 1], spans[at])]
    seams = seams if len(spans) <= _LONGEST_WITH_ASIDES else []
    runs = product([0, *seams[:_MOST_CLAUSES_BEFORE]], [*seams[-_MOST_CLAUSES_AFTER:], len(spans)])
    for start, end in sorted(runs, key=lambda run: run[0] - run[1]):
        words = [_sealed(span) for span in spans[start:end] if not is_filler(span)]
        for frame, match in frames.fitting(words):
            yield Order(frame, match, spans[:start], spans[end:], is_held_back)


def is_filler(span: Span) -> bool:
    return span.has(S.FILLER) and not span.has(S.BREAK, S.TERM, S.NOT, Mark.NO_MERE_FILLER)


def _is_a_seam(before: Span, span: Span) -> bool:
    return span.has(Mark.OPENS_AN_ORDER) or (before.has(S.BREAK) and not span.has(S.BREAK))


def _sealed(span: Span) -> Span:
    """A frame may not look inside a name: a monthly pass, a budget hotel."""
    return replace(span, parts=()) if span.has(S.TERM) and span.parts else span
