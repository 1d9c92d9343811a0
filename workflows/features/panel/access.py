"""Where the panel is served, and the tokens that open it.

Both are in the database, so a link from any process, even the terminal, works on any replica.
"""

import hashlib
import secrets
import time
from datetime import UTC, datetime
from typing import NamedTuple

from lib.store import cache
from lib.store.sql import Database, Sql

SIGN_IN_MINUTES = 60


class Address(NamedTuple):
    url: str
    is_public: bool  # else it opens only on the machine that serves it


class Holder(NamedTuple):
    """Whom a token was given to, and in which private chat."""

    user_id: int
    name: str
    chat_id: int


async def publish(database: Database, address: Address | None) -> None:
    statements = [Sql("DELETE FROM panel_address")]
    if address:
        insert = "INSERT INTO panel_address (url, is_public) VALUES (?, ?)"
        statements.append(Sql(insert, (address.url, int(address.is_public))))
    await database.batch(statements)


async def published(database: Database) -> Address | None:
    rows = await database.execute(Sql("SELECT url, is_public FROM panel_address"))
    return next((Address(url, bool(is_public)) for url, is_public in rows), None)


def issue_token(ledger_id: int, user_id: int, name: str, now: float) -> tuple[str, list[Sql]]:
    """A token, and the statements that make it work."""
    token = secrets.token_hex(24)
    return token, [
        Sql("DELETE FROM panel_tokens WHERE expires_at <= ?", (now,)),
        Sql(
            "INSERT INTO panel_tokens (token_hash, ledger_id, user_id, user_name, expires_at)"
            " VALUES (?, ?, ?, ?, ?)",
            (token_hash(token), ledger_id, user_id, name, now + 60 * SIGN_IN_MINUTES),
        ),
    ]


async def holder_of(database: Database, token: str, now: float) -> Holder | None:
    rows = await database.execute(
        Sql(
            "SELECT user_id, user_name, chat_id FROM panel_tokens"
            " JOIN ledgers ON ledgers.id = ledger_id WHERE token_hash = ? AND expires_at > ?",
            (token_hash(token), now),
        )
    )
    return Holder(*rows[0]) if rows else None


def note_asking(ledger_id: int, chat_id: int, user_id: int, at: datetime) -> Sql:
    """Whoever asks for the panel in a group is in that group."""
    key, seconds = _asking_key(chat_id, user_id), 60 * SIGN_IN_MINUTES
    return cache.put(key, "", ledger_id=ledger_id, now=at, ttl=seconds, wall_time=time.time())


async def has_just_asked(database: Database, chat_id: int, user_id: int) -> bool:
    return bool(await database.execute(cache.get(_asking_key(chat_id, user_id), datetime.now(UTC))))


def _asking_key(chat_id: int, user_id: int) -> str:
    return f"panel:{chat_id}:{user_id}"


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
