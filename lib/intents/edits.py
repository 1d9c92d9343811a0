"""What becomes of a message that comes again."""

from dataclasses import dataclass

from lib.intents.base import Intent


@dataclass(frozen=True)
class UnverifiedEdit(Intent):
    """The message is said to be edited, but its earlier text is unknown and may be the same."""
