"""Wanting something remembered, shown or forgotten.

An intent that makes something takes its `id` from a caller who needs to know it: see `new_id`.
"""

from dataclasses import dataclass, field

from lib.intents.asking import Answer
from lib.intents.base import Intent
from lib.intents.changing import Details
from lib.intents.effects import Draft, MemoryType
from lib.values.query import Field, Term, Terms

# Stands in a question for the categories asked about most, until it is answered.
USUAL = Term(Field.CATEGORY, "your usual categories", ("your usual categories",))


@dataclass(frozen=True)
class Remember(Intent):
    """Words, whatever they are. What has no effect is kept as a note, of `type` if that is set."""

    text: str
    type: MemoryType | None = None
    category: str = ""
    confidence: float = 1.0
    id: int | None = None
    draft: Draft | None = None  # the text, once it has been read


@dataclass(frozen=True)
class Keep(Intent):
    """What has been read already."""

    draft: Draft
    confidence: float = 1.0
    refiles: bool = False  # a filing rule also moves the rows that there are

    deed = "Remember it"


@dataclass(frozen=True)
class SuggestMemories(Intent):
    """From the recent turns. Each suggestion is a button that holds a `Remember`."""


@dataclass(frozen=True)
class ListMemories(Intent):
    page: int = 0
    words: str = ""  # only those that these describe


@dataclass(frozen=True)
class ShowMemory(Intent):
    id: int


@dataclass(frozen=True)
class EditMemory(Intent):
    """None leaves a field as it is. New text is read afresh."""

    id: int
    text: str | None = None
    type: MemoryType | None = None  # of a note: an effect decides its own
    category: str | None = None
    enabled: bool | None = None
    pinned: bool | None = None
    draft: Draft | None = None  # the text, once it has been read


@dataclass(frozen=True)
class ToggleMemory(Intent):
    id: int


@dataclass(frozen=True)
class TogglePin(Intent):
    id: int


@dataclass(frozen=True)
class RewordMemory(Intent):
    """The next message, if it is a memory, is its new text."""

    id: int


@dataclass(frozen=True)
class DeleteMemories(Intent):
    ids: tuple[int, ...]


@dataclass(frozen=True)
class Forget(Intent):
    """The memory that these words describe. With none, a choice of all."""

    words: str = ""
    page: int = 0


@dataclass(frozen=True)
class CountAgain(Intent):
    """What a preference, or the question in force, leaves out."""

    terms: Terms


@dataclass(frozen=True)
class EndTrip(Intent):
    """Of the working memories that set a currency."""


@dataclass(frozen=True)
class EndProject(Intent):
    tag: str = ""  # empty is the one that is running


@dataclass(frozen=True)
class LogUsual(Intent):
    changes: Details = field(default_factory=Details)  # "the usual, yesterday"
    name: str = ""
    times: int = 1


@dataclass(frozen=True)
class ShowUsualCategories(Intent):
    pass


@dataclass(frozen=True)
class AnswerOfUsual(Intent):
    """A question that names `USUAL`, which stands for categories that are yet to be looked up."""

    answer: Answer
