"""The forms that a language's words take, from the `[words]` table of its language.toml."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import chain, islice, product
from typing import Any

from lib.values.words import fold

_SHORTEST_INFLECTED = 4
_SHORTEST_IN_A_COMPOUND = 4
_MOST_TRANSLITERATIONS = 8  # of one form


class Morphology:
    def __init__(self, table: Mapping[str, Any]) -> None:
        def folded(key: str) -> tuple[str, ...]:
            return tuple(map(fold, table.get(key, ())))

        self._endings = [(fold(base), fold(other)) for base, other in table.get("endings", ())]
        self._joints = folded("compound_joints")
        self.reduces_to_base: bool = table.get("reduce_to_base", False)
        # Each word of a name takes endings, and a note may hold any form of a word.
        self.has_cases: bool = table.get("cases", False)
        self._in_latin = {fold(own): each for own, each in table.get("in_latin", {}).items()}
        self._letter = re.compile("|".join([*sorted(self._in_latin, key=len, reverse=True), "."]))
        self.forms = lru_cache(maxsize=512)(self._forms)
        self.articles, self.conjunctions = folded("articles"), folded("conjunctions")
        self.bound_to_time, self.clitics = folded("bound_to_time"), folded("clitics")
        self.usually_in_capitals = folded("usually_in_capitals")
        self.kept_before_a_number = folded("kept_before_a_number")
        self.glued_to_numbers = folded("glued_to_numbers")
        self.around_a_named_day = folded("around_a_named_day")
        self.contractions: dict[str, str] = table.get("contractions", {})

    def bases(self, phrase: str, *, shortest: int = _SHORTEST_INFLECTED) -> list[str]:
        """What it may be a form of. Most are no words, so look them up."""
        if len(phrase) < shortest:
            return []
        return [
            phrase.removesuffix(ending) + base
            for base, ending in self._endings
            if phrase.endswith(ending)
        ]

    def inflected(self, phrase: str) -> list[str]:
        return [
            phrase.removesuffix(base) + ending
            for base, ending in self._endings
            if phrase.endswith(base)
        ]

    def _forms(self, phrase: str) -> tuple[str, ...]:
        """The phrase itself first."""
        bases = [phrase, *self.bases(phrase)]
        inflected = map(self.inflected, bases if self.has_cases else [phrase])
        in_latin = map(self._transliterated, bases if self._in_latin else [])
        return tuple(dict.fromkeys(chain(bases, *inflected, *in_latin)))

    def _transliterated(self, phrase: str) -> list[str]:
        """As a bank's statement may spell it."""
        letters = (self._in_latin.get(each, [each]) for each in self._letter.findall(phrase))
        return ["".join(each) for each in islice(product(*letters), _MOST_TRANSLITERATIONS)]

    def with_articles(self, phrase: str) -> list[str]:
        return [f"{article} {phrase}" for article in self.articles]

    def without_article(self, phrase: str) -> str:
        first, _, rest = phrase.partition(" ")
        return rest if rest and first in self.articles else phrase

    def halves(self, word: str) -> Iterator[tuple[str, str]]:
        """Each way in which it may be a compound, the longest last part first."""
        for cut in range(_SHORTEST_IN_A_COMPOUND, len(word) - _SHORTEST_IN_A_COMPOUND + 1):
            for joint in self._joints:
                if word[:cut].endswith(joint):
                    yield word[:cut].removesuffix(joint), word[cut:]
