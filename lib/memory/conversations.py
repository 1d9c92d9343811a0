"""Conversations, for browsing. Each is written as it goes, as nothing runs when one expires."""

from dataclasses import dataclass
from datetime import datetime

from lib.conversation.context import Context, PastTurn
from lib.memory.shelf import Shelf
from lib.store.sql import Sql

MOST_CONVERSATIONS = 100


@dataclass(frozen=True, slots=True)
class Conversation:
    id: int
    last_at: datetime
    turns: tuple[PastTurn, ...] = ()  # the last few
    topics: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()

    @classmethod
    def of(cls, context: Context, now: datetime) -> "Conversation":
        topics = tuple(entity.name for entity in context.entities)
        return cls(context.conversation_id, now, context.turns, topics, context.unread)


CONVERSATIONS = Shelf("conversations", Conversation)


def drop_oldest(ledger_id: int) -> Sql:
    chats = "FROM conversations WHERE ledger_id = ?"
    return Sql(
        f"DELETE {chats} AND rowid <="
        f" (SELECT rowid {chats} ORDER BY rowid DESC LIMIT 1 OFFSET {MOST_CONVERSATIONS})",
        [ledger_id] * 2,
    )
