"""Parting a command from a comment that no punctuation sets off: "undo that mum paid"."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from lib.language.frames import Frames
from lib.language.parsing import is_amount, number_of
from lib.language.pieces import Mark, Piece, Pieces, is_passed_over, meaningful, pieces_in
from lib.language.productions.dates import is_whole
from lib.language.senses import S
from lib.language.spans import Span, any_has

_LONGEST_CLAUSE, _LONGEST_COMMAND = 40, 14  # spans
_MOST_CLAUSES, _MOST_OPENINGS = 4, 4
_LARGEST_COUNT = 99
_SUBJECTS = (S.ME, S.SOMEONE, S.REFERS)
_VERBS = (S.COPULA, S.AUXILIARY, S.PAID)
OF_A_SENTENCE = (*_SUBJECTS, *_VERBS, S.MY, S.OPINION, S.LOG, Mark.TELLS)
OF_A_MEASURE = (S.UNIT, S.EACH, S.PER, S.EVERY, S.RATE, S.COMPARATIVE)
# After a command, one of these carries it on: "delete it from my phone", "make it 15 each".
_CARRIES_ON = (S.PREPOSITION, S.AND, S.OR, S.ASKS, S.UNREAL, *OF_A_MEASURE)
# Before a command, one of these makes it a part of their own sentence: "he will delete it".
_GOVERNS = (S.ME, S.SOMEONE, S.AUXILIARY, S.PREPOSITION, S.DETERMINER, S.MY, S.NOT, S.OR)


@dataclass(frozen=True, slots=True)
class Cut:
    before: list[Span]  # without idle words, as `after` is
    piece: Piece
    after: list[Span]

    @property
    def is_clean(self) -> bool:
        """Whether what follows is a sentence of its own, and so no part of the command."""
        if not self.after:
            return True
        first, said = self.after[0], meaningful(self.piece.spans)
        # A word of correction parts them as a comma would: "undo wrong amount".
        between = self.piece.spans[self.piece.spans.index(said[-1]) + 1 :] if said else ()
        is_parted = any_has(between, Mark.CORRECTS)
        if first.has(*_CARRIES_ON, S.NOT) or not said:
            return False
        if is_parted or not any_has(self.after, *OF_A_SENTENCE):
            return is_parted
        is_linked = first.has(S.REFERS) or (said[-1].has(S.REFERS) and first.has(S.UNKNOWN, S.TERM))
        if is_linked and said[1:] and any_has(self.after[1:2], S.ME):
            return False  # "it was Monday that I went", "delete that photo I sent"
        if not said[1:] and not any(map(is_amount, said)):
            return first.has(S.ME, S.REFERS, S.COPULA)  # else it may be a lone verb's object
        return not may_be_a_count(said[-1]) or first.has(*OF_A_SENTENCE, S.DETERMINER)

    def within(self, pieces: Pieces) -> Pieces:
        """The message's pieces, with this one and its comments in place of their clause."""
        own = {*self.before, *self.piece.spans, *self.after}
        fitted = [piece for piece in pieces.fitted if own.isdisjoint(piece.spans)]
        remarks = [remark for remark in pieces.remarks if own.isdisjoint(remark)]
        return Pieces(
            sorted([*fitted, self.piece], key=lambda piece: piece.start),
            [*remarks, *filter(None, [self.before, self.after])],
            pieces.corrections,
        )


def cut_in(
    spans: Sequence[Span], pieces: Pieces, frames: Frames, commands: Collection[str]
) -> Cut | None:
    """The first of those frames that fits a part of a clause which none fitted as a whole."""
    loose = [piece.spans for piece in pieces.fitted if piece.match.has("remark")]
    for words in [*loose, *pieces.remarks][:_MOST_CLAUSES]:
        start, end = _clause_around(words, spans)
        if end - start > _LONGEST_CLAUSE or any_has(spans[end : end + 1], Mark.QUESTION_MARK):
            continue
        clause = spans[start:end]
        for opening in _openings(clause, frames, commands)[:_MOST_OPENINGS]:
            if cut := max(_cuts(clause, opening, frames, commands), key=_rank, default=None):
                return cut
    return None


def _clause_around(words: Sequence[Span], spans: Sequence[Span]) -> tuple[int, int]:
    """A remark lacks the idle words at its ends, which a frame may name."""
    start, end = spans.index(words[0]), spans.index(words[-1]) + 1
    while start and is_passed_over(spans[start - 1]):
        start -= 1
    while end < len(spans) and is_passed_over(spans[end]):
        end += 1
    return start, end


def _openings(clause: Sequence[Span], frames: Frames, commands: Collection[str]) -> list[int]:
    """Where a command may start. Finding that first saves trying every stretch."""
    found = set()
    for spans in (clause, words) if (words := meaningful(clause)) != [*clause] else (clause,):
        by_place = dict(zip(accumulate(map(_width, spans), initial=0), spans, strict=False))
        places = (match.start for frame, match in frames.within(spans) if frame in commands)
        found |= {clause.index(by_place[place]) for place in places if place in by_place}
    # The "one" of "the middle one is 45" is not the first row.
    starts = (at for at in sorted(found) if not (at and clause[at].has(S.ONE)))
    return [at for at in starts if not _governs(meaningful(clause[:at]))]


def _width(span: Span) -> int:
    return sum(map(_width, span.parts)) or 1


def _governs(before: list[Span]) -> bool:
    is_no_order = any_has(before, S.ASKS, S.UNREAL, S.FORBIDS) or any_has(before[-3:], S.NOT)
    return is_no_order or any_has(before[-1:], *_GOVERNS)


def _cuts(
    clause: Sequence[Span], start: int, frames: Frames, commands: Collection[str]
) -> Iterator[Cut]:
    before = meaningful(clause[:start])
    for end in range(start + 1, min(start + _LONGEST_COMMAND, len(clause)) + 1):
        found, after = pieces_in(clause[start:end], frames), meaningful(clause[end:])
        if len(found.fitted) != 1 or found.remarks or found.fitted[0].frame not in commands:
            continue
        if not (after and all(span.has(S.NOT) for span in after)):
            yield Cut(before, found.fitted[0], after)


def may_be_a_count(span: Span) -> bool:
    is_a_number = span.has(S.NUMBER, S.SPELLED) and not span.has(S.ONE)
    return is_a_number and is_whole(number_of(span), _LARGEST_COUNT)


def _rank(cut: Cut) -> tuple[bool, bool, int]:
    """The longest, unless it takes the comment's subject: "make it 15 the tip was extra"."""
    first = cut.after[:1]
    lacks_a_subject = any_has(first, *_VERBS) and not any_has(first, *_SUBJECTS)
    return not cut.piece.match.has("guess"), not lacks_a_subject, len(cut.piece.spans)
