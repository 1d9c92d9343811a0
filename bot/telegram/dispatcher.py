"""Runs a queue's jobs, chats side by side, and keeps their leases alive.

A job is mostly claimed in the very batch that makes it its chat's oldest, at no cost in calls to
the database. The dispatcher's own rounds find the rest: retries, and a dead process's work.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.telegram.chat_queue import LEASE_SECONDS, ChatQueue, Job
from bot.telegram.client import back_off
from lib.store.fence import UNFENCED
from lib.store.sql import Database, Row, Sql, SqlWithCallback, StoreError, UnavailableError
from workflows.state.report import log_failure

MAX_RUNNING = 128
# How often leases are renewed, and how soon work that another replica left is noticed.
TICK_SECONDS = LEASE_SECONDS / 4

log = logging.getLogger(__name__)


class Dispatcher:
    """`work` finishes or releases its job. If it raises, the job is tried again later."""

    def __init__(
        self, database: Database, queue: ChatQueue, work: Callable[[Job], Awaitable[None]]
    ) -> None:
        self._database = database
        self._queue = queue
        self._work = work
        self._running: dict[Job, asyncio.Task[None]] = {}
        self._woken = asyncio.Event()
        self._renew_at = 0.0
        self._capacity = MAX_RUNNING
        self._is_full = False  # chats may be waiting for room
        self._closing = False
        self._closed = False

    def claim_any(self) -> Sql:
        """For the end of a batch: once that commits, every chat's oldest job runs."""
        room = self._room

        def start(claimed: list[Row]) -> None:
            self._is_full = len(claimed) == room
            self._start(claimed)

        return SqlWithCallback(self._queue.claim_any(room), start)

    def claim_in(self, chat_id: int) -> Sql:
        """Like `claim_any` for one chat, unless other chats are waiting for room."""
        if self._is_full or not self._room:
            return SqlWithCallback(Sql("SELECT 1"), lambda _: self.wake())
        return SqlWithCallback(self._queue.claim_in(chat_id), self._start)

    async def take_behind(self, job: Job) -> Job | None:
        """The chat's next job, for the caller to finish or release while it holds `job`."""
        _, claimed = await self._database.batch([job.still_held(), self._queue.claim_behind(job)])
        return self._queue.job(claimed[0]) if claimed else None

    def retry(self, job: Job, wait: float, *, failed: bool = False, counts: bool = True) -> Sql:
        """Release a job, and time the next round by its wait."""
        return SqlWithCallback(
            job.release(wait, failed=failed, counts=counts), lambda _: self.wake()
        )

    def wake(self) -> None:
        """Start a round now, rather than at the next tick."""
        self._woken.set()

    def close(self, *, take_more: bool) -> None:
        """Make `run` return once nothing is running or, with `take_more`, ready to run."""
        self._closing = True
        self._capacity = MAX_RUNNING if take_more else 0
        self.wake()

    async def run(self) -> None:
        try:
            while True:
                self._woken.clear()
                wait = await self._round()
                if self._closing and not self._running and not self._woken.is_set():
                    return
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await self._woken.wait()
        finally:
            self._capacity, self._closed = 0, True
            for task in self._running.values():
                task.cancel()
            await asyncio.gather(*self._running.values(), return_exceptions=True)

    @property
    def _room(self) -> int:
        return max(self._capacity - len(self._running), 0)

    async def _round(self) -> float:
        """Return the seconds until it is worth looking again."""
        now = time.monotonic()
        renewing = now >= self._renew_at
        renewal = [self._queue.renew(self._running)] if renewing and self._running else []
        try:
            *_, [(next_ready,)] = await self._database.batch(
                [UNFENCED, *renewal, self.claim_any(), self._queue.next_ready()]
            )
        except StoreError as error:
            log.warning("The %s is waiting for the database: %s", self._queue.table, error)
            return TICK_SECONDS
        if renewing:
            self._renew_at = now + TICK_SECONDS
        return min(self._renew_at - time.monotonic(), next_ready or TICK_SECONDS)

    def _start(self, claimed: list[Row]) -> None:
        if not self._closed:  # else the leases will run out
            for job in map(self._queue.job, claimed):
                if job not in self._running:  # else its lease ran out while this process stalled
                    self._running[job] = asyncio.create_task(self._attempt(job))

    async def _attempt(self, job: Job) -> None:
        try:
            await self._work(job)
        except UnavailableError as error:
            log.warning("Job %d in the %s waits for the database: %s", job.id, job.table, error)
            await self._release(self.retry(job, TICK_SECONDS, counts=False))
        except StoreError as error:
            # If the batch went through after all, the job is gone and releasing it does nothing.
            log.warning("Job %d in the %s was not saved: %s", job.id, job.table, error)
            await self._release(self.retry(job, back_off(job.tries)))
        except Exception as error:  # noqa: BLE001 - one job must not stop the others
            log_failure(log, error)
            await self._release(self.retry(job, back_off(job.tries), failed=True))
        finally:
            del self._running[job]
            if self._is_full or self._closing or job.tries > 1:  # other jobs may be waiting
                self.wake()

    async def _release(self, retry: Sql) -> None:
        """Outlast an outage: if the lease ran out instead, that would count as a crash."""
        while True:
            try:
                await self._database.batch([retry])
            except StoreError as error:
                if isinstance(error, UnavailableError) and not self._closing:
                    await asyncio.sleep(TICK_SECONDS)
                    continue
            return
