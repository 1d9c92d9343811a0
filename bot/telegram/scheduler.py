"""Runs the schedules that have come due, and queues what they have to say."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from bot.telegram.access import Access
from bot.telegram.answering import TurnRunner
from bot.telegram.outbox import Destination, queue_reply
from lib.replies.reply import Reply, ReplyKind
from lib.store.sql import Database, Sql, StoreError
from workflows.features.recurring import Schedule, message_for, schedules_due
from workflows.state.report import log_failure

LOOK_EVERY_SECONDS = 20

log = logging.getLogger(__name__)


class Scheduler:
    """Every replica may run one. They need no lease: of two turns for one day, the ledger's guard
    aborts the second, which then finds nothing due."""

    def __init__(
        self, database: Database, workflow: TurnRunner, access: Access, on_reply: Callable[[], None]
    ) -> None:
        self._database = database
        self._workflow = workflow
        self._access = access
        self._on_reply = on_reply

    async def run(self) -> None:
        while True:
            with _put_off_on_failure():
                await self.run_due(datetime.now(UTC))
            await asyncio.sleep(LOOK_EVERY_SECONDS)

    async def run_due(self, now: datetime) -> None:
        for chat_id, schedule in await schedules_due(self._database, now):
            with _put_off_on_failure():  # one chat's failure must not stop the others
                await self._run_one(chat_id, schedule, now)
            self._on_reply()

    async def _run_one(self, chat_id: int, schedule: Schedule, now: datetime) -> None:
        # A revoked user's schedules still run, but send no message.
        welcome = bool(
            await self._access.allowed_among([schedule.set_by])
            or await self._access.households_among([chat_id])
        )

        def deliver(reply: Reply) -> list[Sql]:
            # One that failed is still due, and an apology would be sent at every check.
            wanted = welcome and reply.kind is not ReplyKind.ERROR
            return queue_reply(reply, Destination(chat_id, schedule.topic)) if wanted else []

        await self._workflow.run(message_for(chat_id, schedule.id, now), deliver)


@contextmanager
def _put_off_on_failure() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        log.warning("Scheduled work is put off: %s", error)
    except Exception as error:  # noqa: BLE001 - the bot can answer without it
        log_failure(log, error)
