"""Frames: patterns with slots, each of which is one way to make a request."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from lib.language.patterns.charts import (
    Chart,
    cues_in,
    cues_within,
    of_spans_and_parts,
    of_whole_spans,
)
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
        return any(True for _ in self._index.met_by(cues_within(spans)))

    def fitting(self, spans: Sequence[Span]) -> Iterator[tuple[str, Match]]:
        """By name, each frame that has a place for every one of the spans."""
        chart = None
        for frame in self._possible(spans):
            if frame.pattern.may_take(spans, in_parts=not self._whole_spans):
                chart = chart or self._chart(spans)
                if match := frame.pattern.match(chart, to_the_end=True):
                    yield frame.name, match

    def within(self, spans: Sequence[Span]) -> Iterator[tuple[str, Match]]:
        """By name, each stretch of the spans that a frame fits. One frame's don't overlap."""
        chart = None
        for frame in self._possible(spans):
            chart, end = chart or self._chart(spans), 0
            for place in frame.pattern.openings(chart):
                if place >= end and (match := frame.pattern.match(chart, place)):
                    yield frame.name, match
                    end = match.end

    def _possible(self, spans: Sequence[Span]) -> list[Frame]:
        present = cues_in(spans) if self._whole_spans else cues_within(spans)
        return [self.frames[number] for number in self._index.met_by(present)]

    def _chart(self, spans: Sequence[Span]) -> Chart:
        return of_whole_spans(spans) if self._whole_spans else of_spans_and_parts(spans)
