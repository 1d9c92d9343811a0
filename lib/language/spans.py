"""A stretch of a message, and everything that it might mean.

Reading a message calls these hundreds of times, and a loop costs half of what `any` or a
comprehension does.
"""
# ruff: noqa: SIM110, PERF401

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

Senses = Mapping[str, Any]


@dataclass(slots=True, eq=False)
class Span:
    start: int
    end: int
    word: str  # folded, with typos repaired
    senses: Senses
    source: str = ""  # the rule that made it, or the repair

    def has(self, *senses: str) -> bool:
        for sense in senses:
            if sense in self.senses:
                return True
        return False

    def opens_with(self, *words: str) -> bool:
        return self.word.partition(" ")[0] in words

    def meaning(self, senses: Senses) -> "Span":
        return Span(self.start, self.end, self.word, senses, self.source)

    def __getitem__(self, sense: str) -> Any:
        return self.senses[sense]


def any_has(spans: Iterable[Span], *senses: str) -> bool:
    for span in spans:
        if not span.senses.keys().isdisjoint(senses):
            return True
    return False


def having(spans: Iterable[Span], *senses: str) -> list[Span]:
    found = []
    for span in spans:
        if not span.senses.keys().isdisjoint(senses):
            found.append(span)
    return found


def values(spans: Iterable[Span], sense: str) -> list[Any]:
    found = []
    for span in spans:
        if sense in span.senses:
            found.append(span.senses[sense])
    return found


def first_value(spans: Iterable[Span], sense: str) -> Any:
    for span in spans:
        if sense in span.senses:
            return span.senses[sense]
    return None


def typed(text: str, spans: Sequence[Span]) -> str:
    """As the user wrote it, from the first of these spans to the last."""
    return text[spans[0].start : spans[-1].end]


def says(spans: Iterable[Span], *words: str) -> bool:
    for span in spans:
        if span.word in words:
            return True
    return False


def neighbours(spans: Sequence[Span]) -> Iterator[tuple[Span, Span, Span]]:
    """Each span between the one before and the one after; past the ends is a span of nothing."""
    return zip([_NOTHING, *spans], spans, [*spans[1:], _NOTHING], strict=False)


_NOTHING = Span(0, 0, "", {})
