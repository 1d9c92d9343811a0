"""What one span must be to fit one element of a pattern, such as `the|MY` or `TERM&!PART`."""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase

from lib.language.phrasebook import expansions
from lib.language.spans import Span
from lib.query import Term
from lib.words import fold

_ANY = "ANY"
_ATOM = r"!?(?:'[^']+'|(?:\[[^\]]*]|[^|&'\[])+)"
_CHOICE = re.compile(rf"{_ATOM}(?:&{_ATOM})*")
_SENSE = re.compile(r"([A-Z][A-Z_]*)(?:=(.+))?")


@dataclass(frozen=True, slots=True)
class Condition:
    """A sense, with or without a value; else some words, which may hold the wildcard `*`."""

    sense: str = ""
    value: str | None = None
    words: frozenset[str] = frozenset()
    wildcard: bool = False
    negated: bool = False

    @classmethod
    def parse(cls, atom: str) -> "Condition":
        negated, text = atom.startswith("!"), atom.removeprefix("!")
        if text.startswith("'"):
            return cls(words=frozenset([text[1:-1]]), negated=negated)
        if named := _SENSE.fullmatch(text):
            return cls(named[1], named[2] and named[2].replace("_", " "), negated=negated)
        words = frozenset(expansions(fold(text).replace("_", " ")))
        return cls(words=words, wildcard="*" in text, negated=negated)

    @property
    def cues(self) -> frozenset[str] | None:
        """A span that meets it has one of these as a word or a sense. None if it need not."""
        if self.negated or self.wildcard or self.sense == _ANY:
            return None
        return self.words or frozenset([self.sense])

    def holds(self, span: Span) -> bool:
        return self._is_true_of(span) != self.negated

    def _is_true_of(self, span: Span) -> bool:
        if self.wildcard:
            return any(fnmatchcase(span.word, word) for word in self.words)
        if not self.sense:
            return span.word in self.words or not self.words.isdisjoint(span.spellings)
        if self.sense not in span.senses:
            return self.sense == _ANY
        return self.value is None or self.value == _label(span[self.sense])


def _label(value: object) -> str:
    return str(value.field if isinstance(value, Term) else value)


class Element:
    """Choices, each of which is conditions that must all hold."""

    def __init__(self, text: str) -> None:
        found = _CHOICE.findall(text)
        if "|".join(found) != text:
            raise ValueError(f"not an element of a pattern: {text}")
        self.choices = [tuple(map(Condition.parse, re.findall(_ATOM, each))) for each in found]
        cues = [next(filter(None, (c.cues for c in choice)), None) for choice in self.choices]
        self.cues = frozenset[str]().union(*filter(None, cues)) if all(cues) else None

    def fit(self, span: Span) -> Condition | None:
        """The leading condition of the first choice that the span meets."""
        if self.cues is not None and not shows_any(span, self.cues):
            return None
        for choice in self.choices:
            if all(condition.holds(span) for condition in choice):
                return choice[0]
        return None


def shows_any(span: Span, cues: frozenset[str]) -> bool:
    return span.word in cues or not (
        cues.isdisjoint(span.senses) and cues.isdisjoint(span.spellings)
    )
