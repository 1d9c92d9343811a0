"""Reading a wish to add, rename or merge categories."""

import re
from collections.abc import Iterator

from lib.intents.changing import AddCategory, MergeCategories
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from lib.language.senses import S
from lib.query import Field
from lib.reading import Reading
from lib.words import key_of

_NAME = r"[\"“'‘]?(?P<{}>[^\W\d_][\w &'’-]{{0,29}}?)[\"”'’]?"
_NEW, _OLD = _NAME.format("new"), r"(?P<old>.{1,80}?)"
_POLITE = r"(?:(?:please|pls|can you|could you|i want to|i'?d like to|let'?s)\s+)*"
_A_NEW, _THE = "(?: an?)?(?: new)?", "(?:the |my )?(?:categor(?:y|ies) )?"
_END = r"(?: category)?(?:,? please)?[.!?]*"
_ADDING = [
    re.compile(f"(?i){_POLITE}{pattern}{_END}")
    for pattern in (
        rf"(?:add|create|make|start|new){_A_NEW} category(?: called| named| for|:)? {_NEW}",
        rf"(?:add|create|make)(?: an?| a new) {_NEW} category",
        rf"add {_NEW} as an?(?: new)? category",
    )
]
_MERGING = [
    re.compile(f"(?i){_POLITE}{pattern}{_END}")
    for pattern in (
        rf"rename {_THE}{_OLD}(?: category)? (?:to|as) {_NEW}",
        rf"(?:merge|fold) {_THE}{_OLD}(?: categor(?:y|ies))? into (?:the )?{_NEW}",
        rf"merge {_THE}{_OLD} (?:with|and) {_NEW}",
    )
]


def read_category_request(parsed: Parsed) -> Reading | None:
    """A new name is free text, which is why these are patterns and not rules over spans."""
    text = " ".join(parsed.text.split())
    for pattern in _ADDING:
        if match := pattern.fullmatch(text):
            return Reading(AddCategory(match["new"].casefold()))
    for pattern in _MERGING:
        if match := pattern.fullmatch(text):
            sources = [_category(name, parsed) for name in re.split(r",| and ", match["old"])]
            target = match["new"].casefold()
            if all(sources):
                return Reading(MergeCategories(tuple(s for s in sources if s != target), target))
    return None


def _category(typed: str, parsed: Parsed) -> str:
    term = parsed.dictionary.senses_of(key_of(typed) or "?").get(S.TERM)
    is_one = term and term.field is Field.CATEGORY and len(term.values) == 1
    return str(term.name) if term and is_one else ""


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if reading := read_category_request(parsed):
        yield Candidate(reading, named=3)
