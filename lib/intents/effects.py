"""What a memory does."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from lib.intents.changing import Details
from lib.values.codec import Tagged
from lib.values.query import Term, Terms


class MemoryType(StrEnum):
    WORKING = "working"
    FACT = "fact"
    PREFERENCE = "preference"
    ENTITY = "entity"
    PROJECT = "project"


class Effect(Tagged):
    """Its tag is stored, so changing that needs a migration."""


@dataclass(frozen=True)
class WorkingCurrency(Effect, tag="working_currency"):
    """Of new entries that name none."""

    currency: str


@dataclass(frozen=True)
class Payday(Effect, tag="payday"):
    day: int


@dataclass(frozen=True)
class Usual(Effect, tag="usual"):
    """What "the usual" logs."""

    entry: Details
    name: str = ""  # "my usual lunch"


@dataclass(frozen=True)
class LeaveOut(Effect, tag="leave_out"):
    """Of answers that don't ask for them."""

    terms: Terms


@dataclass(frozen=True)
class Filing(Effect, tag="filing"):
    """Where new entries go that are at this merchant, or mention this word."""

    subject: Term
    category: str  # empty for a transfer
    as_transfer: bool = False


@dataclass(frozen=True)
class Naming(Effect, tag="naming"):
    phrase: str
    term: Term


@dataclass(frozen=True)
class Project(Effect, tag="project"):
    tag: str
    ended: bool = False


_TYPES: dict[type, MemoryType] = {
    WorkingCurrency: MemoryType.WORKING,
    LeaveOut: MemoryType.PREFERENCE,
    Filing: MemoryType.PREFERENCE,
    Naming: MemoryType.ENTITY,
    Project: MemoryType.PROJECT,
}


@dataclass(frozen=True, slots=True)
class Draft:
    """A memory as it was understood, before it is kept. With no effect, it is a note."""

    text: str
    effect: Effect | None = None
    last_day: date | None = None  # of a working memory

    @property
    def type(self) -> MemoryType:
        if self.last_day:
            return MemoryType.WORKING
        return _TYPES.get(type(self.effect), MemoryType.FACT)
