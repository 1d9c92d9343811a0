"""A queue in the database whose jobs are done in order within a chat, each under a lease."""

import secrets
import time
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from lib.store.sql import Row, Sql, placeholders, require

LEASE_SECONDS = 5.0
MAX_FAILURES = 3
# Crashes and refused batches are not failures, but a job that causes them must stop too.
MAX_TRIES = 10
GIVE_UP_SECONDS = 24 * 60 * 60  # of waiting for Telegram

# A job that has been left unfinished again and again may be what kills its process.
_SUSPECT = "claim IS NOT NULL AND tries >= 3"
# The database's clock: replicas' own may differ, and a batch may wait before it runs.
NOW = "((julianday('now') - 2440587.5) * 86400)"


@dataclass(frozen=True, slots=True)
class Job:
    table: str
    id: int
    chat_id: int
    payload: str
    queued_at: float
    claim: str
    tries: int = field(compare=False)  # this one included
    failures: int = field(compare=False)  # tries that went wrong through the job's own fault

    @property
    def age(self) -> float:
        return time.time() - self.queued_at

    def still_held(self) -> Sql:
        """Abort the batch if the job is done, was taken over, or has moved to another chat."""
        return require(
            f"EXISTS (SELECT 1 FROM {self.table} WHERE id = ? AND claim = ? AND chat_id = ?)",
            (self.id, self.claim, self.chat_id),
        )

    def finish(self) -> Sql:
        return Sql(f"DELETE FROM {self.table} WHERE id = ? AND claim = ?", (self.id, self.claim))

    def release(self, wait: float, *, failed: bool = False, counts: bool = True) -> Sql:
        """Give the job back for another try. The rest of its chat waits behind it."""
        return Sql(
            f"UPDATE {self.table} SET claim = NULL, ready_at = {NOW} + ?,"
            " failures = failures + ?, tries = tries - ? WHERE id = ? AND claim = ?",
            (wait, int(failed), int(not counts), self.id, self.claim),
        )


@dataclass(frozen=True, slots=True)
class ChatQueue:
    table: Literal["inbox", "outbox"]
    holder: str = field(default_factory=lambda: secrets.token_hex(6))  # starts each of its claims

    def claim_any(self, limit: int) -> Sql:
        """Lease the oldest job of up to `limit` chats. The rows are for `job`.

        Suspects go one at a time, so that the guilty one takes no other down with it.
        """
        oldest = f"SELECT min(id) FROM {self.table} GROUP BY chat_id"
        ready = f"FROM {self.table} WHERE ready_at <= {NOW} AND id IN ({oldest})"
        first_suspect = f"SELECT min(id) {ready} AND {_SUSPECT}"
        wanted = f"SELECT id {ready} AND (NOT ({_SUSPECT}) OR id = ({first_suspect}))"
        return self._claim(f"id IN ({wanted} ORDER BY id LIMIT ?)", limit)

    def claim_in(self, chat_id: int) -> Sql:
        """Lease this chat's oldest job, unless it is leased or waiting."""
        oldest = f"SELECT id FROM {self.table} WHERE chat_id = ? ORDER BY id LIMIT 1"
        return self._claim(f"id = ({oldest}) AND ready_at <= {NOW}", chat_id)

    def claim_behind(self, job: Job) -> Sql:
        """Lease the job that waits next behind this one, out of its turn."""
        behind = f"SELECT min(id) FROM {self.table} WHERE chat_id = ? AND id > ?"
        return self._claim(f"id = ({behind})", job.chat_id, job.id)

    def _claim(self, condition: str, *arguments: int) -> Sql:
        """A holder's own lapsed claim stands, as the same try.

        After a stall that job may still be running, and after a lost answer it never began.
        """
        is_own = "coalesce(instr(claim, ?), 0) = 1"
        return Sql(
            f"UPDATE {self.table} SET claim = CASE WHEN {is_own} THEN claim ELSE ? END,"
            f" tries = CASE WHEN {is_own} THEN tries ELSE tries + 1 END, ready_at = {NOW} + ?"
            f" WHERE {condition} RETURNING id, chat_id, payload, queued_at, claim, tries, failures",
            (
                self.holder,
                self.holder + secrets.token_hex(6),
                self.holder,
                LEASE_SECONDS,
                *arguments,
            ),
        )

    def put_first(self, chat_id: int, payload: str) -> Sql:
        return Sql(
            f"INSERT INTO {self.table} (id, chat_id, payload, queued_at)"
            f" SELECT coalesce(min(id), 1) - 1, ?, ?, {NOW} FROM {self.table}",
            (chat_id, payload),
        )

    def job(self, claimed: Row) -> Job:
        return Job(self.table, *claimed)

    def renew(self, jobs: Collection[Job]) -> Sql:
        marks = placeholders(len(jobs))
        return Sql(
            f"UPDATE {self.table} SET ready_at = {NOW} + ?"
            f" WHERE id IN ({marks}) AND claim IN ({marks})",
            (LEASE_SECONDS, *(job.id for job in jobs), *(job.claim for job in jobs)),
        )

    def next_ready(self) -> Sql:
        """Selects the seconds until the first lease or wait ends, or NULL."""
        return Sql(f"SELECT min(ready_at) - {NOW} FROM {self.table} WHERE ready_at > {NOW}")
