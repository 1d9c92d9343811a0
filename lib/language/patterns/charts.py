"""The ways through a message that a pattern may take."""

from collections.abc import Iterable, Sequence, Set
from typing import NamedTuple, Protocol

from lib.language.spans import Span


class Edge(NamedTuple):
    span: Span
    end: int  # the place after it


class Chart(Protocol):
    def __len__(self) -> int:
        """The number of places at which a span starts."""

    def edges(self, place: int) -> Sequence[Edge]:
        """The spans that start there, the widest first."""

    def cues_at(self, place: int) -> Set[str]:
        """The words and senses of those spans."""


class WholeSpans:
    """Only the spans themselves, each as wide as it was composed."""

    def __init__(self, spans: Sequence[Span]) -> None:
        self._spans = spans

    def __len__(self) -> int:
        return len(self._spans)

    def edges(self, place: int) -> Sequence[Edge]:
        return [Edge(self._spans[place], place + 1)] if place < len(self._spans) else ()

    def cues_at(self, place: int) -> Set[str]:
        return self._spans[place].cues if place < len(self._spans) else frozenset()


class SpansAndParts:
    """The spans, and all that they were made of: "the 1st" is a date, or "the" and an ordinal."""

    def __init__(self, spans: Iterable[Span]) -> None:
        self._edges: list[list[Edge]] = []
        waiting: list[tuple[Span, int | None]] = [(span, None) for span in reversed([*spans])]
        while waiting:
            span, start = waiting.pop()
            if start is not None:
                self._edges[start].insert(0, Edge(span, len(self._edges)))
            elif span.parts:
                waiting.append((span, len(self._edges)))
                waiting += [(part, None) for part in reversed(span.parts)]
            else:
                self._edges.append([Edge(span, len(self._edges) + 1)])
        self._cues = [cues_in(span for span, _ in edges) for edges in [*self._edges, []]]

    def __len__(self) -> int:
        return len(self._edges)

    def edges(self, place: int) -> Sequence[Edge]:
        return self._edges[place] if place < len(self._edges) else ()

    def cues_at(self, place: int) -> Set[str]:
        return self._cues[place]


def cues_in(spans: Iterable[Span]) -> set[str]:
    """Their words and senses."""
    return set[str]().union(*[span.cues for span in spans])


def cues_within(spans: Iterable[Span]) -> set[str]:
    """Those of the spans, and of all that they were made of."""
    found, waiting = set[str](), [*spans]
    while waiting:
        span = waiting.pop()
        found |= span.cues
        waiting += span.parts
    return found


def cover(chart: Chart, start: int, end: int) -> list[Span]:
    """The widest spans that lie between two places."""
    spans = []
    while start < end:
        span, start = next(edge for edge in chart.edges(start) if edge.end <= end)
        spans.append(span)
    return spans
