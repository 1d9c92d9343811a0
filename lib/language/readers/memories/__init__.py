"""Reading a wish to remember, recall or forget.

Names and notes are free text, so these are patterns over the message, whose slots the grammar then
reads. A pattern is tried only on a message that holds one of its cue words.
"""

from collections.abc import Iterator

from lib.intents.effects import Draft
from lib.intents.memory import Keep
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from lib.language.readers.memories.assets import ASSET_REQUESTS
from lib.language.readers.memories.habits import usual_categories
from lib.language.readers.memories.highlights import HIGHLIGHT_REQUESTS
from lib.language.readers.memories.links import link_in, read_link
from lib.language.readers.memories.mixed import mentions_coming_home, read_mixed
from lib.language.readers.memories.patterns import categories_named, first_match, topics_in
from lib.language.readers.memories.requests import REQUESTS
from lib.language.readers.memories.statements import STATEMENTS
from lib.language.readers.memories.trips import last_day_in
from lib.reading import Reading

__all__ = [
    "categories_named",
    "link_in",
    "mentions_coming_home",
    "read_draft",
    "read_memory_request",
    "topics_in",
]


_REQUESTS = (ASSET_REQUESTS, HIGHLIGHT_REQUESTS, REQUESTS)


def read_memory_request(parsed: Parsed) -> Reading | None:
    requests = (first_match(patterns, parsed) for patterns in _REQUESTS)
    if intent := read_link(parsed) or next(filter(None, requests), None):
        return Reading(intent)
    if draft := first_match(STATEMENTS, parsed):
        return Reading(Keep(draft))
    if refusal := read_mixed(parsed):
        return Reading(refusal)
    return usual_categories(parsed)


def read_draft(parsed: Parsed) -> Draft:
    """Words that are to be remembered, whatever they are."""
    return first_match(STATEMENTS, parsed) or Draft(parsed.text, last_day=last_day_in(parsed))


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if reading := read_memory_request(parsed):
        yield Candidate(reading, named=5)
