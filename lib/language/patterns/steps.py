"""A pattern's tree, compiled into steps, each of which names those that may follow it."""

from dataclasses import dataclass, field
from functools import cached_property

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
from lib.language.spans import ANY


@dataclass(eq=False)
class Step:
    """It does at most one of these things, and then goes on to any of `following`."""

    following: list["Step"] = field(default_factory=list)  # with none, the pattern has matched
    takes: Element | FreeText | None = None
    avoids: Element | None = None
    opens: Slot | None = None
    closes: bool = False
    uses_up: Tree | None = None  # a member of a group in any order, which may come only once
    leaves: AnyOrder | None = None

    @cached_property
    def next_steps(self) -> list["Step"]:
        """`following`, with each step that only branches replaced by its branches."""
        found, waiting = dict[Step, None](), self.following[::-1]
        while waiting:
            if (step := waiting.pop()) not in found:
                found[step] = None
                waiting += step.following[::-1] if step._only_branches else []
        return [step for step in found if not step._only_branches]

    @property
    def _only_branches(self) -> bool:
        acts = (self.takes, self.avoids, self.opens, self.closes, self.uses_up, self.leaves)
        return bool(self.following) and not any(acts)

    @cached_property
    def next_cues(self) -> frozenset[str]:
        """The next span that is taken from here on has one of these."""
        taken = (step.takes for step in self._within_reach() if step.takes)
        cues = [each.cues if isinstance(each, Element) else frozenset([ANY]) for each in taken]
        return cues[0] if len(cues) == 1 else frozenset[str]().union(*cues)

    @cached_property
    def may_end(self) -> bool:
        return any(not step.following for step in self._within_reach())

    def _within_reach(self) -> set["Step"]:
        """The steps that can be come to from this one without taking a span."""
        found, waiting = set(), [self]
        while waiting:
            if (step := waiting.pop()) not in found:
                found.add(step)
                waiting += [] if step.takes else step.following
        return found


def compiled(tree: Tree, then: Step) -> Step:
    match tree:
        case One(element):
            return Step([then], takes=element)
        case NotNext(element):
            return Step([then], avoids=element)
        case FreeText():
            step = Step([then], takes=tree)
            step.following.append(step)
            return step
        case Row(members):
            for member in reversed(members):
                then = compiled(member, then)
            return then
        case Choice(members):
            return Step([compiled(member, then) for member in members])
        case Repeat(member, optional, many):
            again = Step()
            first = compiled(member, again if many else then)
            again.following = [first, then]
            return again if optional else first
        case Slot(member):
            return Step([compiled(member, Step([then], closes=True))], opens=tree)
        case AnyOrder(members):
            loop = Step()
            loop.following = [*(_in_any_order(each, loop) for each in members)]
            loop.following.append(Step([then], leaves=tree))
            return loop


def _in_any_order(member: Tree, loop: Step) -> Step:
    if not isinstance(member, Repeat):
        return Step([compiled(member, loop)], uses_up=member)
    if member.many and not member.optional:
        raise ValueError("in any order, write `x ; ( x )*` for `( x )+`")
    return Step([compiled(member.member, loop)], uses_up=None if member.many else member)
