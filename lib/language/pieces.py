"""A short message cut into pieces, each of which fits a frame or is a remark."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from lib.language.clauses import is_idle
from lib.language.frames import Frames
from lib.language.patterns.matching import Match
from lib.language.senses import S
from lib.language.spans import Span, any_has, having

_LONGEST_MESSAGE = 120  # spans
_MOST_CLAUSES = 4  # that one frame may run across


class Mark(StrEnum):
    """Their patterns are in a language's `marks/pieces` and `marks/changes`."""

    SEAM = "SEAM"  # opens a clause that no punctuation parts from the last
    WITHIN_A_LIST = "WITHIN_A_LIST"  # a comma that parts no clauses
    QUESTION_MARK = "QUESTION_MARK"
    ASKS_FOR_A_FIGURE = "ASKS_FOR_A_FIGURE"  # opens the message: "how much"
    CORRECTS = "CORRECTS"
    REGRETS = "REGRETS"  # "I didn't mean to"
    RESTORES = "RESTORES"  # "put it back", which redoes straight after an undo
    NAMES_A_THING = "NAMES_A_THING"  # which a later "it" may mean, rather than a row
    ELSEWHERE = "ELSEWHERE"  # a thing that is no row: an alarm, a reservation
    QUALIFIES_AN_ORDER = "QUALIFIES_AN_ORDER"  # holds it back, or spares a row from it
    ORDERS = "ORDERS"
    TELLS = "TELLS"  # a verb that makes the words beside a command a sentence of their own


@dataclass(frozen=True, slots=True)
class Piece:
    spans: Sequence[Span]
    frame: str
    match: Match
    is_asked: bool

    @property
    def start(self) -> int:
        return self.spans[0].start


@dataclass(frozen=True, slots=True)
class Pieces:
    fitted: list[Piece]
    remarks: list[list[Span]]  # without their idle words
    corrections: list[Span]

    @property
    def named(self) -> int:
        return sum(piece.match.named for piece in self.fitted)

    def said_before(self, piece: Piece) -> list[Span]:
        return [span for remark in self.remarks for span in remark if span.start < piece.start]


def is_passed_over(span: Span) -> bool:
    """Whether it is a filler or a word of correction, which no frame needs a place for."""
    return not span.has(S.BREAK) and (is_idle(span) or span.has(Mark.CORRECTS))


def meaningful(spans: Sequence[Span]) -> list[Span]:
    return [span for span in spans if not is_passed_over(span)]


def only_asks(spans: Sequence[Span]) -> bool:
    """One clause that asks for a figure, as most messages are. No piece need be looked for."""
    return any_has(spans[:1], Mark.ASKS_FOR_A_FIGURE) and len([*_clauses(spans)]) == 1


def pieces_in(spans: Sequence[Span], frames: Frames) -> Pieces:
    """From the left, the longest run of clauses that fits is a piece. A long text has none."""
    pieces = Pieces([], [], having(spans, Mark.CORRECTS))
    clauses = list(_clauses(spans)) if len(spans) <= _LONGEST_MESSAGE else []
    first = 0
    while first < len(clauses):
        start, stop = clauses[first]
        for last in reversed(range(first, min(first + _MOST_CLAUSES, len(clauses)))):
            end = clauses[last][1]
            if found := _fit(spans[start:end], frames, is_one_clause=last == first):
                is_asked = any_has(spans[end : end + 1], Mark.QUESTION_MARK)
                pieces.fitted.append(Piece(spans[start:end], *found, is_asked))
                break
        else:
            pieces.remarks.extend(filter(None, [meaningful(spans[start:stop])]))
        first = last + 1
    return pieces


def _clauses(spans: Sequence[Span]) -> Iterator[tuple[int, int]]:
    start = 0
    for at, span in enumerate(spans):
        parts = span.has(S.BREAK) and not span.has(Mark.WITHIN_A_LIST)
        if parts or span.has(Mark.SEAM):
            yield from [(start, at)] if start < at else []
            start = at + parts
    yield from [(start, len(spans))] if start < len(spans) else []


def _fit(spans: Sequence[Span], frames: Frames, *, is_one_clause: bool) -> tuple[str, Match] | None:
    """As typed, or else without its idle words. A frame that holds a remark is the last resort."""
    bare = meaningful(spans)
    found = [*frames.fitting(spans), *(frames.fitting(bare) if bare != [*spans] else ())]
    whole = (each for each in found if _is_within_bounds(each[1], is_one_clause=is_one_clause))
    return min(whole, key=lambda each: each[1].has("remark"), default=None)


def _is_within_bounds(match: Match, *, is_one_clause: bool) -> bool:
    """Free text doesn't swallow the next clause, though a wording may hold a comma."""
    if match.has("remark"):
        return is_one_clause
    return not any_has(match.spans("wording")[1:], Mark.ORDERS)
