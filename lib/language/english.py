"""What code that still tests English words stands on. It goes with the last such test."""

from functools import cache

from lib.language.language import language
from lib.language.lexicon import Lexicon
from lib.language.patterns.charts import WholeSpans
from lib.language.patterns.matching import Pattern
from lib.language.spans import Span


def lexicon() -> Lexicon:
    return language("en").lexicon


def word_lists(name: str) -> dict[str, frozenset[str]]:
    lists = language("en").folder.file(f"lexicon/{name}")
    return {key: frozenset(words.split()) for key, words in lists.items()}


@cache
def _pattern(text: str) -> Pattern:
    return Pattern(text, {})


def occurs(pattern: str, spans: list[Span]) -> bool:
    return any(_pattern(pattern).match(WholeSpans(spans), at) for at in range(len(spans)))
