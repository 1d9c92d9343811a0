"""A queue in the database whose jobs are done in order within a chat, each under a lease."""

import secrets
import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple

from lib.store.sql import Database, Sql, placeholders, require

LEASE_SECONDS = 5.0
MAX_FAILURES = 3


@dataclass(frozen=True, slots=True)
class Job:
    table: str
    id: int
    chat_id: int
    payload: str
    queued_at: float
    claim: str
    tries: int  # this one included
    failures: int  # tries that went wrong through the job's own fault

    def still_held(self) -> Sql:
        """Abort the batch if the job is done, was taken over, or has moved to another chat."""
        return require(
            f"EXISTS (SELECT 1 FROM {self.table} WHERE id = ? AND claim = ? AND chat_id = ?)",
            (self.id, self.claim, self.chat_id),
        )

    def finish(self) -> Sql:
        return Sql(f"DELETE FROM {self.table} WHERE id = ? AND claim = ?", (self.id, self.claim))

    def release(self, wait: float, *, failed: bool = False) -> Sql:
        """Give the job back for another try. The rest of its chat waits behind it."""
        return Sql(
            f"UPDATE {self.table} SET claim = NULL, ready_at = ?, failures = failures + ?"
            " WHERE id = ? AND claim = ?",
            (time.time() + wait, int(failed), self.id, self.claim),
        )


class Claimed(NamedTuple):
    jobs: list[Job]
    next_ready_at: float | None  # when the first lease or wait ends


class ChatQueue:
    def __init__(self, database: Database, table: Literal["inbox", "outbox"]) -> None:
        self._database = database
        self.table = table

    async def claim(self, limit: int, *, renew: Collection[Job] = ()) -> Claimed:
        """Lease the oldest job of up to `limit` chats.

        Renewal comes first in the batch, so a process that stalled never takes over from itself.
        """
        now = time.time()
        until = now + LEASE_SECONDS
        table = self.table
        *_, claimed, [(next_ready_at,)] = await self._database.batch(
            [
                *([self._renewal(renew, until)] if renew else []),
                Sql(
                    f"UPDATE {table} SET claim = ?, ready_at = ?, tries = tries + 1 WHERE id IN ("
                    f" SELECT id FROM {table} WHERE ready_at <= ?"
                    f" AND id IN (SELECT min(id) FROM {table} GROUP BY chat_id)"
                    " ORDER BY id LIMIT ?"
                    ") RETURNING id, chat_id, payload, queued_at, claim, tries, failures",
                    (secrets.token_hex(8), until, now, limit),
                ),
                Sql(f"SELECT min(ready_at) FROM {table} WHERE ready_at > ?", (now,)),
            ]
        )
        return Claimed([Job(table, *row) for row in claimed], next_ready_at)

    def _renewal(self, jobs: Collection[Job], until: float) -> Sql:
        marks = placeholders(len(jobs))
        return Sql(
            f"UPDATE {self.table} SET ready_at = ? WHERE id IN ({marks}) AND claim IN ({marks})",
            (until, *(job.id for job in jobs), *(job.claim for job in jobs)),
        )
