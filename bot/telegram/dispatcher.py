"""Runs a queue's jobs, chats side by side, and keeps their leases alive."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.telegram.chat_queue import LEASE_SECONDS, ChatQueue, Job
from bot.telegram.client import back_off
from lib.store.sql import Database, StoreError
from workflows.logs import log_failure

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
        self._running: set[Job] = set()
        self._woken = asyncio.Event()
        self._renew_at = 0.0
        self._capacity = MAX_RUNNING
        self._closing = False

    def wake(self) -> None:
        """Say that there may be a new job, rather than leave it for the next tick."""
        self._woken.set()

    def close(self, *, take_more: bool) -> None:
        """Make `run` return once nothing is running or, with `take_more`, ready to run."""
        self._closing = True
        self._capacity = MAX_RUNNING if take_more else 0
        self.wake()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            while True:
                self._woken.clear()
                jobs, wait = await self._claim()
                for job in jobs:
                    self._running.add(job)
                    tasks.create_task(self._attempt(job))
                if self._closing and not self._running and not self._woken.is_set():
                    return
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await self._woken.wait()

    async def _claim(self) -> tuple[list[Job], float]:
        """New jobs, and the seconds until it is worth looking again."""
        now = time.time()
        renewing = now >= self._renew_at
        try:
            jobs, next_ready_at = await self._queue.claim(
                max(self._capacity - len(self._running), 0),
                renew=list(self._running) if renewing else (),
            )
        except StoreError as error:
            log.warning("The %s is waiting for the database: %s", self._queue.table, error)
            return [], TICK_SECONDS
        if renewing:
            self._renew_at = now + TICK_SECONDS
        return jobs, min(self._renew_at, next_ready_at or self._renew_at) - time.time()

    async def _attempt(self, job: Job) -> None:
        try:
            await self._work(job)
        except StoreError as error:
            # If the batch went through after all, the job is gone and releasing it does nothing.
            log.warning("Job %d in the %s was not saved: %s", job.id, job.table, error)
            await self._release(job, failed=False)
        except Exception as error:  # noqa: BLE001 - one job must not stop the others
            log_failure(log, error)
            await self._release(job, failed=True)
        finally:
            self._running.remove(job)
            self.wake()

    async def _release(self, job: Job, *, failed: bool) -> None:
        with suppress(StoreError):  # then its lease runs out instead
            await self._database.batch([job.release(back_off(job.tries), failed=failed)])
