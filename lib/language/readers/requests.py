"""Messages that are one request and nothing else: yes, undo, start over, hello."""

from collections.abc import Iterator

from lib.intents import Intent
from lib.intents.asking import Clear, Say
from lib.intents.changing import ListCategories, Redo, Undo
from lib.intents.housekeeping import Export, Help, ShowSettings
from lib.language.candidates import Candidate
from lib.language.clauses import Role, clauses_of, is_idle, is_inverted, pieces_of
from lib.language.parsing import Parsed, is_amount
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has, says, values
from lib.reading import Evidence, Reading, Response

_DEEDS: dict[str, Intent] = {
    "undo": Undo(),
    "retract": Undo(),
    "redo": Redo(),
    "clear": Clear(),
    "help": Help(),
    "settings": ShowSettings(),
    "export": Export(),
    "categories": ListCategories(),
}
_SMALL_TALK = {
    "thanks": Say("Any time."),
    "greeting": Say("Hello! Tell me what you spent, or ask me about it."),
}
ACKNOWLEDGED = Say("Okay. Ask me anything about your spending, or tell me what you spent.")
_SUBSTANCE = (
    *(S.TERM, S.WHEN, S.OPERATION, S.HINT, S.GROUP, S.PER, S.EVERY, S.LOW, S.HIGH, S.DAYS),
    *(S.KIND, S.MONEY, S.NUMBER, S.CUE, S.VERSUS, S.COMPARATIVE, S.MEANT, S.VERB, S.MOST, S.CHART),
)
_TRIMMINGS = (
    S.REQUEST,
    S.REFERS,
    S.ME,
    S.PLAIN,
    S.CORRECTION,
    S.AND,
    S.ASKS,
    S.UNREAL,
    S.AUXILIARY,
)


def read_request(parsed: Parsed) -> Reading | None:
    if parsed.text.strip()[:1] == "👍" and len(parsed.text.strip()) <= 2:  # with a skin tone
        return Reading(Response(agrees=True))
    spans = [span for span in parsed.spans if not span.has(S.BREAK)]
    if not any_has(spans, S.REQUEST, *AMOUNTS) and any(map(_has_substance, spans)):
        return None
    words = [span for span in spans if not is_idle(span) or span.has(S.REQUEST)]
    others = [span for span in words if not span.has(S.REQUEST)]
    for piece in pieces_of(parsed.spans):
        deed = next((name for name in values(piece, S.REQUEST) if name in _DEEDS), None)
        alone = all(span.has(*_TRIMMINGS) or is_idle(span) for span in piece)
        if deed == "undo" and _is_an_order(piece, others):
            return Reading(Undo())
        if deed and deed != "undo" and alone and not any_has(others, *_SUBSTANCE):
            return Reading(_DEEDS[deed])
    if (amount := _bare_amount(words)) and not any_has(spans, S.CORRECTION):
        return Reading(Response(None, *parsed.money(amount)))
    said = values(words, S.REQUEST)
    whose = says(others, "me", "us", "we") and any_has(others, S.NARROW, S.LINK)  # "just me"
    if (
        whose
        or any_has(others, *_SUBSTANCE)
        or _bare_amount([span for span in others if not span.has(S.ONE)])  # "no, fifteen"
        or (any_has(words, S.VERB) and any_has(others, S.REFERS))
    ):
        return None
    if said and said[0] in ("yes", "no") and words[0].has(S.REQUEST):
        plain = all(span.has(*_TRIMMINGS, S.COPULA, S.NOT) for span in words)
        if plain or (said[0] == "no" and len(pieces_of(parsed.spans)[0]) == 1):
            return Reading(Response(agrees=said[0] == "yes" and "no" not in said))
    if not all(
        span.has(S.PLAIN, S.COPULA, S.REFERS, S.ME) and not span.has(S.ASKS, S.ROWS, S.ALL_ROWS)
        for span in others
    ):
        return None
    return Reading(next((_SMALL_TALK[name] for name in said if name in _SMALL_TALK), ACKNOWLEDGED))


def _has_substance(span: Span) -> bool:
    return span.has(*_SUBSTANCE) and not is_idle(span)


def _is_an_order(piece: list[Span], others: list[Span]) -> bool:
    """Not "don't undo", "undo 3" or "was that undone?"."""
    said = [span for span in piece if not span.has(S.CORRECTION)]
    asks = set(values(others, S.ASKS)) - {"favour"} or is_inverted(piece)
    return not (asks or any_has(said, S.NOT, S.UNKNOWN, S.NUMBER))


def read_remark(parsed: Parsed) -> Reading:
    """For a message that nothing else took: "wow, that's a lot" needs no "I didn't understand"."""
    clauses = [clause for clause in clauses_of(parsed.spans) if clause.words]
    asks = "?" in parsed.text or any(is_amount(span) for span in parsed.spans)
    only_remarks = all(clause.role is Role.REMARK for clause in clauses)
    return Reading(ACKNOWLEDGED if only_remarks and not asks else None)


def _bare_amount(words: list[Span]) -> Span | None:
    """ "41", "about $41": the answer to "how much?"."""
    rest = [span for span in words if span.word not in ("about", "around", "for")]
    lone = len(rest) == 1 and is_amount(rest[0]) and not rest[0].has(S.YEAR)
    return rest[0] if lone else None


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if reading := read_request(parsed):
        yield Candidate(reading, named=3)
    elif (remark := read_remark(parsed)).meaning:
        yield Candidate(Reading(remark.meaning, Evidence.NONE))
