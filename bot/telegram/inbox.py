"""What is written to the inbox, and to the tables that outlive its rows."""

import time

from bot.telegram import albums, edits
from bot.telegram.chat_queue import Job
from bot.telegram.updates import ChatMoved, Incoming
from lib.ledger.ledgers import move_chat
from lib.store.sql import Database, Sql
from lib.values.codec import encode

DAY = 24 * 60 * 60
KEEP_SEEN_SECONDS = 2 * DAY  # Telegram gives up on an update after one
KEEP_SEEN_COUNT = 20_000
KEEP_PARKED_SECONDS = 7 * DAY
QUEUES = ("inbox", "outbox", "parked_updates")


def store(fingerprint: str, incoming: Incoming) -> list[Sql]:
    """Queue an update, unless it has been queued before."""
    now = time.time()
    queuing = Sql(
        "INSERT INTO inbox (chat_id, payload, queued_at) SELECT ?, ?, ?"
        " WHERE NOT EXISTS (SELECT 1 FROM seen_updates WHERE fingerprint = ?)",
        (incoming.message.chat_id, encode(incoming), now, fingerprint),
    )
    return [
        *(albums.store(fingerprint, incoming) if incoming.album_id else [queuing]),
        Sql(
            "INSERT OR IGNORE INTO seen_updates (fingerprint, seen_at) VALUES (?, ?)",
            (fingerprint, now),
        ),
    ]


def park(job: Job) -> Sql:
    """Keep a copy of an update that is given up on, for whoever looks into why."""
    return Sql(
        "INSERT INTO parked_updates (chat_id, payload, parked_at) VALUES (?, ?, ?)",
        (job.chat_id, job.payload, time.time()),
    )


def follow(move: ChatMoved) -> list[Sql]:
    """Point the ledger and all that is queued at the new id, at once, so that order is kept."""
    return [
        *move_chat(move.old_chat_id, move.new_chat_id),
        *(
            Sql(
                f"UPDATE OR REPLACE {table} SET chat_id = ? WHERE chat_id = ?",
                (move.new_chat_id, move.old_chat_id),
            )
            for table in (*QUEUES, "outbox_parts", "album_items", "households")
        ),
        # A supergroup numbers its messages afresh.
        Sql("DELETE FROM message_checksums WHERE chat_id = ?", (move.old_chat_id,)),
    ]


async def queue_lengths(database: Database) -> dict[str, int]:
    counts = await database.read([Sql(f"SELECT count(*) FROM {table}") for table in QUEUES])
    return {table: count for table, [(count,)] in zip(QUEUES, counts, strict=True)}


def sweep(now: float) -> list[Sql]:
    return [
        Sql(
            "DELETE FROM seen_updates"
            " WHERE seen_at < ? OR id <= (SELECT max(id) FROM seen_updates) - ?",
            (now - KEEP_SEEN_SECONDS, KEEP_SEEN_COUNT),
        ),
        Sql("DELETE FROM parked_updates WHERE parked_at < ?", (now - KEEP_PARKED_SECONDS,)),
        edits.sweep(now),
        albums.sweep(now),
    ]
