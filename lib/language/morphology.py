"""The forms that a language's words take, from the `[words]` table of its language.toml."""

from collections.abc import Iterator, Mapping
from typing import Any

from lib.values.words import fold

_SHORTEST_INFLECTED = 4
_SHORTEST_IN_A_COMPOUND = 4


class Morphology:
    def __init__(self, table: Mapping[str, Any]) -> None:
        def folded(key: str) -> tuple[str, ...]:
            return tuple(map(fold, table.get(key, ())))

        self._endings = [(fold(base), fold(other)) for base, other in table.get("endings", ())]
        self._joints = folded("compound_joints")
        self.reduces_to_base: bool = table.get("reduce_to_base", False)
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

    def forms(self, phrase: str) -> list[str]:
        """The phrase itself first."""
        return [phrase, *self.bases(phrase), *self.inflected(phrase)]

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
