"""Frames: patterns with slots, each of which is one way to make a request."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from lib.language.patterns.charts import Chart, SpansAndParts, WholeSpans, cues_in, cues_within
from lib.language.patterns.cues import Index
from lib.language.patterns.matching import Match, Pattern
from lib.language.spans import Span


@dataclass(frozen=True, slots=True)
class Frame:
    name: str
    pattern: Pattern


class Frames:
    """One file of them, in the order written."""

    def __init__(self, frames: Iterable[Frame], *, whole_spans: bool) -> None:
        self.frames, self._whole_spans = list(frames), whole_spans
        self._index = Index([frame.pattern.needs for frame in self.frames])

    def may_fit(self, spans: Sequence[Span]) -> bool:
        """False if the spans lack some word or sense that each frame needs."""
        return bool(self._index.met_by(cues_within(spans)))

    def fitting(self, spans: Sequence[Span]) -> Iterator[tuple[str, Match]]:
        """By name, each frame that has a place for every one of the spans."""
        chart, frames = self._possible(spans)
        for frame in frames:
            if match := frame.pattern.match(chart, to_the_end=True):
                yield frame.name, match

    def within(self, spans: Sequence[Span]) -> Iterator[tuple[str, Match]]:
        """By name, each stretch of the spans that a frame fits. One frame's don't overlap."""
        chart, frames = self._possible(spans)
        for frame in frames:
            place = 0
            while place < len(chart):
                may_open = not frame.pattern.opening.isdisjoint(chart.cues_at(place))
                if match := frame.pattern.match(chart, place) if may_open else None:
                    yield frame.name, match
                place = max(place + 1, match.end if match else 0)

    def _possible(self, spans: Sequence[Span]) -> tuple[Chart, list[Frame]]:
        numbers = self._index.met_by(cues_in(spans) if self._whole_spans else cues_within(spans))
        chart = WholeSpans(spans) if self._whole_spans or not numbers else SpansAndParts(spans)
        return chart, [self.frames[number] for number in numbers]
