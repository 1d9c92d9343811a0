"""Two changes in one message: "make the coffee 4.50 and the bus 3"."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from lib.intents.changing import Details, Verb
from lib.intents.reading import Amendment, Reading, Situation
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed, is_a_sum
from lib.language.senses import S
from lib.language.spans import any_has

Read = Callable[[Parsed], Iterable[Candidate]]

_LONGEST_MESSAGE = 24  # spans


def pair_in(parsed: Parsed, read: Read, displaced: tuple[type, ...]) -> Candidate | None:
    """Each half must be a plain edit to a row of its own. The second may borrow the verb."""
    spans = parsed.inner
    may_be_changes = any_has(spans, S.VERB, S.SWITCH, S.COPULA, S.BECOMES)
    if len(spans) > _LONGEST_MESSAGE or not (may_be_changes and any(map(is_a_sum, spans))):
        return None
    verb = parsed.typed(spans[:1])
    for joint in (span for span in spans[1:-1] if span.has(S.AND) or span.word == ","):
        if not (first := _change_in(parsed.text[: joint.start], parsed, read)):
            continue
        rest = parsed.text[joint.end :]
        second = _change_in(rest, parsed, read) or _change_in(f"{verb} {rest}", parsed, read)
        if second and second.reference != first.reference:
            reading = Reading(replace(first, second=second))
            return Candidate(reading, 0, len(spans), Situation.AFTER_A_ROW, displaced)
    return None


def _change_in(text: str, parsed: Parsed, read: Read) -> Amendment | None:
    half = parsed.with_text(text.strip(" ,"))
    for candidate in read(half):
        if candidate.reading.is_plain and isinstance(
            change := candidate.reading.meaning, Amendment
        ):
            is_of_a_row = change.reference.terms or change.reference.positions
            if is_of_a_row and change.verb is Verb.EDIT and change.details != Details():
                return change
    return None
