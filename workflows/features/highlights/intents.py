"""Wanting something kept from a conversation, or found in an earlier one."""

from collections.abc import Iterable
from dataclasses import dataclass

from lib.intents.base import Intent
from lib.values.keepsakes import HighlightType
from lib.values.query import Field, Term
from lib.values.words import key_of


def topics_of(terms: Iterable[Term]) -> tuple[str, ...]:
    """As answers name them. "Food" is each of its categories too."""
    names = (
        name
        for term in terms
        for name in (term.name, *(term.values if term.field is Field.CATEGORY else ()))
    )
    return tuple(dict.fromkeys(filter(None, map(key_of, names))))


@dataclass(frozen=True)
class AddHighlight(Intent, tag="add_highlight"):
    text: str
    type: HighlightType = HighlightType.INSIGHT
    topics: tuple[str, ...] = ()  # with none, they are read from the text
    conversation_id: int | None = None  # None is the one under way
    id: int | None = None
    named: tuple[str, ...] | None = None  # by the topics, or else the text, once that has been read


@dataclass(frozen=True)
class SaveAnswer(Intent, tag="save_answer"):
    pass


@dataclass(frozen=True)
class SuggestHighlights(Intent, tag="suggest_highlights"):
    """By the model. Each suggestion is a button that holds an `AddHighlight`."""

    conversation_id: int


@dataclass(frozen=True)
class FindHighlights(Intent, tag="find_highlights"):
    words: str = ""
    type: HighlightType | None = None
    page: int = 0
    named: tuple[str, ...] | None = None  # by the words, once they have been read


@dataclass(frozen=True)
class DeleteHighlight(Intent, tag="delete_highlight"):
    id: int


@dataclass(frozen=True)
class SwitchRecall(Intent, tag="switch_recall"):
    on: bool


@dataclass(frozen=True)
class ListConversations(Intent, tag="list_conversations"):
    page: int = 0


@dataclass(frozen=True)
class ShowConversation(Intent, tag="show_conversation"):
    id: int
