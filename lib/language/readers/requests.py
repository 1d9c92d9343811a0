"""Messages that are one request and nothing else: yes, undo, start over, hello."""

from collections.abc import Iterator
from dataclasses import replace

from lib.intents import Intent
from lib.intents.asking import Clear, Say
from lib.intents.changing import ListCategories, Record, Redo, Undo
from lib.intents.housekeeping import Export, Help, ShowSettings
from lib.intents.reading import (
    Amendment,
    Doubt,
    Evidence,
    Matter,
    Meaning,
    Question,
    Reading,
    Response,
    Situation,
)
from lib.language.candidates import Candidate
from lib.language.clauses import Role, clauses_of
from lib.language.cuts import Cut, cut_in
from lib.language.parsing import Parsed, is_a_sum, is_amount
from lib.language.pieces import Mark, Piece, Pieces, only_asks, pieces_in
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, values
from lib.translation import translatable

_REVERSALS: dict[str, Intent] = {"undo": Undo(), "redo": Redo()}
_DEEDS: dict[str, Intent] = {
    "clear": Clear(),
    "help": Help(),
    "settings": ShowSettings(),
    "export": Export(),
    "categories": ListCategories(),
}
_REFUSALS = {
    "undo_several": translatable(
        "I changed nothing. Each “undo” takes back one message, so say it once for each."
    ),
    "erase_all": translatable("I changed nothing. /erase deletes everything of this chat."),
}
_SMALL_TALK = {
    # Translators: the answer to "thanks".
    "thanks": translatable("Any time."),
    "greeting": translatable("Hello! Tell me what you spent, or ask me about it."),
}
# An earlier one leads.
_FRAMES = (*_REFUSALS, *_REVERSALS, *_DEEDS, "amount", "a_new_entry", "answer", *_SMALL_TALK)
_SUBSTANCE = (
    *(S.TERM, S.WHEN, S.OPERATION, S.HINT, S.GROUP, S.PER, S.EVERY, S.LOW, S.HIGH, S.DAYS),
    *(S.KIND, S.MONEY, S.NUMBER, S.SPELLED, S.CUE, S.VERSUS, S.COMPARATIVE, S.CHART),
    *(S.ASKS, S.NARROW, S.LINK, S.VERB, S.MOST, S.ROWS),
)
_THE_NEW_ENTRY = Record(())  # whichever the open question offers, in place of a change
_LONGEST_LEAD_IN = 6  # spans before an undo that has more talk after it
_THUMBS_UP = "👍"
_REMARKED = Say(translatable("Ask me anything about your spending, or tell me what you spent."))


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if only_asks(parsed.inner):
        return
    frames, cut = parsed.language.frames("requests"), None
    pieces = pieces_in(parsed.inner, frames)
    is_read = any(piece.frame in (*_REFUSALS, *_REVERSALS) for piece in pieces.fitted)
    if not is_read and not _REVERSALS.keys().isdisjoint(values(parsed.inner, S.REQUEST)):
        cut = cut_in(parsed.inner, pieces, frames, (*_REFUSALS, *_REVERSALS))
        pieces = cut.within(pieces) if cut else pieces
    named = sum(
        len(span.word.split()) for piece in pieces.fitted for span in piece.match.spans("deed")
    )
    if not pieces.remarks and any(piece.match.has("anew") for piece in pieces.fitted):
        displaced = (Response, Question, Amendment, Record)
        yield Candidate(Reading(_THE_NEW_ENTRY), 0, named, Situation.WHILE_ON_OFFER, displaced)
    if pieces.fitted:
        lead = min(pieces.fitted, key=_precedence)
        if lead.frame in _REVERSALS:
            yield from _reversal(lead, pieces, cut, named + pieces.named)
        elif meaning := _meaning(lead, pieces, parsed):
            yield Candidate(Reading(meaning), named=named + pieces.named)
            return
    if (text := parsed.text.strip())[:1] == _THUMBS_UP and not text[2:]:  # with a skin tone
        yield Candidate(Reading(Response(agrees=True)))
    elif _is_only_a_remark(parsed):
        yield Candidate(Reading(_REMARKED, Evidence.NONE))


def _precedence(piece: Piece) -> tuple[int, bool]:
    """A plain "undo" leads over the "scratch that" before it."""
    return _FRAMES.index(piece.frame), piece.match.has("may_mean_more")


