"""Reading a wish to remember, recall or forget.

Names and notes are free text, so these are patterns over the message, whose slots the grammar then
reads. A pattern is tried only on a message that holds one of its cue words.
"""

from lib.intents.effects import Draft
from lib.intents.memory import Keep
from lib.language.en.memories.habits import usual_categories
from lib.language.en.memories.links import read_link
from lib.language.en.memories.patterns import categories_named, first_match, topics_in
from lib.language.en.memories.requests import REQUESTS
from lib.language.en.memories.statements import STATEMENTS
from lib.language.en.memories.trips import last_day_in
from lib.language.en.parsing import Parsed
from lib.reading import Reading

__all__ = ["categories_named", "read_draft", "read_memory_request", "topics_in"]


def read_memory_request(parsed: Parsed) -> Reading | None:
    if intent := read_link(parsed) or first_match(REQUESTS, parsed):
        return Reading(intent)
    if draft := first_match(STATEMENTS, parsed):
        return Reading(Keep(draft))
    return usual_categories(parsed)


def read_draft(parsed: Parsed) -> Draft:
    """Words that are to be remembered, whatever they are."""
    return first_match(STATEMENTS, parsed) or Draft(parsed.text, last_day=last_day_in(parsed))
