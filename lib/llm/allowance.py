"""A chat's calls to the model for the day, counted in the database."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime

from lib.store.sql import ConflictError, Database, Sql, require

# A chat's first call is counted before its ledger is stored, and that turn may yet fail.
SWEEP = Sql("DELETE FROM model_calls WHERE ledger_id NOT IN (SELECT id FROM ledgers)")

# `spend`, for the chat whose message is in hand.
MayCall = Callable[[], Awaitable[bool]]


async def spend(database: Database, ledger_id: int, now: datetime, limit: int) -> bool:
    """Count one call, unless the day's are used up. A late message counts on the latest day."""
    day = now.astimezone(UTC).date().isoformat()
    so_far = "coalesce((SELECT calls FROM model_calls WHERE ledger_id = ? AND day >= ?), 0)"
    count = Sql(
        "INSERT INTO model_calls (ledger_id, day, calls) VALUES (?, ?, 1)"
        " ON CONFLICT (ledger_id) DO UPDATE SET day = max(day, excluded.day),"
        " calls = CASE WHEN excluded.day > day THEN 1 ELSE calls + 1 END",
        [ledger_id, day],
    )
    try:
        await database.batch([require(f"{so_far} < ?", [ledger_id, day, limit]), count])
    except ConflictError:
        return False
    return True
