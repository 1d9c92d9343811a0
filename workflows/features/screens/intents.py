"""What a screen's forms ask for."""

from dataclasses import dataclass

from lib.intents.base import Intent
from lib.intents.changing import Details


@dataclass(frozen=True)
class Submitted(Intent, tag="submitted"):
    """A form's wish, which needs no confirming. It is refused if a row has changed since."""

    wish: Intent
    versions: tuple[tuple[int, str], ...] = ()  # of the rows that the form showed, by their ids


@dataclass(frozen=True)
class EditRow(Intent, tag="edit_row"):
    id: int
    details: Details
    texts: tuple[tuple[str, str], ...] = ()  # by field, what no message can say: an empty merchant


@dataclass(frozen=True)
class FileMerchant(Intent, tag="file_merchant"):
    """Its unsorted rows, and by a rule those to come."""

    merchant: str
    category: str


@dataclass(frozen=True)
class ResumeAnswer(Intent, tag="resume_answer"):
    """Puts the conversation back at the question that this turn answered."""

    turn: int
