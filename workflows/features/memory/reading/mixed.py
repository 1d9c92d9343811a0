"""A standing instruction and an entry in one message, neither of which may be dropped."""

from collections.abc import Iterator
from itertools import dropwhile

from lib.intents.asking import Say
from lib.intents.effects import Filing, LeaveOut, Project, WorkingCurrency
from lib.intents.reading import Reading
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from lib.language.readers.slots import sure_entry_in
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has
from lib.translation import tr
from workflows.features.memory.reading.statements import statement_in

_MOST_GAPS = 4
_STANDING = WorkingCurrency | LeaveOut | Filing | Project


def instruction_and_entry(parsed: Parsed) -> Candidate | None:
    """Read as an entry alone, it would be logged without the currency or tag that it asks for."""
    for instruction, rest in _halves(parsed.inner):
        text = parsed.typed(instruction)
        said = statement_in(instruction, text, parsed) if any_has(rest, *AMOUNTS) else None
        if not said or said.may_be_a_remark or not isinstance(said.draft.effect, _STANDING):
            continue
        if entry := sure_entry_in(rest, parsed):
            refusal = tr(
                "That is something to remember and something to log, so I did neither. Send them "
                "one at a time:\n{instruction}\n{entry}"
            ).format(instruction=text, entry=parsed.typed(rest))
            reading = Reading(Say(refusal, understood=False))
            return Candidate(reading, named=said.named + entry.named)
    return None


def _halves(spans: list[Span]) -> Iterator[tuple[list[Span], list[Span]]]:
    gaps = [at for at, span in enumerate(spans) if _is_a_gap(span)]
    for at in gaps[:_MOST_GAPS]:
        first, second = spans[:at], list(dropwhile(_is_a_gap, spans[at:]))
        if first and second:
            yield from ((first, second), (second, first))


def _is_a_gap(span: Span) -> bool:
    return span.has(S.BREAK, S.AND)
