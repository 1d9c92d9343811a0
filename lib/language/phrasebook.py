"""Phrases and their senses."""

import re
from typing import Any

_INNERMOST_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
# A longer phrase is never found in a message: its openings would take quadratic memory.
_MOST_WORDS = 24


def expansions(template: str) -> list[str]:
    """ "[the] (last|past) week[s]" stands for eight phrases."""
    phrases, unfinished = [], [template]
    while unfinished:
        opened: dict[str, None] = {}
        for text in unfinished:
            if not (choice := _INNERMOST_CHOICE.search(text)):
                phrases.append(" ".join(text.split()))
                continue
            options = choice[1].split("|") if choice[2] is None else ["", *choice[2].split("|")]
            head, tail = text[: choice.start()], text[choice.end() :]
            opened.update(dict.fromkeys(head + option + tail for option in options))
        unfinished = list(opened)
    return phrases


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
            opening = " ".join(words[:-1]) if len(words) <= _MOST_WORDS else ""
            while opening and opening not in self.openings:
                self.openings.add(opening)
                opening = opening.rpartition(" ")[0]
        self.senses.setdefault(phrase, {}).setdefault(sense, value)

    def get(self, phrase: str, sense: str) -> Any:
        senses = self.senses.get(phrase)
        return senses.get(sense) if senses else None
