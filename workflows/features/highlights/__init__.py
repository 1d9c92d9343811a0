"""What was worth keeping from conversations."""

from lib.language.commands import Command
from workflows.features.highlights.actions import (
    add_highlight,
    delete_highlight,
    find_highlights,
    save_answer,
    set_recall,
    suggest_highlights,
)
from workflows.features.highlights.conversations import (
    earlier_conversations,
    list_conversations,
    show_conversation,
)
from workflows.features.highlights.intents import (
    AddHighlight,
    DeleteHighlight,
    FindHighlights,
    ListConversations,
    SaveAnswer,
    ShowConversation,
    SuggestHighlights,
    SwitchRecall,
)
from workflows.features.highlights.reading import read_topics, while_on_offer
from workflows.features.highlights.recalling import recalling
from workflows.features.highlights.records import Highlights, RecallSwitch
from workflows.features.highlights.requests import candidates
from workflows.features.highlights.wording import turn_lines
from workflows.state.feature import Feature

FEATURE = Feature(
    commands={"highlights": Command(FindHighlights)},
    readers=[candidates],
    read_further=read_topics,
    in_situation=while_on_offer,
    actions={
        AddHighlight: add_highlight,
        SaveAnswer: save_answer,
        SuggestHighlights: suggest_highlights,
        FindHighlights: find_highlights,
        DeleteHighlight: delete_highlight,
        SwitchRecall: set_recall,
        ListConversations: list_conversations,
        ShowConversation: show_conversation,
    },
    observers=[recalling],
    records=[Highlights(), RecallSwitch()],
)


__all__ = [
    "FEATURE",
    "AddHighlight",
    "DeleteHighlight",
    "FindHighlights",
    "SaveAnswer",
    "SwitchRecall",
    "earlier_conversations",
    "turn_lines",
]
