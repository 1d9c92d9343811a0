"""Gives every item of an album its caption.

The items come as separate updates, in any order and perhaps to different replicas. Any one of
them may have the caption, and nothing says how many there are.
"""

from typing import NamedTuple

from bot.telegram.chat_queue import NOW
from bot.telegram.updates import Incoming
from lib.store.sql import Database, Sql
from lib.values.codec import encode

WAIT_SECONDS = 2.0  # for a caption, after the latest item
KEEP_SECONDS = 10 * 60
_DAY = 24 * 60 * 60
_OF_ALBUM = "chat_id = ? AND album_id = ?"


class Album(NamedTuple):
    caption: str
    wait: float  # the seconds in which a caption may still come


def store(fingerprint: str, item: Incoming) -> list[Sql]:
    """Its items join the inbox once one of them addresses the bot, and hold up nothing before."""
    message = item.message
    album = (message.chat_id, item.album_id)
    addressed = f"EXISTS (SELECT 1 FROM album_items WHERE {_OF_ALBUM} AND addressed)"
    ready = f"{_OF_ALBUM} AND payload IS NOT NULL AND {addressed}"
    return [
        Sql(
            "INSERT OR IGNORE INTO album_items"
            " (chat_id, album_id, message_id, caption, addressed, payload, seen_at)"
            f" SELECT ?, ?, ?, ?, ?, ?, {NOW}"
            " WHERE NOT EXISTS (SELECT 1 FROM seen_updates WHERE fingerprint = ?)",
            (
                *album,
                message.message_id,
                message.text,
                int(message.addressed),
                encode(item),
                fingerprint,
            ),
        ),
        Sql(
            f"INSERT INTO inbox (chat_id, payload, queued_at) SELECT chat_id, payload, {NOW}"
            f" FROM album_items WHERE {ready} ORDER BY message_id",
            album * 2,
        ),
        Sql(f"UPDATE album_items SET payload = NULL WHERE {ready}", album * 2),
    ]


async def find(database: Database, chat_id: int, album_id: str) -> Album:
    """Where items have different captions, each speaks only for its own."""
    text = f"SELECT caption, {NOW} - seen_at FROM album_items WHERE {_OF_ALBUM}"
    items = await database.execute(Sql(text, [chat_id, album_id]))
    if captions := {caption for caption, _ in items if caption}:
        return Album(captions.pop() if len(captions) == 1 else "", 0)
    quiet_for = min((age for _, age in items), default=WAIT_SECONDS)
    return Album("", max(WAIT_SECONDS - quiet_for, 0))


def sweep(now: float) -> Sql:
    """Goes by the newest update, so that an album outlasts a stop in the middle of it."""
    return Sql(
        "DELETE FROM album_items WHERE chat_id NOT IN (SELECT chat_id FROM inbox) AND (seen_at < ?"
        " OR seen_at < (SELECT seen_at FROM seen_updates ORDER BY id DESC LIMIT 1) - ?)",
        [now - _DAY, KEEP_SECONDS],
    )
