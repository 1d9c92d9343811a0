"""What any turn may need of long-term memory. It is cached with the chat's vocabulary."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from lib.memory.highlights import HIGHLIGHTS, Highlight, select_recall_off
from lib.memory.memories import MEMORIES, Memory
from lib.store.sql import Row, Sql

E = TypeVar("E")


@dataclass(frozen=True, slots=True)
class Recollection:
    """Newest first. Use counts here are stale: counting a use doesn't refresh the cache."""

    memories: tuple[Memory, ...] = ()
    highlights: tuple[Highlight, ...] = ()
    recall: bool = True

    def in_force(self, now: datetime) -> list[Memory]:
        return [memory for memory in self.memories if memory.enabled and not memory.expired(now)]

    def effects(self, kind: type[E], now: datetime) -> Iterator[tuple[Memory, E]]:
        for memory in self.memories:
            if isinstance(memory.effect, kind) and memory.enabled and not memory.expired(now):
                yield memory, memory.effect


def recollecting(ledger: Sql) -> list[Sql]:
    return [MEMORIES.select(ledger), HIGHLIGHTS.select(ledger), select_recall_off(ledger)]


def recollected(results: Sequence[list[Row]]) -> Recollection:
    memories, highlights, recall_off = results
    return Recollection(
        tuple(map(MEMORIES.from_row, memories)),
        tuple(map(HIGHLIGHTS.from_row, highlights)),
        not recall_off,
    )
