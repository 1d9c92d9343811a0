"""Asking to keep, find or stop recalling highlights."""

from itertools import groupby

from lib.intents import Intent
from lib.intents.changing import Record
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.readers.slots import rest_from, sure_entry_in, typed_in
from lib.language.senses import AMOUNTS, S
from lib.language.spans import any_has
from lib.values.keepsakes import HighlightType
from workflows.features.highlights import (
    AddHighlight,
    FindHighlights,
    SaveAnswer,
    SwitchRecall,
    topics_in,
)
from workflows.features.memory.intents import Keep
from workflows.features.memory.reading.statements import statement_in


def highlight_request(frame: str, match: Match, parsed: Parsed) -> Intent | None:
    words, kind = match.spans("words"), match.value("type")
    match frame:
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
        case "to_do" if statement := statement_in(words, rest_from(words[0], parsed), parsed):
            return Keep(statement.draft)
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
