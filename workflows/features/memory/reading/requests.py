"""Asking to see, use, keep or end memories."""

from lib.intents import Intent
from lib.intents.changing import Details
from lib.language.details import day_in
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.readers.slots import (
    project_tag,
    remembered_name,
    rest_from,
    sure_entry_in,
    terms_in,
    typed_in,
)
from lib.language.senses import S
from lib.language.spans import any_has
from lib.values.query import Field
from lib.values.words import key_of
from workflows.features.memory.intents import (
    CountAgain,
    EndProject,
    EndTrip,
    Forget,
    Keep,
    ListMemories,
    LogUsual,
    ShowUsualCategories,
)
from workflows.features.memory.reading.statements import draft_of, statement_in

_SHORTEST_FACT = 3
_MOVES_ON = (S.ASKS, S.VERB, S.ONE, S.HINT, S.LINK)
_WITHOUT_SLOTS: dict[str, Intent] = {
    "show_usual_categories": ShowUsualCategories(),
    "end_trip": EndTrip(),
}


def memory_request(frame: str, match: Match, parsed: Parsed) -> Intent | None:
    words = typed_in(match, "words", parsed)
    match frame:
        case "list_memories":
            return ListMemories(words=words)
        case "leave_currency":
            is_home = parsed.currency in match.value("currency")
            return EndTrip() if is_home == match.has("home") else None
        case "end_project":
            return EndProject(project_tag(typed_in(match, "name", parsed)))
        case "log_usual":
            return _usual(match, parsed)
        case "to_always":
            spans = match.spans("words")
            said = statement_in(spans, rest_from(spans[0], parsed), parsed)
            return Keep(said.draft) if said else None
        case "note" | "instruction":
            return _kept(match, parsed, may_be_a_note=frame == "note")
        case "forget":
            return Forget(words)
        case "forget_a_fact":
            moves_on = any_has(match.spans("words"), *_MOVES_ON)
            return None if moves_on or len(words.split()) < _SHORTEST_FACT else Forget(words)
        case "count_again":
            return CountAgain(terms_in(match, "names"))
    return _WITHOUT_SLOTS.get(frame) or _of_a_remembered_name(frame, match, parsed)


def _of_a_remembered_name(frame: str, match: Match, parsed: Parsed) -> Intent | None:
    words = typed_in(match, "words", parsed)
    if not (term := remembered_name(match.spans("words"), parsed)):
        return None
    if frame == "end_by_name":
        return EndProject(term.name) if term.field is Field.TAG else None
    return ListMemories(words=words) if frame == "list_by_name" else Forget(key_of(words))


def _usual(match: Match, parsed: Parsed) -> LogUsual | None:
    """It may have a name, a day or a price of its own."""
    whens, prices, times = match.spans("when"), match.spans("price"), int(match.value("times") or 1)
    day = day_in(whens[0], parsed) if len(whens) == 1 else None
    # "My usual lunch 12" is an entry like any other, and the price of several may be that of each.
    if "?" in parsed.text or (whens and not day) or (prices and (match.has("name") or times > 1)):
        return None
    amount, currency = parsed.money(prices[0]) if prices else (None, None)
    name = " ".join(span.word for span in match.spans("name"))
    return LogUsual(Details(amount, currency, day), key_of(name), times)


def _kept(match: Match, parsed: Parsed, *, may_be_a_note: bool) -> Keep | None:
    """ "Remember I paid 20 for lunch" is an entry, and "remember when…?" a question."""
    words = match.spans("words")
    text = rest_from(words[0], parsed)
    draft = draft_of(words, text.rstrip("?") if match.has("favour") else text, parsed)
    if draft.effect:
        return Keep(draft)
    asks = any_has(words, S.ASKS, S.LOG) or draft.text.endswith("?")
    return Keep(draft) if may_be_a_note and not (asks or sure_entry_in(words, parsed)) else None
