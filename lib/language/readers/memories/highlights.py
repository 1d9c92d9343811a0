"""Asking to keep, find or stop recalling highlights."""

import re

from lib.intents import Intent
from lib.intents.highlights import (
    AddHighlight,
    FindHighlights,
    HighlightType,
    SaveAnswer,
    SwitchRecall,
)
from lib.intents.memory import Remember
from lib.language.parsing import Parsed, is_amount
from lib.language.readers.memories.patterns import (
    I_HAVE,
    MINE,
    SHOW,
    WORDS,
    Patterns,
    entry_in,
    first_match,
    parsed_alone,
    slot,
)
from lib.language.readers.memories.statements import STATEMENTS
from lib.language.senses import S
from lib.language.spans import any_has

HIGHLIGHT_REQUESTS = Patterns[Intent]()

_ABOUT = rf"(?: (?:about|on|for|regarding|re|with) {WORDS})?"

HIGHLIGHT_REQUESTS.means(
    SaveAnswer(),
    "save remember bookmark pin highlight keep note",
    r"(?:save|remember|bookmark|pin|highlight) (?:that|this)"
    r"(?: answer| figure| number| result| total)?(?: for later| for me)?",
    r"(?:save|keep) (?:that|this|the) (?:last )?(?:answer|figure|result)",
    r"(?:save|keep) (?:it|that|this) for later",
    r"save it|make a note of (?:that|this)",
)
_RECALL = r"(?:the )?(?:recall|highlights)"
HIGHLIGHT_REQUESTS.means(
    SwitchRecall(on=False),
    "recall highlights recalling reminding",
    rf"(?:(?:turn|switch) off|disable|stop|no more) {_RECALL}|(?:turn |switch )?{_RECALL} off",
    r"stop (?:recalling|reminding me (?:of|about))(?: my| old| past)*"
    r"(?: things| highlights| decisions)?",
)
HIGHLIGHT_REQUESTS.means(
    SwitchRecall(on=True),
    "recall highlights",
    rf"(?:(?:turn|switch) on|enable) {_RECALL}|(?:turn |switch )?{_RECALL} (?:back )?on(?: again)?",
)


@HIGHLIGHT_REQUESTS.rule(
    "decide decided agree agreed decision decisions",
    rf"(?:remind me,? )?what (?:did|have|had) (?:i|we) (?:decided?|agreed?){_ABOUT}",
    rf"(?:remind|tell) me what (?:i|we) (?:decided|agreed){_ABOUT}",
    rf"(?:did|have) (?:i|we) decided? anything{_ABOUT}",
    rf"(?:{SHOW}|what (?:was|were) |any ){MINE}decisions?{_ABOUT}",
    rf"(?:forget|delete|remove|drop) {MINE}decisions?{_ABOUT}",  # each is listed with its ✕
)
def _find_decisions(match: re.Match[str], _: Parsed) -> Intent:
    return FindHighlights(slot(match, "words"), HighlightType.DECISION)


@HIGHLIGHT_REQUESTS.rule(
    "highlight highlights saved save say note",
    rf"{SHOW}{MINE}(?:highlights|saved answers){_ABOUT}",
    rf"(?:forget|delete|remove) {MINE}(?:highlights?|saved answers?){_ABOUT}",
    rf"what did (?:i|we) (?:save|say|note) about {WORDS}",
)
def _find_highlights(match: re.Match[str], _: Parsed) -> Intent:
    return FindHighlights(slot(match, "words"))


@HIGHLIGHT_REQUESTS.rule(
    "decided agreed resolved decision mind",
    rf"{I_HAVE} (?:just |finally |now |both )?(?:decided|agreed|resolved|made (?:a|the) decision"
    rf"|made up (?:my|our) minds?)(?: to| that| on| not to| against| i| we|:|,)\b ?{WORDS}",
    rf"(?:(?:my|our) decision is|decision:|decided:|decided to) {WORDS}",
)
def _decision(match: re.Match[str], parsed: Parsed) -> Intent | None:
    """Not if an entry or a question follows: "I decided to treat myself, lunch 25"."""
    _, *clauses = re.split(r"[,.;!:] | - | (?:and|so|but|then) ", match["words"])
    for clause in (parsed_alone(each, parsed) for each in clauses):
        if any_has(clause.spans, S.ASKS, S.PAID) or entry_in(clause):
            return None
    bought = re.match(r"(?i)(?:buy|get|grab|order|pay|take|treat)\b", match["words"])
    if "?" in parsed.text or (bought and any(map(is_amount, parsed.spans))):
        return None
    return AddHighlight(parsed.text, HighlightType.DECISION)


_ALREADY_PAID = re.compile(r"(?i)(?:i |we )?(?:just )?(?:paid|spent|bought)\b")
_LABELS = {
    "insight": HighlightType.INSIGHT,
    "reference": HighlightType.REFERENCE,
    "for reference": HighlightType.REFERENCE,
}


@HIGHLIGHT_REQUESTS.rule(
    "insight reference todo do action self",
    r"(?P<label>insight|(?:for )?reference|to-? ?do|action(?: item)?|note to self): (?P<words>.+)",
)
def _labelled(match: re.Match[str], parsed: Parsed) -> Intent:
    """ "Note to self: paid 20 for parking" is an entry."""
    label, rest = match["label"].lower(), parsed_alone(match["words"], parsed)
    if label == "note to self" and _ALREADY_PAID.match(rest.text) and (entry := entry_in(rest)):
        return entry
    return AddHighlight(rest.text, _LABELS.get(label, HighlightType.ACTION))


@HIGHLIGHT_REQUESTS.rule("remember", r"remember to (?P<words>.+)")
def _to_do(match: re.Match[str], parsed: Parsed) -> Intent | None:
    """Not what the bot is to do: "remember to log 20 for lunch", "…to always leave out rent"."""
    rest = parsed_alone(match["words"], parsed)
    if first_match(STATEMENTS, rest):
        return Remember(rest.text)
    if any_has(rest.spans, S.LOG, S.ASKS):
        return None
    return AddHighlight(rest.text, HighlightType.ACTION)
