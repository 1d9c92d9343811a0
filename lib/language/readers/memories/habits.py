"""Reading a question about "my usual categories"."""

import re
from dataclasses import replace

from lib.intents.memory import USUAL
from lib.language.parsing import Parsed
from lib.language.readers.questions import read_question
from lib.language.senses import S
from lib.language.spans import Span
from lib.reading import Reading

USUAL_CATEGORIES = r"(?:my|our|the) (?:usual|regular|favou?rite) categories"
_PATTERN = re.compile(rf"(?i)\b{USUAL_CATEGORIES}\b")


def usual_categories(parsed: Parsed) -> Reading | None:
    """A question like any other, with one name in the place of those words."""
    if "categories" not in parsed.text.lower() or not (match := _PATTERN.search(parsed.text)):
        return None
    start, end = match.span()
    before = [span for span in parsed.spans if span.end <= start]
    after = [span for span in parsed.spans if span.start >= end]
    named = Span(start, end, USUAL.name, {S.TERM: USUAL})
    return read_question(replace(parsed, spans=[*before, named, *after]))
