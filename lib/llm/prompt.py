"""All that the model is told of a chat when it reads a message. docs/model.md lists the same."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files

from lib.conversation.context import Context
from lib.language.vocabulary import Vocabulary
from lib.llm.budget import as_data, on_one_line, tokens_in, within
from lib.llm.client import Prompt
from lib.llm.evidence import Evidence
from lib.values.query import Field
from lib.values.words import words_of
from lib.wording.phrases import shortened
from lib.wording.topics import summary

# In tokens. A message is never cut, so a longer one is not sent.
BUDGET = 1500
LONGEST_MESSAGE = 200
_TURNS_BUDGET = 250
_CATEGORIES_BUDGET = 150
_TAGS_BUDGET = 50
_MEMORY_BUDGET = 300
_ENTITIES = 3


def reading_prompt(evidence: Evidence, context: Context, memory: str) -> Prompt:
    """`memory` is in lines, the weightiest first. Merchants get what is left of the budget."""
    vocabulary, text = evidence.dictionary.vocabulary, evidence.text
    turns = (f"Earlier: {as_data(t.said)} meant {as_data(t.understood)}" for t in context.turns)
    categories = [*vocabulary.spending_categories, *_names(vocabulary, Field.CATEGORY, text)]
    lines = [
        _listing("Categories", dict.fromkeys(categories), _CATEGORIES_BUDGET),
        _listing("Tags", _names(vocabulary, Field.TAG, text), _TAGS_BUDGET),
        *within(_MEMORY_BUDGET, memory.splitlines()),
        *reversed(within(_TURNS_BUDGET, reversed(list(turns)))),
        f"{context_prefix(_facts(evidence, context))} {as_data(text)}",
    ]
    left = BUDGET - tokens_in("\n".join(["", *lines]))
    # Early, since servers cache the start of a prompt and this seldom changes.
    lines.insert(1, _listing("Merchants", _names(vocabulary, Field.MERCHANT, text), left))
    return Prompt(_instructions(), "\n".join(filter(None, lines)))


def context_prefix(facts: Iterable[tuple[str, str]]) -> str:
    pairs = (f"{key}: {on_one_line(re.sub(r'[][|]', ' ', value))}" for key, value in facts)
    return f"[CONTEXT: {' | '.join(pairs)}]"


def _facts(evidence: Evidence, context: Context) -> Iterator[tuple[str, str]]:
    yield "currency", evidence.currency
    if context.query:
        question = summary(context.query, evidence.calendar, evidence.currency)
        yield "question", shortened(question, 150)
    for entity in context.entities[:_ENTITIES]:
        yield entity.type, shortened(entity.name)


def _names(vocabulary: Vocabulary, of: Field, text: str) -> list[str]:
    """Those that share a word with the text come first, so the budget never costs them."""
    said = set(words_of(text))
    return sorted(vocabulary.names(of), key=lambda name: said.isdisjoint(words_of(name)))


def _listing(heading: str, names: Iterable[str], budget: int) -> str:
    quoted = (as_data(shortened(name)) for name in names)
    fitting = within(budget - tokens_in(f"{heading}: "), quoted)
    return f"{heading}: {', '.join(fitting)}" if fitting else ""


@cache
def _instructions() -> str:
    return (files("lib.llm") / "instructions.txt").read_text("utf-8")
