"""Long-term memories, and their table."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

from lib.intents.effects import Effect, MemoryType
from lib.memory.shelf import Shelf
from lib.store.sql import Database, Row, Sql

MOST_MEMORIES = 200
LONGEST_TEXT = 500


@dataclass(frozen=True, slots=True)
class Memory:
    id: int
    type: MemoryType
    text: str
    source: str  # the message that it came from
    created_at: datetime
    effect: Effect | None = None  # None is a note
    category: str = ""  # of spending, if it concerns one
    confidence: float = 1.0  # less if it was the bot that proposed it
    enabled: bool = True
    pinned: bool = False
    expires_at: datetime | None = None
    uses: int = 0
    last_used_at: datetime | None = None

    def expired(self, now: datetime) -> bool:
        return self.expires_at is not None and self.expires_at <= now


class _Memories(Shelf[Memory]):
    """Use is counted in columns of its own, so that counting it rewrites nothing else."""

    def from_row(self, row: Row) -> Memory:
        _, uses, last_used = row
        last_used_at = None if last_used is None else datetime.fromtimestamp(last_used, UTC)
        return replace(super().from_row(row), uses=uses, last_used_at=last_used_at)


MEMORIES = _Memories("memories", Memory, "state, uses, last_used_at")


async def current_memories(database: Database, chat_id: int, now: datetime) -> list[Memory]:
    """Those that have not expired: the pinned first, and then the newest."""
    stored = await MEMORIES.all(database, chat_id)
    return sorted((each for each in stored if not each.expired(now)), key=lambda m: not m.pinned)


def count_use(ledger_id: int, memory: Memory, now: datetime) -> Sql:
    return Sql(
        "UPDATE memories SET uses = uses + 1, last_used_at = ? WHERE ledger_id = ? AND id = ?",
        [now.timestamp(), ledger_id, memory.id],
    )
