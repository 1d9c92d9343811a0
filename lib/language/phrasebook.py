"""Phrases and their senses."""

import re
from collections.abc import Iterator
from typing import Any

_INNERMOST_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")


def expansions(template: str) -> Iterator[str]:
    """ "[the] (last|past) week[s]" stands for eight phrases."""
    choice = _INNERMOST_CHOICE.search(template)
    if not choice:
        yield " ".join(template.split())
        return
    options = choice[1].split("|") if choice[2] is None else ["", *choice[2].split("|")]
    for option in options:
        yield from expansions(template[: choice.start()] + option + template[choice.end() :])


class PhraseBook:
    """A trie of words, flattened: a phrase may go on if it is among the `openings`."""

    def __init__(self) -> None:
        self.senses: dict[str, dict[str, Any]] = {}
        self.openings: set[str] = set()
        self.words: set[str] = set()

    def add(self, phrase: str, sense: str, value: object = True) -> None:
        """The first value given for a phrase's sense stands."""
        if phrase not in self.senses:
            words = phrase.split(" ")
            self.words.update(words)
            self.openings.update(" ".join(words[:length]) for length in range(1, len(words)))
        self.senses.setdefault(phrase, {}).setdefault(sense, value)

    def get(self, phrase: str, sense: str) -> Any:
        senses = self.senses.get(phrase)
        return senses.get(sense) if senses else None
