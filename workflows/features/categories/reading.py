"""Reading a wish to add, rename or merge categories."""

import re
from collections.abc import Iterator

from lib.intents.reading import Reading
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from workflows.features.categories.intents import AddCategory, MergeCategories

_A_NAME = re.compile(r"[^\W\d_][\w &'’-]{0,29}")
_QUOTATION_MARKS = "\"'“”‘’"


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    for frame, match in parsed.language.frames("categories").fitting(parsed.inner):
        name = " ".join(parsed.typed(match.spans("new")).strip(_QUOTATION_MARKS).casefold().split())
        old = [each.value for each in match.each("old")]
        # "Food" stands for several categories, and is none itself.
        if _A_NAME.fullmatch(name) and all(len(term.values) == 1 for term in old):
            sources = tuple(term.name for term in old if term.name != name)
            adds = frame == "add_category"
            intent = AddCategory(name) if adds else MergeCategories(sources, name)
            yield Candidate(Reading(intent), named=match.named)
            return
