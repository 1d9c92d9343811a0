"""Phrases and their senses."""

import re
from collections import Counter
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


class ChangingPhraseBook(PhraseBook):
    """One from which phrases can be taken again."""

    def __init__(self) -> None:
        super().__init__()
        self._in_words: Counter[str] = Counter()  # how many phrases need each
        self._in_openings: Counter[str] = Counter()

    def add(self, phrase: str, sense: str, value: object = True) -> None:
        if self.get(phrase, sense) is None:
            self.put(phrase, sense, value)

    def put(self, phrase: str, sense: str, value: object) -> None:
        """In place of any other value. None takes the sense away."""
        if value is not None:
            if phrase not in self.senses:
                self._count(phrase, 1)
            self.senses.setdefault(phrase, {})[sense] = value
        elif self.senses.get(phrase, {}).pop(sense, None) and not self.senses[phrase]:
            del self.senses[phrase]
            self._count(phrase, -1)

    def _count(self, phrase: str, step: int) -> None:
        words = phrase.split(" ")
        lengths = range(1, len(words)) if len(words) <= _MOST_WORDS else ()
        openings = [" ".join(words[:length]) for length in lengths]
        for texts, counts, present in (
            (words, self._in_words, self.words),
            (openings, self._in_openings, self.openings),
        ):
            for text in texts:
                counts[text] = counts.get(text, 0) + step
                if counts[text]:
                    present.add(text)
                else:
                    counts.pop(text)
                    present.remove(text)
