"""Asking to keep, find or stop recalling highlights, or for earlier conversations."""

from collections.abc import Iterator
from itertools import groupby

from lib.intents import Intent
from lib.intents.changing import Record
from lib.intents.reading import Reading
from lib.language.candidates import Candidate, only_offered
from lib.language.clauses import Talk
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.readers.slots import named_with_text, rest_from, sure_entry_in, typed_in
from lib.language.senses import AMOUNTS, S
from lib.language.spans import any_has, values
from lib.values.keepsakes import HighlightType
from lib.values.query import Field
from workflows.features.highlights.intents import (
    AddHighlight,
    FindHighlights,
    ListConversations,
    SaveAnswer,
    SwitchRecall,
)
from workflows.features.highlights.reading import topics_in

_LONGEST_MESSAGE = 600  # a little over the longest highlight
_OF_MONEY = (S.MONEY, S.SPEND, S.BUYS, S.KIND, S.LOW, S.HIGH, S.ACCOUNT, Talk.PLAINLY_MONEY)


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if len(parsed.text) > _LONGEST_MESSAGE:
        return
    for frame, match in parsed.language.frames("highlights").fitting(parsed.inner):
        if intent := _request(frame, match, parsed):
            is_sure = not _may_be_off_topic(frame, match)
            # Every word of a text that is kept whole counts as named.
            is_text = is_sure and isinstance(intent, AddHighlight)
            named = match.named + (len(match.spans("words")) if is_text else 0)
            reading = Reading(intent) if is_sure else only_offered(intent)
            yield Candidate(reading, named=named_with_text(named, parsed))
            return


def _may_be_off_topic(frame: str, match: Match) -> bool:
    """ "Remember to buy milk" and "I decided to walk" are said to anyone."""
    words = match.spans("words")
    filed = any(term.field is not Field.WORD for term in values(words, S.TERM))
    of_money = filed or any_has(words, *_OF_MONEY)
    return frame == "to_do" or (match.has("in_passing") and not of_money)


def _request(frame: str, match: Match, parsed: Parsed) -> Intent | None:
    words, kind = match.spans("words"), match.value("type")
    match frame:
        case "list_conversations":
            return ListConversations()
        case "save_answer":
            return SaveAnswer()
        case "recall_on" | "recall_off":
            return SwitchRecall(on=frame == "recall_on")
        case "find_highlights":
            wanted = HighlightType(kind) if kind else None
            return FindHighlights(typed_in(match, "words", parsed), wanted, named=topics_in(words))
        case "decision":
            return _decision(match, parsed)
        case "note_to_self" if match.has("paid") and (entry := sure_entry_in(words, parsed)):
            return entry.reading.meaning if isinstance(entry.reading.meaning, Record) else None

        case "to_do" if any_has(words, S.LOG, S.ASKS):
            return None  # it is the bot that is to do it: "remember to log 20 for lunch"
    text = rest_from(words[0], parsed)
    return AddHighlight(text, HighlightType(kind or HighlightType.ACTION), named=topics_in(words))


def _decision(match: Match, parsed: Parsed) -> AddHighlight | None:
    """Not if an entry or a question follows: "I decided to treat myself, lunch 25"."""
    words = match.spans("words")
    runs = groupby(words, key=lambda span: span.has(S.BREAK, S.AND))
    for clause in [list(run) for is_a_gap, run in runs if not is_a_gap][1:]:
        if any_has(clause, S.ASKS, S.PAID) or sure_entry_in(clause, parsed):
            return None
    if "?" in parsed.text or (match.has("buying") and any_has(words, *AMOUNTS)):
        return None
    return AddHighlight(parsed.text, HighlightType.DECISION, named=topics_in(words))
