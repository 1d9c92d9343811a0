"""Reading a wish to remember, recall or forget."""

from collections.abc import Iterator

from lib.intents.effects import Filing
from lib.intents.memory import Keep
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from lib.language.readers.memories.assets import asset_request
from lib.language.readers.memories.highlights import highlight_request
from lib.language.readers.memories.mentions import with_mentions
from lib.language.readers.memories.mixed import instruction_and_entry
from lib.language.readers.memories.requests import memory_request
from lib.language.readers.memories.statements import statement_in
from lib.reading import Doubt, Evidence, Matter, Reading

_LONGEST_MESSAGE = 600  # a little over the longest memory
_REQUESTS = {
    "assets": asset_request,
    "highlights": highlight_request,
    "memory_requests": memory_request,
}


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if len(parsed.text) <= _LONGEST_MESSAGE and (
        own := _request(parsed) or _statement(parsed) or instruction_and_entry(parsed)
    ):
        yield own
    else:
        yield from with_mentions(parsed)


def _request(parsed: Parsed) -> Candidate | None:
    for group, intent_of in _REQUESTS.items():
        for frame, match in parsed.language.frames(group).fitting(parsed.inner):
            if intent := intent_of(frame, match, parsed):
                return Candidate(Reading(intent), named=match.named)
    return None


def _statement(parsed: Parsed) -> Candidate | None:
    if not (said := statement_in(parsed.inner, parsed.text, parsed)):
        return None
    reading = Reading(Keep(said.draft))
    if said.may_be_a_remark:
        offer = Keep(said.draft, refiles=isinstance(said.draft.effect, Filing))
        reading = Reading(offer, Evidence.THIN, (Doubt(about=Matter.WHETHER),))
    return Candidate(reading, named=said.named)
