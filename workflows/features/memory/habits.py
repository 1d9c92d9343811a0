"""What a chat does again and again: the categories it asks about, the corrections it makes."""

from datetime import datetime

from lib.memory.memories import Memory
from lib.store.sql import Database, Sql
from lib.values.words import key_of

USUAL_CATEGORIES = 3


def count_interest(ledger_id: int, category: str) -> Sql:
    return Sql(
        "INSERT INTO interests (ledger_id, category, times) VALUES (?, ?, 1)"
        " ON CONFLICT (ledger_id, category) DO UPDATE SET times = times + 1",
        [ledger_id, category],
    )


async def interests(database: Database, ledger_id: int) -> dict[str, int]:
    """How often each category was asked about, the most first."""
    text = "SELECT category, times FROM interests WHERE ledger_id = ? ORDER BY times DESC, category"
    found = await database.execute(Sql(text, [ledger_id]))
    return {row[0]: row[1] for row in found}


def count_correction(ledger_id: int, merchant: str, category: str) -> Sql:
    return Sql(
        "INSERT INTO corrections (ledger_id, merchant, category, times) VALUES (?, ?, ?, 1)"
        " ON CONFLICT (ledger_id, merchant, category) DO UPDATE SET times = times + 1",
        [ledger_id, key_of(merchant), category],
    )


async def times_corrected(database: Database, ledger_id: int, merchant: str, category: str) -> int:
    text = "SELECT times FROM corrections WHERE ledger_id = ? AND merchant = ? AND category = ?"
    found = await database.execute(Sql(text, [ledger_id, key_of(merchant), category]))
    return int(found[0][0]) if found else 0


async def corrections(database: Database, ledger_id: int) -> list[tuple[str, str, int]]:
    text = "SELECT merchant, category, times FROM corrections WHERE ledger_id = ?"
    return [(row[0], row[1], row[2]) for row in await database.execute(Sql(text, [ledger_id]))]


def count_use(ledger_id: int, memory: Memory, now: datetime) -> Sql:
    return Sql(
        "UPDATE memories SET uses = uses + 1, last_used_at = ? WHERE ledger_id = ? AND id = ?",
        [now.timestamp(), ledger_id, memory.id],
    )
