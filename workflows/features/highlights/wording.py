"""Highlights and earlier conversations in words."""

from collections.abc import Sequence
from datetime import datetime

from lib.conversation.context import PastTurn
from lib.memory.conversations import Conversation
from lib.memory.highlights import Highlight
from lib.values.settings import ChatSettings
from lib.wording.dates import day_of
from lib.wording.phrases import capitalised, shortened

_LONGEST_LINE = 200


def highlight_line(highlight: Highlight, settings: ChatSettings, now: datetime) -> str:
    words = shortened(highlight.answer or highlight.text, _LONGEST_LINE)
    label = "Saved answer" if highlight.answer else highlight.type.capitalize()
    return f"{label}, {day_of(highlight.created_at, settings, now)}: “{words}”"


def conversation_line(conversation: Conversation, settings: ChatSettings, now: datetime) -> str:
    about = ", ".join(conversation.topics) or "".join(t.understood for t in conversation.turns[-1:])
    return f"{capitalised(day_of(conversation.last_at, settings, now))}: {shortened(about)}"


def turn_lines(turns: Sequence[PastTurn]) -> str:
    """Oldest first, and each reading once."""
    readings = dict.fromkeys(turn.understood for turn in turns)
    return "\n".join(f"• {capitalised(shortened(each, _LONGEST_LINE))}" for each in readings)
