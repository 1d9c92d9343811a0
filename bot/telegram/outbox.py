"""What is written to the outbox: a row for each Bot API call, so a retry repeats no other."""

import html
import secrets
import time
from dataclasses import dataclass, replace

from bot.telegram.chat_queue import Job
from bot.telegram.rendering import Keyboard, render
from lib.replies.reply import MiniApp, Reply
from lib.store.sql import Database, Sql
from lib.translation import tr
from lib.values.codec import encode

_PART_BYTES = 4 * 2**20  # sqld sends 10 MB at most, and a blob grows by a third on the way
_ABOUT_A_CHAT = ("outbox", "outbox_parts", "parked_updates", "message_checksums", "album_items")


@dataclass(frozen=True, slots=True)
class Destination:
    chat_id: int
    topic_id: int | None = None
    pressed_message_id: int | None = None


@dataclass(frozen=True, slots=True)
class Outgoing:
    """An outbox row's payload. A file's content is in `outbox_parts`."""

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
    statements = forget_chat(to.chat_id) if reply.erased else []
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
        statements += _queue(to.chat_id, outgoing, part.file.content if part.file else None)
    return statements


async def file_of(database: Database, job: Job) -> bytes | None:
    """None unless all of it is there: a backup may have caught it as it was being deleted."""
    found = await database.execute(
        Sql("SELECT file_id, file_size FROM outbox WHERE id = ?", [job.id])
    )
    if not found:
        return None
    [(file_id, size)] = found
    text = "SELECT content FROM outbox_parts WHERE file_id = ? AND part = ?"
    parts: list[bytes] = []
    while part := await database.execute(Sql(text, [file_id, len(parts)])):
        parts.append(part[0][0])
    return b"".join(parts) if sum(map(len, parts)) == size else None


def finish(job: Job) -> list[Sql]:
    return [_drop_file(job), job.finish()]


def without_its_file(job: Job, outgoing: Outgoing) -> list[Sql]:
    """Turn a file that can't be sent into words that say so, in the same place in line."""
    notice = tr("I couldn't send {file}. Ask again, or for less.").format(file=outgoing.file_name)
    escaped = html.escape(notice, quote=False)
    text = replace(outgoing, html=f"{outgoing.html}\n{escaped}".strip(), file_name=None)
    return [
        _drop_file(job),
        Sql(
            "UPDATE outbox SET payload = ?, file_id = NULL, file_size = NULL, queued_at = ?,"
            " claim = NULL, ready_at = 0, tries = 0, failures = 0 WHERE id = ? AND claim = ?",
            [encode(text), time.time(), job.id, job.claim],
        ),
    ]


def _queue(chat_id: int, outgoing: Outgoing, content: bytes | None) -> list[Sql]:
    row = (
        "INSERT INTO outbox (chat_id, payload, queued_at, file_id, file_size)"
        " VALUES (?, ?, ?, ?, ?)"
    )
    message = (chat_id, encode(outgoing), time.time())
    if content is None:
        return [Sql(row, (*message, None, None))]
    file_id = secrets.randbits(47)  # the outbox's ids are reused, and a backup changes them
    part = "INSERT INTO outbox_parts (chat_id, file_id, part, content) VALUES (?, ?, ?, ?)"
    return [
        Sql(row, (*message, file_id, len(content))),
        *(
            Sql(part, (chat_id, file_id, number, content[start : start + _PART_BYTES]))
            for number, start in enumerate(range(0, len(content), _PART_BYTES))
        ),
    ]


def _drop_file(job: Job) -> Sql:
    held = "SELECT file_id FROM outbox WHERE id = ? AND claim = ?"
    return Sql(f"DELETE FROM outbox_parts WHERE file_id = ({held})", [job.id, job.claim])


def forget_chat(chat_id: int) -> list[Sql]:
    """The inbox is left alone: whatever it still holds was sent after the request to erase."""
    return [Sql(f"DELETE FROM {table} WHERE chat_id = ?", (chat_id,)) for table in _ABOUT_A_CHAT]
