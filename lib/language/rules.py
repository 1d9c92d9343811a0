"""Rules, which join spans into larger ones, and marks, which add a sense to spans as they are."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from lib.language.patterns.charts import WholeSpans, cues_in
from lib.language.patterns.cues import Index
from lib.language.patterns.matching import Match, Pattern
from lib.language.patterns.syntax import CONTEXT
from lib.language.spans import Senses, Span, joined


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    pattern: Pattern
    produce: Callable[[Match], Senses | None]  # None declines

    def apply(self, spans: list[Span]) -> list[Span]:
        """Rewrite from left to right, and return the spans made.

        A new span may start the next match, as in a list.
        """
        made, place = [], 0
        while place < len(spans):
            match = _match_at(place, spans, self.pattern)
            senses = self.produce(match) if match else None
            inside = _inside(match, spans) if match and senses is not None else []
            if inside and senses is not None:
                first, end = inside[0], inside[-1] + 1
                made.append(joined(spans[first:end], senses, self.name))
                spans[first:end] = made[-1:]
            place += len(inside) <= 1
        return made


class Grammar:
    """Rules in the order that they were written, which is the order that they apply in."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = list(rules)
        self._index = Index([rule.pattern.needs for rule in self.rules])

    def apply(self, spans: Sequence[Span]) -> list[Span]:
        spans, present = list(spans), cues_in(spans)
        waiting = self._index.cued_by(present)
        while waiting:
            waiting.remove(number := min(waiting))
            if self._index.is_met(number, present):
                new = cues_in(self.rules[number].apply(spans)) - present
                waiting.update(later for later in self._index.cued_by(new) if later > number)
                present |= new
        return spans


@dataclass(frozen=True, slots=True)
class Mark:
    sense: str
    value: object
    pattern: Pattern

    def places(self, spans: Sequence[Span]) -> Iterator[int]:
        for place, span in enumerate(spans):
            may_open = not self.pattern.opening.isdisjoint(span.cues)
            if may_open and (match := self.pattern.match(WholeSpans(spans), place)):
                yield from _inside(match, spans)


class Marks:
    """They change no span's extent, and make no unknown word known. None sees another's sense."""

    def __init__(self, marks: Iterable[Mark]) -> None:
        self.marks = list(marks)
        self._index = Index([mark.pattern.needs for mark in self.marks])

    def apply(self, spans: Sequence[Span]) -> list[Span]:
        marked = list(spans)
        for number in self._index.met_by(cues_in(spans)):
            mark = self.marks[number]
            for place in mark.places(spans):
                if not (span := marked[place]).has(mark.sense):
                    marked[place] = span.meaning({**span.senses, mark.sense: mark.value})
        return marked


def _match_at(place: int, spans: Sequence[Span], pattern: Pattern) -> Match | None:
    may_open = not pattern.opening.isdisjoint(spans[place].cues)
    return pattern.match(WholeSpans(spans), place) if may_open else None


def _inside(match: Match, spans: Sequence[Span]) -> list[int]:
    context = match.spans(CONTEXT)
    return [place for place in range(match.start, match.end) if spans[place] not in context]
