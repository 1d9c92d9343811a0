"""Reading a wish to see, change, split or delete a row."""

from collections.abc import Iterator
from dataclasses import replace

from lib.intents.asking import Say
from lib.intents.changing import Record, Verb
from lib.intents.reading import Amendment, Evidence, Matter, Question, Reading, Response, Situation
from lib.language.candidates import Candidate
from lib.language.cuts import Cut, cut_in
from lib.language.parsing import Parsed
from lib.language.pieces import Mark, Pieces, only_asks, pieces_in
from lib.language.readers.amendments.changes import ORDERS, Change
from lib.language.readers.amendments.evidence import (
    ChangeMark,
    is_about_something_else,
    may_be_about_something_else,
    may_give_a_measure,
    standing_of,
)
from lib.language.readers.amendments.gists import gist_of
from lib.language.readers.amendments.pairs import pair_in
from lib.language.readers.amendments.remarks import (
    MAY_NOT_BE_MEANT,
    doubts_of_remarks,
    with_reasons_as_remarks,
)
from lib.language.senses import S
from lib.language.spans import any_has

# The frames that say all of a change. The rest of a clause beside one may be a comment.
_COMPLETE = frozenset(ORDERS) - {"look"} | {"restated"}
_SIGNS_OF_A_CHANGE = (S.VERB, S.REMOVE, S.BECOMES, S.COPULA, Mark.CORRECTS)
# Straight after a row, words that restate it are none of these.
_MISREADINGS = (Record, Question, Amendment, Say)


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if only_asks(parsed.inner):
        return
    found = _single_changes(parsed)
    is_one_change = any(each.reading.is_plain for each in found)
    if not is_one_change and (pair := pair_in(parsed, _single_changes, _MISREADINGS)):
        found.append(pair)
    yield from found


def _single_changes(parsed: Parsed) -> list[Candidate]:
    frames = parsed.language.frames("changes")
    pieces = with_reasons_as_remarks(pieces_in(parsed.with_references[1:-1], frames))
    found = [*_candidates(Change(pieces, parsed))] if pieces.fitted else []
    if not any(map(_says_what_to_do, found)):
        partial = [*_beside_a_comment(pieces, parsed)] or [*_by_its_gist(pieces, parsed)]
        found = [*partial, *(each for each in found if not (partial and each.situation))]
    return found


def _says_what_to_do(candidate: Candidate) -> bool:
    meaning = candidate.reading.meaning
    return isinstance(meaning, Amendment) and meaning != Amendment(Verb.EDIT, meaning.reference)


def _beside_a_comment(pieces: Pieces, parsed: Parsed) -> Iterator[Candidate]:
    spans, frames = parsed.with_references[1:-1], parsed.language.frames("changes")
    if not any_has(spans, *_SIGNS_OF_A_CHANGE):
        return
    cut = cut_in(spans, pieces, frames, _COMPLETE | {"unwanted"})
    if not cut and pieces.corrections:
        cut = cut_in(spans, pieces, frames, {"fragment"})
        cut = cut if cut and not cut.before and cut.is_clean else None
    if cut and not _may_tell_of_another(cut):
        yield from _candidates(Change(cut.within(pieces), parsed, cut))


def _may_tell_of_another(cut: Cut) -> bool:
    """After one taxi, "yesterday the taxi was 42" and "also the taxi was 42" are second ones."""
    only_leads_in = all(span.has(S.WHEN, ChangeMark.ONE_MORE) for span in cut.before)
    return cut.piece.frame == "restated" and bool(cut.before) and only_leads_in


def _by_its_gist(pieces: Pieces, parsed: Parsed) -> Iterator[Candidate]:
    was_judged = not pieces.remarks and any(piece.frame in _COMPLETE for piece in pieces.fitted)
    if not was_judged and (gist := gist_of(parsed)):
        reading = Reading(gist, Evidence.THIN, (MAY_NOT_BE_MEANT,))
        is_of_a_row = gist.reference.terms or pieces.corrections or any_has(parsed.inner, S.KIND)
        may_be_new = gist.details.amount and not is_of_a_row
        displaced = (Question, Amendment, Say) if may_be_new else _MISREADINGS
        yield Candidate(reading, len(parsed.inner), 0, Situation.AFTER_A_ROW, displaced)


def _candidates(change: Change) -> Iterator[Candidate]:
    standing = standing_of(change)
    if not standing or is_about_something_else(change):
        return
    reading = _reading(change, is_firm=standing.is_firm)
    unread = (doubt for doubt in reading.doubts if doubt.about is Matter.WORDS)
    unexplained = sum(len(words.split()) for words in {doubt.words for doubt in unread})
    is_whole = not any(doubt.about is Matter.WORDS and not doubt.guess for doubt in reading.doubts)
    stands_alone = not standing.needs_a_row and _is_plainly_of_a_row(change)
    if stands_alone:
        yield Candidate(reading, unexplained, change.named)
    displaced = _displaced(change)
    if (displaced or not stands_alone) and (is_whole or _restates_a_named_row(change)):
        named = change.named + change.names_of_its_row
        yield Candidate(reading, 0, named, Situation.AFTER_A_ROW, displaced)
    elif change.lead.frame == "restated" and change.amendment.details.amount:
        # An answer to the question beside it would drop the correction without a word.
        yield Candidate(reading, unexplained + 1, 0, Situation.AFTER_A_ROW, (Question,))
    if standing.may_search and standing.needs_a_row and not change.cut:
        # With no row before it, the word that leans on one has no place.
        offer = replace(reading, evidence=Evidence.THIN, doubts=(*reading.doubts, MAY_NOT_BE_MEANT))
        yield Candidate(offer, unexplained + 1, change.named)


def _reading(change: Change, *, is_firm: bool) -> Reading:
    doubts = [*change.doubts, *doubts_of_remarks(change)]
    if not is_firm or may_be_about_something_else(change) or may_give_a_measure(change):
        doubts.append(MAY_NOT_BE_MEANT)
    # Merging may drop the doubt of a name in a comment, so that alone leaves it firm.
    is_thin = any(doubt.about is Matter.NAME or not doubt.guess for doubt in doubts)
    evidence = Evidence.THIN if is_thin else Evidence.FIRM
    return Reading(change.amendment, evidence, tuple(dict.fromkeys(doubts)))


def _is_plainly_of_a_row(change: Change) -> bool:
    """A part of a clause is that only if it points at one, or orders a change to a named one."""
    if not change.cut:
        return True
    is_an_order = change.lead.frame in ORDERS
    return change.has("pointed") or (is_an_order and change.has("name") and change.cut.is_clean)


def _restates_a_named_row(change: Change) -> bool:
    """Even with words left over, it is then neither a new entry nor a question."""
    amendment, details = change.amendment, change.amendment.details
    restates = change.lead.frame in ("restated", "edit")
    return restates and bool(amendment.reference.terms and (details.amount or details.date))


def _displaced(change: Change) -> tuple[type, ...]:
    if change.cut or change.lead.frame == "restated":
        return _MISREADINGS
    displaced: list[type] = []
    if change.corrects and change.amendment.reference.terms:
        displaced.append(Record)
    if change.lead.frame == "delete" and not any_has(change.lead.spans, S.NOT):
        displaced.append(Response)
    may_follow_up = change.has("loose") and not change.amendment.details.amount
    if change.lead.frame in _COMPLETE and not may_follow_up:
        displaced += [Question, Say]
    return tuple(displaced)
