"""What becomes of a message that comes again."""

from dataclasses import dataclass

from lib.intents.base import Intent
from lib.intents.changing import Record


@dataclass(frozen=True)
class UnverifiedEdit(Intent, tag="unverified_edit"):
    """The message is said to be edited, but its earlier text is unknown and may be the same."""

    record: Record | None = None  # what it says now, once that has been read


@dataclass(frozen=True)
class Edited(Intent, tag="edited"):
    """What a message says now that it has been edited."""

    wish: Intent
