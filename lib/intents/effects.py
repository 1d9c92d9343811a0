"""What a memory does. Each effect has a required field that tells it from the others in JSON."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from lib.intents.changing import Details
from lib.values.query import Term, Terms


class MemoryType(StrEnum):
    WORKING = "working"
    FACT = "fact"
    PREFERENCE = "preference"
    ENTITY = "entity"
    PROJECT = "project"


@dataclass(frozen=True, slots=True)
class WorkingCurrency:
    """Of new entries that name none."""

    currency: str


@dataclass(frozen=True, slots=True)
class Payday:
    day: int


@dataclass(frozen=True, slots=True)
class Usual:
    """What "the usual" logs."""

    entry: Details
    name: str = ""  # "my usual lunch"


@dataclass(frozen=True, slots=True)
class LeaveOut:
    """Of answers that don't ask for them."""

    terms: Terms


@dataclass(frozen=True, slots=True)
class Filing:
    """Where new entries go that are at this merchant, or mention this word."""

    subject: Term
    category: str


@dataclass(frozen=True, slots=True)
class Naming:
    phrase: str
    term: Term


@dataclass(frozen=True, slots=True)
class Project:
    tag: str
    ended: bool = False


Effect = WorkingCurrency | Payday | Usual | LeaveOut | Filing | Naming | Project

_TYPES = {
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
