"""Matching a pattern, in time that is linear in the message's length.

A pattern is compiled into steps, each of which names those that may follow it. The search takes
the earlier choice first, the wider span first and the shorter free text first, and never tries a
step twice at one place.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from lib.language.patterns import cues, syntax
from lib.language.patterns.charts import Chart, cover
from lib.language.patterns.elements import Element
from lib.language.patterns.syntax import (
    AnyOrder,
    Choice,
    FreeText,
    NotNext,
    One,
    Repeat,
    Row,
    Slot,
    Tree,
)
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


@dataclass(eq=False, slots=True)
class _Step:
    """It does at most one of these things, and then goes on to any of `following`."""

    following: list["_Step"] = field(default_factory=list)  # with none, the pattern has matched
    takes: Element | FreeText | None = None
    avoids: Element | None = None
    opens: Slot | None = None
    closes: bool = False
    uses_up: Tree | None = None  # a member of a group in any order, which may come only once
    leaves: AnyOrder | None = None


class _Trail(NamedTuple):
    """The steps that took a span, or opened or closed a slot: the latest, and those before it."""

    step: _Step
    place: int
    span: Span | None
    earlier: "_Trail | None"


class _State(NamedTuple):
    step: _Step
    place: int
    used: frozenset[int]  # the ids of the members that are used up
    trail: _Trail | None


class Pattern:
    def __init__(self, text: str, macros: Mapping[str, str]) -> None:
        self.text, self.tree = text, syntax.parse(text, macros)
        self.needs, self.opening = cues.needs(self.tree), cues.opening(self.tree)

    @cached_property
    def slots(self) -> frozenset[str]:
        found = (each.name for each in syntax.branches(self.tree) if isinstance(each, Slot))
        return frozenset(found) - {syntax.CONTEXT}

    @cached_property
    def _first_step(self) -> _Step:
        return _compiled(self.tree, _Step())

    def match(self, chart: Chart, start: int = 0, *, to_the_end: bool = False) -> Match | None:
        waiting, tried = [_State(self._first_step, start, frozenset(), None)], set()
        while waiting:
            state = waiting.pop()
            if (key := state[:3]) in tried:
                continue
            tried.add(key)
            if state.step.following:
                waiting += reversed([*_moves(state, chart)])
            elif not to_the_end or state.place == len(chart):
                return _match(chart, start, state)
        return None


def _compiled(tree: Tree, then: _Step) -> _Step:
    match tree:
        case One(element):
            return _Step([then], takes=element)
        case NotNext(element):
            return _Step([then], avoids=element)
        case FreeText():
            step = _Step([then], takes=tree)
            step.following.append(step)
            return step
        case Row(members):
            for member in reversed(members):
                then = _compiled(member, then)
            return then
        case Choice(members):
            return _Step([_compiled(member, then) for member in members])
        case Repeat(member, optional, many):
            again = _Step()
            first = _compiled(member, again if many else then)
            again.following = [first, then]
            return again if optional else first
        case Slot(member):
            return _Step([_compiled(member, _Step([then], closes=True))], opens=tree)
        case AnyOrder(members):
            loop = _Step()
            loop.following = [*(_in_any_order(each, loop) for each in members)]
            loop.following.append(_Step([then], leaves=tree))
            return loop


def _in_any_order(member: Tree, loop: _Step) -> _Step:
    if not isinstance(member, Repeat):
        return _Step([_compiled(member, loop)], uses_up=member)
    if member.many and not member.optional:
        raise ValueError("in any order, write `x ; ( x )*` for `( x )+`")
    return _Step([_compiled(member.member, loop)], uses_up=None if member.many else member)


def _moves(state: _State, chart: Chart) -> Iterator[_State]:
    step, place, used, trail = state
    if step.takes:
        edges = chart.edges(place)
        for span, end in edges[-1:] if isinstance(step.takes, FreeText) else edges:
            if isinstance(step.takes, FreeText) or step.takes.fit(span):
                taken = _Trail(step, place, span, trail)
                yield from (_State(each, end, used, taken) for each in step.following)
        return
    if step.avoids and any(step.avoids.fit(span) for span, _ in chart.edges(place)):
        return
    if step.uses_up:
        if id(step.uses_up) in used:
            return
        used |= {id(step.uses_up)}
    if step.leaves:
        members = step.leaves.members
        if any(id(each) not in used for each in members if not isinstance(each, Repeat)):
            return
        used -= set(map(id, members))
    if step.opens or step.closes:
        trail = _Trail(step, place, None, trail)
    yield from (_State(each, place, used, trail) for each in step.following)


@dataclass(slots=True)
class _OpenSlot:
    slot: Slot
    start: int
    spans: list[Span] = field(default_factory=list)
    values: list[Any] = field(default_factory=list)
    is_free_text: bool = False


def _match(chart: Chart, start: int, last: _State) -> Match:
    fillings: dict[str, list[Filling]] = {}
    opened: list[_OpenSlot] = []
    named = 0
    for step, place, span, _ in _in_order(last.trail):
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
    return Match(start, last.place, fillings, named)


def _in_order(trail: _Trail | None) -> list[_Trail]:
    found = []
    while trail:
        found.append(trail)
        trail = trail.earlier
    return found[::-1]
