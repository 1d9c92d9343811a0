"""Reading a wish to see, change, split or delete a row."""

from collections.abc import Iterator
from dataclasses import replace

from lib.intents.reading import Doubt, Evidence, Matter, Reading, Situation
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from lib.language.pieces import only_asks, pieces_in
from lib.language.readers.amendments.changes import Change
from lib.language.readers.amendments.evidence import (
    is_about_something_else,
    may_be_about_something_else,
    standing_of,
    unexplained_remarks,
)

_MAY_NOT_BE_MEANT = Doubt(about=Matter.WHETHER)


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if only_asks(parsed.inner):
        return
    pieces = pieces_in(parsed.with_references[1:-1], parsed.language.frames("changes"))
    if pieces.fitted:
        yield from _candidates(Change(pieces, parsed))


def _candidates(change: Change) -> Iterator[Candidate]:
    standing = standing_of(change)
    if not standing or is_about_something_else(change):
        return
    left_over = list(unexplained_remarks(change))
    doubts = [*change.doubts, *(Doubt(change.parsed.typed(remark)) for remark in left_over)]
    if not standing.is_firm or may_be_about_something_else(change):
        doubts.append(_MAY_NOT_BE_MEANT)
    unexplained = sum(len(doubt.words.split()) for doubt in doubts if doubt.about is Matter.WORDS)
    reading = Reading(change.amendment, Evidence.THIN if doubts else Evidence.FIRM, tuple(doubts))
    named = change.named
    if not standing.needs_a_row:
        yield Candidate(reading, unexplained, named)
        return
    if not unexplained:
        yield Candidate(
            reading, named=named + change.names_of_its_row, situation=Situation.AFTER_A_ROW
        )
    if standing.may_search:
        # With no row before it, the word that leans on one has no place.
        offer = replace(reading, evidence=Evidence.THIN, doubts=(*doubts, _MAY_NOT_BE_MEANT))
        yield Candidate(offer, unexplained + 1, named)
