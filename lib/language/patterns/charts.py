"""The ways through a message that a pattern may take."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass

from lib.language.spans import Span

Edge = tuple[Span, int]  # with the number of places that it covers


@dataclass(frozen=True, slots=True)
class Chart:
    """Both lists go by place. The last place is the end, where no span starts."""

    edges: list[list[Edge]]  # the spans that start there, the widest first
    cues: list[Set[str]]  # the words and senses of those spans

    def join(self, first: int, end: int, span: Span) -> None:
        """In a chart of whole spans, put one in the place of several."""
        self.edges[first:end], self.cues[first:end] = [[(span, 1)]], [span.cues]


def of_whole_spans(spans: Sequence[Span]) -> Chart:
    """Only the spans themselves, each as wide as it was composed."""
    edges = [[(span, 1)] for span in spans]
    return Chart([*edges, []], [*[span.cues for span in spans], frozenset()])


def of_spans_and_parts(spans: Sequence[Span]) -> Chart:
    """The spans, and all that they were made of: "the 1st" is a date, or "the" and an ordinal."""
    edges: list[list[Edge]] = []
    cues: list[Set[str]] = []
    waiting: list[tuple[Span, int | None]] = [(span, None) for span in reversed(spans)]
    while waiting:
        span, start = waiting.pop()
        if start is not None:
            edges[start].insert(0, (span, len(edges) - start))
            cues[start] |= span.cues
        elif span.parts:
            waiting.append((span, len(edges)))
            waiting += [(part, None) for part in reversed(span.parts)]
        else:
            edges.append([(span, 1)])
            cues.append(span.cues)
    return Chart([*edges, []], [*cues, frozenset()])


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
        span, width = next(edge for edge in chart.edges[start] if start + edge[1] <= end)
        start += width
        spans.append(span)
    return spans
