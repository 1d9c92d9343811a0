"""Reading a wish to remember, recall or forget."""

from collections.abc import Iterator

from lib.intents import Intent
from lib.intents.effects import Filing
from lib.intents.reading import Reading
from lib.language.candidates import Candidate, only_offered
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.readers.slots import named_with_text
from lib.language.senses import S
from lib.language.spans import any_has
from workflows.features.memory.intents import Keep
from workflows.features.memory.reading.mentions import with_mentions
from workflows.features.memory.reading.mixed import instruction_and_entry
from workflows.features.memory.reading.requests import memory_request
from workflows.features.memory.reading.statements import statement_in

_LONGEST_MESSAGE = 600  # a little over the longest memory


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if len(parsed.text) <= _LONGEST_MESSAGE and (
        own := _request(parsed) or _statement(parsed) or instruction_and_entry(parsed)
    ):
        yield own
    else:
        yield from with_mentions(parsed)


def _request(parsed: Parsed) -> Candidate | None:
    for frame, match in parsed.language.frames("memory_requests").fitting(parsed.inner):
        if intent := memory_request(frame, match, parsed):
            reading = only_offered(intent) if _may_be_off_topic(intent, match) else Reading(intent)
            return Candidate(reading, named=named_with_text(match.named, parsed))
    return None


def _may_be_off_topic(intent: Intent, match: Match) -> bool:
    """ "Remember this song" is said to anyone."""
    is_a_note = isinstance(intent, Keep) and not intent.draft.effect
    return is_a_note and not any_has(match.spans("words"), S.COPULA, S.ME, S.MY, S.TERM, S.WHEN)


def _statement(parsed: Parsed) -> Candidate | None:
    if not (said := statement_in(parsed.inner, parsed.text, parsed)):
        return None
    reading = Reading(Keep(said.draft))
    if said.may_be_a_remark:
        reading = only_offered(Keep(said.draft, refiles=isinstance(said.draft.effect, Filing)))
    return Candidate(reading, named=said.named)