def _reversal(lead: Piece, pieces: Pieces, cut: Cut | None, named: int) -> Iterator[Candidate]:
    """Reasons are passed over. Beside an amount or another order, it is only offered."""
    remarks = [span for remark in pieces.remarks for span in remark]
    amounts = [span for span in remarks if is_a_sum(span)]
    amounts += [piece.spans[0] for piece in pieces.fitted if piece.frame == "amount"]
    goes_on = any_has(remarks, Mark.ORDERS)
    if any_has(remarks, Mark.ELSEWHERE):
        return
    # "I picked up a coat, and put it back"; "scratch that, it was Monday".
    may_mean_more = lead.match.has("may_mean_more") and not any_has(remarks, Mark.REGRETS)
    if may_mean_more and (amounts or any_has(remarks, *_SUBSTANCE)):
        return
    of_a_thing = may_mean_more and any_has(remarks, Mark.NAMES_A_THING)
    reading = Reading(_REVERSALS[lead.frame])
    is_a_guess = lead.match.has("guess") or bool(cut and _may_name_another_change(cut))
    is_buried = _LONGEST_LEAD_IN < len(pieces.said_before(lead)) < len(remarks)
    if amounts or goes_on or of_a_thing or is_a_guess or is_buried or _is_held_back(remarks):
        reading = Reading(reading.meaning, Evidence.THIN, (Doubt(about=Matter.WHETHER),))
    readings = [reading]
    if lead.frame == "undo" and any_has(lead.spans, Mark.RESTORES):
        readings.append(replace(reading, meaning=Redo()))  # a rival, which merging settles
    named += len(having(remarks, Mark.REGRETS))
    yield from (Candidate(each, len(amounts), named) for each in readings)


def _may_name_another_change(cut: Cut) -> bool:
    """Undo takes back the latest, whichever was meant: "undo that taxi I logged on Monday"."""
    names = any_has(cut.after[:1], S.TERM) or any_has(cut.after, S.WHEN, S.POSITION)
    return names or not cut.is_clean or any_has(cut.after, Mark.QUALIFIES_AN_ORDER)


def _is_held_back(remarks: list[Span]) -> bool:
    return any(span.has(Mark.QUALIFIES_AN_ORDER) and span.has(S.UNREAL, S.NOT) for span in remarks)


def _meaning(lead: Piece, pieces: Pieces, parsed: Parsed) -> Meaning | None:
    if lead.frame in _REFUSALS:
        return Say(_REFUSALS[lead.frame], understood=False)
    if lead.frame == "a_new_entry":
        return None
    if lead.frame == "amount":
        amounts = [span for piece in pieces.fitted for span in piece.match.spans("amount")]
        is_bare = not (amounts[1:] or pieces.remarks or pieces.corrections)
        return Response(None, *parsed.money(amounts[0])) if is_bare else None
    if any(any_has(remark, *_SUBSTANCE) for remark in pieces.remarks):
        return None
    if any_has(pieces.corrections, S.MEANT):
        return None
    if lead.frame in _DEEDS:
        return _DEEDS[lead.frame]
    if lead.frame == "answer":
        refuses = any(piece.match.has("refuses") for piece in pieces.fitted)
        refuses |= any_has(pieces.corrections, S.NOT, S.REQUEST)  # "no that's fine"
        # A reason may follow a no. What follows a yes may be a condition.
        is_plain = not pieces.remarks or (refuses and not pieces.said_before(lead))
        return Response(agrees=not refuses) if is_plain else None
    if pieces.remarks and _wants_more_than_agreement(parsed):
        return None
    return Say(_SMALL_TALK[lead.frame])


def _is_only_a_remark(parsed: Parsed) -> bool:
    """ "Wow, that's a lot" needs no "I didn't understand"."""
    if any_has(parsed.spans, Mark.QUESTION_MARK) or any(map(is_amount, parsed.spans)):
        return False
    clauses = (clause for clause in clauses_of(parsed.spans) if clause.words)
    only_remarks = all(
        clause.role is Role.REMARK or all(span.has(S.PLAIN, S.REFERS) for span in clause.words)
        for clause in clauses
    )
    return only_remarks and not _wants_more_than_agreement(parsed)


def _wants_more_than_agreement(parsed: Parsed) -> bool:
    return any(parsed.language.frames("unanswered").within(parsed.spans))
