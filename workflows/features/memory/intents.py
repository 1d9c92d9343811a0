"""Wanting something remembered, shown or forgotten.

An intent that makes something takes its `id` from a caller who needs to know it: see `new_id`.
"""

from dataclasses import dataclass, field

from lib.intents import Heard
from lib.intents.asking import Answer
from lib.intents.base import Intent
from lib.intents.changing import Details
from lib.intents.effects import Draft, Filing, MemoryType, Project, WorkingCurrency
from lib.translation import translatable
from lib.values.query import Field, Term, Terms

# Stands in a question for the categories asked about most, until it is answered.
USUAL = Term(Field.CATEGORY, "your usual categories", ("your usual categories",))


@dataclass(frozen=True)
class Remember(Intent, tag="remember"):
    """Words, whatever they are. What has no effect is kept as a note, of `type` if that is set."""

    text: str
    type: MemoryType | None = None
    category: str = ""
    confidence: float = 1.0
    id: int | None = None
    draft: Draft | None = None  # the text, once it has been read


@dataclass(frozen=True)
class Refile(Intent, tag="refile"):
    """The rows that there are, by a rule that is kept already."""

    rule: Filing


@dataclass(frozen=True)
class Keep(Intent, tag="keep"):
    """What has been read already."""

    draft: Draft
    confidence: float = 1.0
    refiles: bool = False  # a filing rule also moves the rows that there are

    deed = translatable("Remember it")

    @property
    def heard(self) -> Heard:
        concerns_all = isinstance(self.draft.effect, WorkingCurrency | Project)
        return Heard.IF_PLAIN if concerns_all else Heard.IF_ADDRESSED


@dataclass(frozen=True)
class SuggestMemories(Intent, tag="suggest_memories"):
    """From the recent turns. Each suggestion is a button that holds a `Remember`."""


@dataclass(frozen=True)
class ListMemories(Intent, tag="list_memories"):
    page: int = 0
    words: str = ""  # only those that these describe


@dataclass(frozen=True)
class ShowMemory(Intent, tag="show_memory"):
    id: int


@dataclass(frozen=True)
class EditMemory(Intent, tag="edit_memory"):
    """None leaves a field as it is. New text is read afresh."""

    id: int
    text: str | None = None
    type: MemoryType | None = None  # of a note: an effect decides its own
    category: str | None = None
    enabled: bool | None = None
    pinned: bool | None = None
    draft: Draft | None = None  # the text, once it has been read


@dataclass(frozen=True)
class ToggleMemory(Intent, tag="toggle_memory"):
    id: int


@dataclass(frozen=True)
class TogglePin(Intent, tag="toggle_pin"):
    id: int


@dataclass(frozen=True)
class RewordMemory(Intent, tag="reword_memory"):
    """The next message, if it is a memory, is its new text."""

    id: int


@dataclass(frozen=True)
class DeleteMemories(Intent, tag="delete_memories"):
    ids: tuple[int, ...]


@dataclass(frozen=True)
class Forget(Intent, tag="forget"):
    """The memory that these words describe. With none, a choice of all."""

    words: str = ""
    page: int = 0


@dataclass(frozen=True)
class CountAgain(Intent, tag="count_again"):
    """What a preference, or the question in force, leaves out."""

    terms: Terms


@dataclass(frozen=True)
class EndTrip(Intent, tag="end_trip"):
    """Of the working memories that set a currency."""

    in_groups = Heard.DURING_A_TRIP


@dataclass(frozen=True)
class EndProject(Intent, tag="end_project"):
    tag: str = ""  # empty is the one that is running


@dataclass(frozen=True)
class LogUsual(Intent, tag="log_usual"):
    changes: Details = field(default_factory=Details)  # "the usual, yesterday"
    name: str = ""
    times: int = 1


@dataclass(frozen=True)
class ShowUsualCategories(Intent, tag="show_usual_categories"):
    pass


@dataclass(frozen=True)
class AnswerOfUsual(Intent, tag="answer_of_usual"):
    """A question that names `USUAL`, which stands for categories that are yet to be looked up."""

    answer: Answer
