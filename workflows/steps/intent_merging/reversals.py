"""Whether "put it back" undoes or redoes."""

from dataclasses import replace

from lib.conversation.context import Context
from lib.intents.changing import Redo, Undo
from lib.intents.reading import Reading


def with_reversal_settled(reading: Reading, context: Context) -> Reading:
    """Straight after an undo it redoes. Undoing again would take back an unrelated change."""
    if reading.meaning != Undo() or [each.meaning for each in reading.rivals] != [Redo()]:
        return reading
    return replace(reading, meaning=Redo() if context.just_undid else Undo(), rivals=())
