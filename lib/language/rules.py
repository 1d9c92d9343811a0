"""Small named rules that join spans into larger ones.

A pattern is a row of elements. `MONTH` is a sense, `of` a word, `to|-` a choice and `the?`
optional. `~x` must be there but stays outside the new span; `!x` must not be there.
The rule's function gets the value of each sense that it took (None for an absent one, and nothing
for one written `_SENSE`), and returns the new span's senses, or None to decline.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from inspect import signature
from itertools import takewhile
from operator import attrgetter
from typing import Any, TypeVar

from lib.language.spans import Senses, Span

Production = Callable[..., Senses | None]
P = TypeVar("P", bound=Production)

_word_of, _senses_of = attrgetter("word"), attrgetter("senses")


@dataclass(frozen=True, slots=True)
class Element:
    senses: tuple[str, ...]
    words: frozenset[str]
    optional: bool
    outside: bool
    forbidden: bool
    passed_on: bool

    @classmethod
    def parse(cls, text: str) -> "Element":
        choices = text.lstrip("~!_").removesuffix("?").split("|")
        senses = tuple(choice for choice in choices if choice.isupper())
        words = frozenset(c.replace("_", " ") for c in choices if not c.isupper())
        passed_on = bool(senses) and text[0] not in "~!_"
        return cls(senses, words, text.endswith("?"), text[0] in "~!", text[0] == "!", passed_on)

    @property
    def choices(self) -> frozenset[str]:
        return self.words.union(self.senses)

    def fits(self, span: Span) -> bool:
        found = span.word in self.words or not span.senses.keys().isdisjoint(self.senses)
        return found != self.forbidden

    def value(self, span: Span | None) -> Any:
        if span is None:
            return None
        return next((span[sense] for sense in self.senses if span.has(sense)), span.word)


@cache
def _elements(pattern: str) -> tuple[Element, ...]:
    return tuple(map(Element.parse, pattern.split()))


def _match(elements: Sequence[Element], spans: list[Span], index: int) -> list[int | None] | None:
    """The index of the span that each element took."""
    if not elements:
        return []
    element = elements[0]
    fits = index < len(spans) and element.fits(spans[index])
    if fits and (rest := _match(elements[1:], spans, index + 1)) is not None:
        return [index, *rest]
    if element.optional and (rest := _match(elements[1:], spans, index)) is not None:
        return [None, *rest]
    return None


def occurs(pattern: str, spans: list[Span]) -> bool:
    elements = _elements(pattern)
    return any(_match(elements, spans, index) for index in range(len(spans)))


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    elements: tuple[Element, ...]
    produce: Production
    needs: tuple[frozenset[str], ...]  # something of each must be in the message
    opening: frozenset[str]  # a match's first span has one of these; empty if it may be anything

    def apply(self, spans: list[Span]) -> set[str]:
        """Rewrite from left to right, and return the words and senses made.

        A new span may start the next match, as in a list.
        """
        made: set[str] = set()
        index, opening = 0, self.opening
        while index < len(spans):
            span = spans[index]
            may_match = not opening or span.word in opening or not opening.isdisjoint(span.senses)
            matched = may_match and _match(self.elements, spans, index)
            taken = self._rewrite(spans, matched, made) if matched else 0
            index += taken <= 1
        return made

    def _rewrite(self, spans: list[Span], matched: list[int | None], made: set[str]) -> int:
        pairs = list(zip(self.elements, matched, strict=True))
        args = [e.value(None if at is None else spans[at]) for e, at in pairs if e.passed_on]
        senses = self.produce(*args)
        if senses is None:
            return 0
        inside = [at for element, at in pairs if at is not None and not element.outside]
        taken = spans[inside[0] : inside[-1] + 1]
        word = " ".join(span.word for span in taken)
        joined = Span(taken[0].start, taken[-1].end, word, senses, self.name)
        spans[inside[0] : inside[-1] + 1] = [joined]
        made.update(senses, [word])
        return len(taken)


class Grammar:
    """Rules in the order that they were written, which is the order that they apply in."""

    def __init__(self, *parts: "Grammar") -> None:
        self.rules: list[Rule] = []
        self._by_cue: dict[str, list[int]] = defaultdict(list)
        for part in parts:
            for rule in part.rules:
                self._add(rule)

    def rule(self, *patterns: str) -> Callable[[P], P]:
        def register(produce: P) -> P:
            takes = signature(produce)
            for pattern in patterns:
                elements = _elements(pattern)
                takes.bind(*(e for e in elements if e.passed_on))  # or fail at import
                required = [e for e in elements if not (e.optional or e.forbidden)]
                needs = tuple(element.choices for element in required)
                self._add(Rule(produce.__name__, elements, produce, needs, _opening(elements)))
            return produce

        return register

    def apply(self, spans: list[Span]) -> list[Span]:
        spans = list(spans)
        present = set(map(_word_of, spans)).union(*map(_senses_of, spans))
        waiting = self._cued_by(present)
        while waiting:
            waiting.remove(number := min(waiting))
            rule = self.rules[number]
            if not any(map(present.isdisjoint, rule.needs)) and (made := rule.apply(spans)):
                waiting.update(later for later in self._cued_by(made - present) if later > number)
                present |= made
        return spans

    def _add(self, rule: Rule) -> None:
        for cue in min(rule.needs, key=_commonness):
            self._by_cue[cue].append(len(self.rules))
        self.rules.append(rule)

    def _cued_by(self, present: set[str]) -> set[int]:
        """The places of the rules that could apply."""
        return set().union(*map(self._by_cue.__getitem__, self._by_cue.keys() & present))


def _opening(elements: Sequence[Element]) -> frozenset[str]:
    found: frozenset[str] = frozenset()
    for element in takewhile(lambda each: not each.forbidden, elements):
        found |= element.choices
        if not element.optional:
            return found
    return frozenset()


def _commonness(need: frozenset[str]) -> tuple[bool, int]:
    """A guess, which only speed depends on: a word is rarer than a sense, a long one rarest."""
    return any(map(str.isupper, need)), -min(map(len, need))
