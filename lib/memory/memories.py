"""Long-term memories, and their table."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

from lib.intents.effects import Effect, Filing, LeaveOut, MemoryType, Naming, Project, Usual
from lib.memory.shelf import BY_CREATION, Shelf
from lib.store.sql import Database, Row, Sql
from lib.values.codec import encode
from lib.values.words import key_of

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

    @property
    def subject(self) -> tuple[object, ...]:
        """Two memories with the same subject would repeat or contradict each other."""
        match self.effect:
            case None:
                return (self.text.casefold(),)
            case LeaveOut(terms):
                return LeaveOut, {term.name for term in terms}
            case Filing(subject):
                return Filing, key_of(subject.name)
            case Usual(_, name) | Naming(name) | Project(name):
                return type(self.effect), name
        return (type(self.effect),)

    def replaces(self, other: "Memory") -> bool:
        """One that will expire never takes the place of one that won't."""
        return self.subject == other.subject and not (self.expires_at and not other.expires_at)

    def expired(self, now: datetime) -> bool:
        return self.expires_at is not None and self.expires_at <= now


class _Memories(Shelf[Memory]):
    """Use is counted in columns of its own, so that counting it rewrites nothing else."""

    def from_row(self, row: Row) -> Memory:
        _, uses, last_used = row
        last_used_at = None if last_used is None else datetime.fromtimestamp(last_used, UTC)
        return replace(super().from_row(row), uses=uses, last_used_at=last_used_at)

    def save(self, ledger_id: int, value: Memory) -> Sql:
        """One that is put back has its count again."""
        last_used = value.last_used_at.timestamp() if value.last_used_at else None
        return Sql(
            "INSERT INTO memories (ledger_id, id, state, uses, last_used_at) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (ledger_id, id) DO UPDATE SET state = excluded.state",
            [ledger_id, value.id, encode(value), value.uses, last_used],
        )


MEMORIES = _Memories("memories", Memory, "state, uses, last_used_at", BY_CREATION)


async def current_memories(database: Database, chat_id: int, now: datetime) -> list[Memory]:
    """Those that have not expired: the pinned first, and then the newest."""
    stored = await MEMORIES.all(database, chat_id)
    return sorted((each for each in stored if not each.expired(now)), key=lambda m: not m.pinned)
