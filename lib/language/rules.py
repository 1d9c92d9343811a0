"""Rules, which join spans into larger ones, and marks, which add a sense to spans as they are."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from lib.language.patterns.charts import Chart, cues_in, of_whole_spans
from lib.language.patterns.cues import Index
from lib.language.patterns.matching import Match, Pattern
from lib.language.patterns.syntax import CONTEXT, One
from lib.language.spans import Senses, Span, joined


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    pattern: Pattern
    produce: Callable[[Match], Senses | None]  # None declines

    def apply(self, spans: list[Span], chart: Chart) -> list[Span]:
        """Rewrite from left to right, and return the spans made. The chart is of the spans.

        A new span may start the next match, as in a list.
        """
        made, place, opening = [], 0, self.pattern.opening
        while place < len(spans):
            may_open = not opening.isdisjoint(spans[place].cues)
            match = self.pattern.match(chart, place) if may_open else None
            senses = self.produce(match) if match else None
            inside = _inside(match, spans) if match and senses is not None else []
            if inside and senses is not None:
                first, end = inside[0], inside[-1] + 1
                made.append(joined(spans[first:end], senses, self.name))
                spans[first:end] = made[-1:]
                chart.join(first, end, made[-1])
            place += len(inside) <= 1
        return made


class Grammar:
    """Rules in the order that they were written, which is the order that they apply in."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = list(rules)
        self._index = Index([rule.pattern.needs for rule in self.rules])

    def apply(self, spans: Sequence[Span]) -> list[Span]:
        spans, present = list(spans), cues_in(spans)
        chart, waiting = of_whole_spans(spans), self._index.met_by(present)
        while (number := next(waiting, None)) is not None:
            if made := self.rules[number].apply(spans, chart):
                present |= cues_in(made)
                waiting = self._index.met_by(present, number + 1)
        return spans


@dataclass(frozen=True, slots=True)
class Mark:
    sense: str
    value: object
    pattern: Pattern

    def places(self, spans: Sequence[Span], chart: Chart) -> Iterator[int]:
        tree = self.pattern.tree
        for place in self.pattern.openings(chart):
            if isinstance(tree, One):
                yield from [place] if tree.element.admits(spans[place]) else []
            elif match := self.pattern.match(chart, place):
                yield from _inside(match, spans)


class Marks:
    """They change no span's extent, and make no unknown word known. None sees another's sense."""

    def __init__(self, marks: Iterable[Mark]) -> None:
        self.marks = list(marks)
        self._index = Index([mark.pattern.needs for mark in self.marks])

    def apply(self, spans: Sequence[Span]) -> list[Span]:
        chart, added = of_whole_spans(spans), defaultdict[int, dict[str, object]](dict)
        for number in self._index.met_by(cues_in(spans)):
            mark = self.marks[number]
            for place in mark.places(spans, chart):
                if mark.sense not in spans[place].senses:
                    added[place].setdefault(mark.sense, mark.value)
        return [
            span.meaning({**span.senses, **added[place]}) if place in added else span
            for place, span in enumerate(spans)
        ]


def _inside(match: Match, spans: Sequence[Span]) -> list[int]:
    context = match.spans(CONTEXT) if match.has(CONTEXT) else ()
    return [place for place in range(match.start, match.end) if spans[place] not in context]
