"""Tells a message that was edited from one that Telegram only reports as edited.

It reports a message's first reaction so, among other things. No text is kept to compare with,
only a checksum.
"""

import time
import zlib
from dataclasses import replace

from lib.intents.asking import NO_REPLY
from lib.intents.edits import UnverifiedEdit
from lib.store.sql import Database, Sql
from workflows.state.message import Message

KEEP_SECONDS = 30 * 24 * 60 * 60
_SECRET = -1  # in place of a checksum, which would give a short password away


async def verified(database: Database, edit: Message) -> Message | None:
    """What a turn should make of the edit, or None if it changed nothing."""
    text = "SELECT checksum, addressed FROM message_checksums WHERE chat_id = ? AND message_id = ?"
    found = await database.execute(Sql(text, [edit.chat_id, edit.message_id]))
    if not found:
        # Not chatter, even in a group: it is silent unless the message has logged something.
        intent = NO_REPLY if edit.intent else UnverifiedEdit()
        return replace(edit, edited=False, addressed=True, intent=intent)
    [(checksum, was_addressed)] = found
    gained_a_mention = edit.addressed and not was_addressed
    if checksum == _SECRET or (checksum == _checksum(edit) and not gained_a_mention):
        return None
    return replace(edit, edited=False) if edit.intent else edit


def note(message: Message, *, secret: bool = False) -> list[Sql]:
    """For the batch that finishes the message's update."""
    if message.message_id is None:
        return []
    return [
        Sql(
            "INSERT OR REPLACE INTO message_checksums"
            " (chat_id, message_id, checksum, addressed, seen_at) VALUES (?, ?, ?, ?, ?)",
            [
                message.chat_id,
                message.message_id,
                _SECRET if secret else _checksum(message),
                int(message.addressed),
                time.time(),
            ],
        )
    ]


def sweep(now: float) -> Sql:
    return Sql("DELETE FROM message_checksums WHERE seen_at < ?", [now - KEEP_SECONDS])


def _checksum(message: Message) -> int:
    return zlib.crc32(message.text.encode())
