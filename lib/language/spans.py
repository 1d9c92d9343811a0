"""A stretch of a message, and everything that it might mean."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

Senses = Mapping[str, Any]

ANY = "ANY"  # the sense that every span has


@dataclass(slots=True, eq=False)
class Span:
    start: int
    end: int
    word: str  # folded, with typos repaired
    senses: Senses
    source: str = ""  # the rule that made it
    parts: tuple["Span", ...] = ()  # what it was made of, down to single tokens
    spellings: tuple[str, ...] = ()  # other forms of `word` that a pattern may name
    cues: frozenset[str] = field(init=False, repr=False)  # all that a pattern may know it by

    def __post_init__(self) -> None:
        self.cues = frozenset((ANY, self.word, *ends_of(self.word), *self.senses, *self.spellings))

    def has(self, *senses: str) -> bool:
        return not self.senses.keys().isdisjoint(senses)

    def meaning(self, senses: Senses) -> "Span":
        return Span(
            self.start, self.end, self.word, senses, self.source, self.parts, self.spellings
        )

    def __getitem__(self, sense: str) -> Any:
        return self.senses[sense]


def ends_of(word: str) -> tuple[str, str]:
    """The cues by which a pattern with a wildcard, such as `pay*` or `*ed`, knows a word."""
    return f"{word[:2]}*", f"*{word[-2:]}"


def joined(spans: Sequence[Span], senses: Senses, source: str = "") -> Span:
    word = " ".join(span.word for span in spans)
    return Span(spans[0].start, spans[-1].end, word, senses, source, tuple(spans))


def any_has(spans: Iterable[Span], *senses: str) -> bool:
    for span in spans:  # noqa: SIM110 (it runs 70 times a message, and `any` takes twice as long)
        if not span.senses.keys().isdisjoint(senses):
            return True
    return False


def having(spans: Iterable[Span], *senses: str) -> list[Span]:
    return [span for span in spans if not span.senses.keys().isdisjoint(senses)]


def values(spans: Iterable[Span], sense: str) -> list[Any]:
    return [span.senses[sense] for span in spans if sense in span.senses]


def first_value(spans: Iterable[Span], sense: str) -> Any:
    return next(iter(values(spans, sense)), None)


def typed(text: str, spans: Sequence[Span]) -> str:
    """As the user wrote it, from the first of these spans to the last."""
    return text[spans[0].start : spans[-1].end]


def neighbours(spans: Sequence[Span]) -> Iterator[tuple[Span, Span, Span]]:
    """Each span between the one before and the one after; past the ends is a span of nothing."""
    return zip([_NOTHING, *spans], spans, [*spans[1:], _NOTHING], strict=False)


_NOTHING = Span(0, 0, "", {})
