"""Reading a wish to remember, recall or forget.

Names and notes are free text, so these are patterns over the message, whose slots the grammar then
reads. A pattern is tried only on a message that holds one of its cue words.
"""

from lib.intents.effects import Draft
from lib.intents.memory import Keep
from lib.language.en.memories.assets import ASSET_REQUESTS
from lib.language.en.memories.habits import usual_categories
from lib.language.en.memories.highlights import HIGHLIGHT_REQUESTS
from lib.language.en.memories.links import link_in, read_link
from lib.language.en.memories.mixed import mentions_coming_home, read_mixed
from lib.language.en.memories.patterns import categories_named, first_match, topics_in
from lib.language.en.memories.requests import REQUESTS
from lib.language.en.memories.statements import STATEMENTS
from lib.language.en.memories.trips import last_day_in
from lib.language.en.parsing import Parsed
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
