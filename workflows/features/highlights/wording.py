"""Highlights and earlier conversations in words."""

from collections.abc import Sequence
from typing import NamedTuple

from lib.conversation.context import PastTurn
from lib.memory.conversations import Conversation
from lib.memory.highlights import Highlight
from lib.translation import tr, translatable
from lib.values.keepsakes import HighlightType
from lib.wording.dates import day_of
from lib.wording.names import category_name
from lib.wording.phrases import capitalised, quoted, shortened
from workflows.state.scene import Scene

_LONGEST_LINE = 200


class Wording(NamedTuple):
    label: str
    named: str  # to follow "restored" or "removed"
    saved: str
    recap: str
    none_yet: str
    none_about: str


WORDING = {
    HighlightType.DECISION: Wording(
        translatable("Decision"),
        translatable("the decision {text}"),
        translatable("Saved this decision: “{text}”"),
        translatable("decision: {text}"),
        translatable("I have no decisions yet."),
        translatable("I have no decisions about {topic}."),
    ),
    HighlightType.INSIGHT: Wording(
        translatable("Insight"),
        translatable("the insight {text}"),
        translatable("Saved this insight: “{text}”"),
        translatable("insight: {text}"),
        translatable("I have no insights yet."),
        translatable("I have no insights about {topic}."),
    ),
    HighlightType.ACTION: Wording(
        translatable("Action"),
        translatable("the action {text}"),
        translatable("Saved this action: “{text}”"),
        translatable("action: {text}"),
        translatable("I have no actions yet."),
        translatable("I have no actions about {topic}."),
    ),
    HighlightType.REFERENCE: Wording(
        translatable("Reference"),
        translatable("the reference {text}"),
        translatable("Saved this reference: “{text}”"),
        translatable("reference: {text}"),
        translatable("I have no references yet."),
        translatable("I have no references about {topic}."),
    ),
}


def none_found(kind: HighlightType | None, words: str) -> str:
    if not words:
        return tr(WORDING[kind].none_yet) if kind else tr("I have no highlights yet.")
    form = tr(WORDING[kind].none_about) if kind else tr("I have no highlights about {topic}.")
    return form.format(topic=quoted(words))


def highlight_line(highlight: Highlight, scene: Scene) -> str:
    text = shortened(highlight.answer or highlight.text, _LONGEST_LINE)
    label = tr("Saved answer") if highlight.answer else tr(WORDING[highlight.type].label)
    day = day_of(highlight.created_at, scene.ledger.settings, scene.message.sent_at)
    return tr("{label}, {day}: “{text}”").format(label=label, day=day, text=text)


def conversation_line(conversation: Conversation, scene: Scene) -> str:
    topics = ", ".join(map(category_name, conversation.topics))
    about = topics or "".join(turn.understood for turn in conversation.turns[-1:])
    day = day_of(conversation.last_at, scene.ledger.settings, scene.message.sent_at)
    return f"{capitalised(day)}: {shortened(about)}"


def turn_lines(turns: Sequence[PastTurn]) -> str:
    """Oldest first, and each reading once."""
    readings = dict.fromkeys(turn.understood for turn in turns)
    return "\n".join(f"• {capitalised(shortened(each, _LONGEST_LINE))}" for each in readings)
