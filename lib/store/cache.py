"""A key-value cache whose entries expire.

An entry's life is counted in message time, so a backlog keeps its context. Sweeping goes by the
wall clock, and waits a day: that is as long as Telegram holds an update.
"""

from datetime import datetime

from lib.store.sql import Sql

_SWEEP_DELAY = 24 * 3600


def get(key: str, now: datetime) -> Sql:
    """Selects the value and when it expires."""
    text = "SELECT value, expires_at FROM cache WHERE key = ? AND expires_at >= ?"
    return Sql(text, [key, now.timestamp()])


def put(key: str, value: str, *, ledger_id: int, now: datetime, ttl: int, wall_time: float) -> Sql:
    return Sql(
        "INSERT INTO cache (key, ledger_id, value, expires_at, sweep_at) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (key) DO UPDATE SET ledger_id = excluded.ledger_id, value = excluded.value,"
        " expires_at = excluded.expires_at, sweep_at = excluded.sweep_at",
        [key, ledger_id, value, now.timestamp() + ttl, wall_time + ttl + _SWEEP_DELAY],
    )


def claim(key: str, value: str, *, chat_id: int, wall_time: float) -> Sql:
    """Fails if the key is taken, which it stays for a day, or until the chat is erased."""
    return Sql(
        "INSERT INTO cache (key, ledger_id, value, expires_at, sweep_at)"
        " SELECT ?, id, ?, 0, ? FROM ledgers WHERE chat_id = ?",
        [key, value, wall_time + _SWEEP_DELAY, chat_id],
    )


def claimed(key: str) -> Sql:
    return Sql("SELECT value FROM cache WHERE key = ?", [key])


def release(key: str) -> Sql:
    return Sql("DELETE FROM cache WHERE key = ?", [key])


def rewrite(key: str, value: str) -> Sql:
    return Sql("UPDATE cache SET value = ? WHERE key = ?", [value, key])


def sweep(wall_time: float) -> Sql:
    return Sql("DELETE FROM cache WHERE sweep_at < ?", [wall_time])
