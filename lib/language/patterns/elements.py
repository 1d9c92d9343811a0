"""What one span must be to fit one element of a pattern, such as `the|MY` or `TERM&!PART`."""

import re
from dataclasses import dataclass
from fnmatch import translate
from functools import cache

from lib.language.spans import ANY, Span, ends_of
from lib.names.phrasebook import expansions
from lib.values.query import Term
from lib.values.words import fold

_ATOM = r"!?(?:'[^']+'|(?:\[[^\]]*]|\([^)]*\)|[^|&'\[])+)"
_CHOICE = re.compile(rf"{_ATOM}(?:&{_ATOM})*")
_SENSE = re.compile(r"([A-Z][A-Z_]*)(?:=(.+))?")


@dataclass(frozen=True, slots=True)
class Condition:
    """A sense, with or without a value; else some words, which may hold the wildcard `*`."""

    sense: str = ""
    value: str | None = None
    words: frozenset[str] = frozenset()
    wildcard: re.Pattern[str] | None = None
    negated: bool = False

    @classmethod
    @cache
    def parse(cls, atom: str) -> "Condition":
        negated, text = atom.startswith("!"), atom.removeprefix("!")
        if text.startswith("'"):
            return cls(words=frozenset([text[1:-1]]), negated=negated)
        if named := _SENSE.fullmatch(text):
            return cls(named[1], named[2] and named[2].replace("_", " "), negated=negated)
        words = frozenset(expansions(fold(text).replace("_", " ")))
        wildcard = re.compile("|".join(map(translate, words))) if "*" in text else None
        return cls(words=words, wildcard=wildcard, negated=negated)

    @property
    def cues(self) -> frozenset[str] | None:
        """A span that meets it has one of these as a word or a sense. None if it need not."""
        if self.negated or self.sense == ANY:
            return None
        if self.wildcard:
            return frozenset(map(_cue_of_wildcard, self.words))
        return self.words or frozenset([self.sense])

    @property
    def is_plain(self) -> bool:
        return not (self.negated or self.wildcard) and self.value is None

    def holds(self, span: Span) -> bool:
        return self._is_true_of(span) != self.negated

    def _is_true_of(self, span: Span) -> bool:
        if self.wildcard:
            return bool(self.wildcard.match(span.word))
        if not self.sense:
            return span.word in self.words or not self.words.isdisjoint(span.spellings)
        if self.sense not in span.senses:
            return self.sense == ANY
        return self.value is None or self.value == _label(span[self.sense])


def _cue_of_wildcard(word: str) -> str:
    letters = (end for end in ends_of(word) if len(end.replace("*", "")) == 2)
    return next(letters, ANY)


def _label(value: object) -> str:
    return str(value.field if isinstance(value, Term) else value)


class Element:
    """Choices, each of which is conditions that must all hold."""

    def __init__(self, text: str) -> None:
        found = _CHOICE.findall(text)
        if "|".join(found) != text:
            raise ValueError(f"not an element of a pattern: {text}")
        self.choices = [tuple(map(Condition.parse, re.findall(_ATOM, each))) for each in found]
        self._cued = [(_cues_of(choice), choice) for choice in self.choices]
        self.cues = frozenset[str]().union(*(cues for cues, _ in self._cued))
        plain = [each for each, *others in self.choices if each.is_plain and not others]
        self._words = frozenset[str]().union(*(each.words for each in plain))
        self._senses = frozenset(each.sense for each in plain if each.sense)

    def admits(self, span: Span) -> bool:
        """Whether it has a `fit`. Most choices are a bare word or sense, which one test finds."""
        is_plain = span.word in self._words or not self._senses.isdisjoint(span.senses)
        return is_plain or self.fit(span) is not None

    def fit(self, span: Span) -> Condition | None:
        """The leading condition of the first choice that the span meets."""
        if self.cues.isdisjoint(span.cues):
            return None
        for cues, choice in self._cued:
            if not cues.isdisjoint(span.cues):
                for condition in choice:
                    if not condition.holds(span):
                        break
                else:
                    return choice[0]
        return None


def _cues_of(choice: tuple[Condition, ...]) -> frozenset[str]:
    """A span that meets all the conditions has one of these."""
    cued = (each.cues for each in choice if each.cues and ANY not in each.cues)
    return next(cued, frozenset([ANY]))
