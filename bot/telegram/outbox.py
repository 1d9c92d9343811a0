"""What is written to the outbox: a row for each Bot API call, so a retry repeats no other."""

import time
from dataclasses import dataclass

from bot.telegram.rendering import Keyboard, render
from lib.codec import encode
from lib.replies.reply import MiniApp, Reply
from lib.store.sql import Sql


@dataclass(frozen=True, slots=True)
class Destination:
    chat_id: int
    topic_id: int | None = None
    pressed_message_id: int | None = None


@dataclass(frozen=True, slots=True)
class Outgoing:
    """An outbox row's payload. A file's content is in a column of its own."""

    html: str = ""
    keyboard: Keyboard = ()
    mini_app: MiniApp | None = None
    file_name: str | None = None
    media_type: str = ""
    topic_id: int | None = None
    replaces: int | None = None  # the id of a message to edit
    token: str = ""  # the reply that this message completes
    scrub: bool = False  # once sent, it must leave no trace in the database's files


def queue_reply(reply: Reply, to: Destination) -> list[Sql]:
    """Statements for the batch that makes the reply true."""
    statements = _forget(to.chat_id) if reply.erased else []
    parts = render(reply)
    for number, part in enumerate(parts, start=1):
        last = number == len(parts)
        in_place = reply.in_place and number == 1 and part.file is None
        outgoing = Outgoing(
            html=part.html,
            keyboard=part.keyboard,
            mini_app=part.mini_app,
            file_name=part.file.name if part.file else None,
            media_type=part.file.media_type if part.file else "",
            topic_id=to.topic_id,
            replaces=to.pressed_message_id if in_place else None,
            token=reply.token if last else "",
            scrub=last and (reply.secret or reply.erased),
        )
        content = part.file.content if part.file else None
        statements.append(
            Sql(
                "INSERT INTO outbox (chat_id, payload, queued_at, file) VALUES (?, ?, ?, ?)",
                (to.chat_id, encode(outgoing), time.time(), content),
            )
        )
    return statements


def _forget(chat_id: int) -> list[Sql]:
    """The inbox is left alone: whatever it still holds was sent after the request to erase."""
    return [
        Sql(f"DELETE FROM {table} WHERE chat_id = ?", (chat_id,))
        for table in ("outbox", "parked_updates")
    ]
