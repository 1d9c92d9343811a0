"""Matching a pattern, in time that is linear in the message's length.

The search takes the earlier choice first, the wider span first and the shorter free text first.
It never tries a step twice at one place, nor where the next span can't suit it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

from lib.language.patterns import cues, syntax
from lib.language.patterns.charts import Chart, cover
from lib.language.patterns.elements import Element
from lib.language.patterns.steps import Step, compiled
from lib.language.patterns.syntax import Notation, Repeat, Slot
from lib.language.spans import Span


@dataclass(frozen=True, slots=True)
class Filling:
    """What a slot took, one time."""

    spans: list[Span]
    value: Any  # the one that the slot names, or else that of the first sense that it took


@dataclass(frozen=True, slots=True)
class Match:
    start: int  # places in the chart
    end: int
    fillings: Mapping[str, list[Filling]]
    named: int  # how many of its words the pattern names, and does not just admit by their sense

    def has(self, *slots: str) -> bool:
        return not self.fillings.keys().isdisjoint(slots)

    def each(self, slot: str) -> list[Filling]:
        return self.fillings.get(slot, [])

    def spans(self, *slots: str) -> list[Span]:
        found = (span for slot in slots for filling in self.each(slot) for span in filling.spans)
        return sorted(found, key=lambda span: span.start)

    def value(self, slot: str) -> Any:
        return next((filling.value for filling in self.each(slot)), None)


# The steps that were done: the latest, with its place and any span that it took, and the earlier.
_Trail: TypeAlias = "tuple[Step, int, Span | None, _Trail] | None"
_Used = frozenset[int]  # the ids of the members that are used up


class Pattern:
    def __init__(self, text: str, notation: Notation) -> None:
        self.text, self.tree = text, notation.parse(text)
        self.needs = cues.needs(self.tree)

    @cached_property
    def slots(self) -> frozenset[str]:
        found = (each.name for each in syntax.branches(self.tree) if isinstance(each, Slot))
        return frozenset(found) - {syntax.CONTEXT}

    @cached_property
    def _first_step(self) -> Step:
        return compiled(self.tree, Step())

    @cached_property
    def opening(self) -> frozenset[str]:
        """The first span of a match has one of these cues."""
        return self._first_step.next_cues

    @cached_property
    def _cues(self) -> frozenset[str]:
        return cues.taken_by(self.tree)

    def openings(self, chart: Chart) -> list[int]:
        """The places at which a match may start."""
        opening = self.opening
        return [place for place, own in enumerate(chart.cues) if not opening.isdisjoint(own)]

    def may_take(self, spans: Sequence[Span], *, in_parts: bool) -> bool:
        """False if no match has a place for one of the spans."""
        waiting = [*spans]
        while waiting:
            if self._cues.isdisjoint((span := waiting.pop()).cues):
                if not (in_parts and span.parts):
                    return False
                waiting += span.parts
        return True

    def match(self, chart: Chart, start: int = 0, *, to_the_end: bool = False) -> Match | None:
        waiting: list[tuple[Step, int, _Used, _Trail]] = [
            (self._first_step, start, frozenset(), None)
        ]
        tried, last = set(), len(chart.edges) - 1
        while waiting:
            step, place, used, trail = waiting.pop()
            if (step, place, used) in tried:
                continue
            tried.add((step, place, used))
            if not step.following and (place == last or not to_the_end):
                return _match(chart, start, place, trail)
            for reached, now_used, longer in _moves(step, place, used, trail, chart):
                present, may_end = chart.cues[reached], reached == last or not to_the_end
                for each in reversed(step.next_steps):
                    if not each.next_cues.isdisjoint(present) or (may_end and each.may_end):
                        waiting.append((each, reached, now_used, longer))  # noqa: PERF401
        return None


def _moves(
    step: Step, place: int, used: _Used, trail: _Trail, chart: Chart
) -> Iterator[tuple[int, _Used, _Trail]]:
    """Where doing the step may lead, the preferred last."""
    edges = chart.edges[place]
    if isinstance(step.takes, Element):
        for span, width in reversed(edges):
            if step.takes.admits(span):
                yield place + width, used, (step, place, span, trail)
    elif step.takes:
        for span, width in edges[-1:]:
            yield place + width, used, (step, place, span, trail)
    elif step.avoids:
        if not any(step.avoids.admits(span) for span, _ in edges):
            yield place, used, trail
    elif step.uses_up:
        if id(step.uses_up) not in used:
            yield place, used | {id(step.uses_up)}, trail
    elif step.leaves:
        members = step.leaves.members
        if all(id(each) in used for each in members if not isinstance(each, Repeat)):
            yield place, used - set(map(id, members)), trail
    else:
        yield place, used, (step, place, None, trail)


@dataclass(slots=True)
class _OpenSlot:
    slot: Slot
    start: int
    spans: list[Span] = field(default_factory=list)
    values: list[Any] = field(default_factory=list)
    is_free_text: bool = False


def _match(chart: Chart, start: int, end: int, trail: _Trail) -> Match:
    fillings: dict[str, list[Filling]] = {}
    opened: list[_OpenSlot] = []
    named = 0
    for step, place, span in _in_order(trail):
        if step.opens:
            opened.append(_OpenSlot(step.opens, place))
        elif step.closes:
            done = opened.pop()
            spans = cover(chart, done.start, place) if done.is_free_text else done.spans
            value = done.slot.value or next(iter(done.values), None)
            if spans:
                fillings.setdefault(done.slot.name, []).append(Filling(spans, value))
        elif span:
            condition = step.takes.fit(span) if isinstance(step.takes, Element) else None
            named += len(span.word.split()) if condition and condition.words else 0
            for each in opened:
                each.spans.append(span)
                each.values += (
                    [span[condition.sense]] if condition and span.has(condition.sense) else []
                )
                each.is_free_text |= condition is None
    return Match(start, end, fillings, named)


def _in_order(trail: _Trail) -> list[tuple[Step, int, Span | None]]:
    found = []
    while trail:
        step, place, span, trail = trail
        found.append((step, place, span))
    return found[::-1]
