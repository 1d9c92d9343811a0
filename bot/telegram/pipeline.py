"""Everything between the intake and Telegram, whichever way updates are fetched."""

import asyncio
import logging
import time
from contextlib import suppress

from telegram import Bot
from telegram.error import InvalidToken

from bot.telegram import inbox
from bot.telegram.access import Access, sweep_invitations
from bot.telegram.answering import TurnRunner, Turns
from bot.telegram.chat_queue import ChatQueue, Job
from bot.telegram.courier import Courier
from bot.telegram.courtesies import Courtesies
from bot.telegram.dispatcher import Dispatcher
from bot.telegram.flood import FloodLimits
from bot.telegram.intake import Intake
from bot.telegram.scheduler import Scheduler
from lib.store.sql import Database, StoreError
from workflows.state.report import log_failure

SWEEP_SECONDS = 60
GRACE_SECONDS = 25  # hosts commonly follow SIGTERM with SIGKILL after 30

log = logging.getLogger(__name__)


class Pipeline:
    def __init__(
        self,
        bot: Bot,
        database: Database,
        workflow: TurnRunner,
        access: Access,
        limits: FloodLimits,
    ) -> None:
        self._database = database
        self._workflow = workflow
        self._courtesies = Courtesies(bot, limits)
        self._answering = Dispatcher(database, ChatQueue("inbox"), self._answer)
        self._sending = Dispatcher(database, ChatQueue("outbox"), self._send)
        self._turns = Turns(
            bot, database, workflow, access, self._courtesies, self._answering, self._sending
        )
        self._courier = Courier(bot, database, limits, self._sending)
        self._scheduler = Scheduler(database, workflow, access, self._sending.wake)
        self.intake = Intake(bot, database, access, self._courtesies, self._answering)

    async def _answer(self, job: Job) -> None:
        await self._turns.take(job)

    async def _send(self, job: Job) -> None:
        await self._courier.deliver(job)

    async def run(self, stop: asyncio.Event) -> None:
        """After `stop`, finish the turns in flight and send what is ready. The rest waits."""
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as grace, asyncio.TaskGroup() as tasks:
                answering = tasks.create_task(self._answering.run())
                sending = tasks.create_task(self._sending.run())
                sweeping = tasks.create_task(self._keep_sweeping())
                scheduling = tasks.create_task(self._scheduler.run())
                await stop.wait()
                grace.reschedule(asyncio.get_running_loop().time() + GRACE_SECONDS)
                sweeping.cancel()
                scheduling.cancel()  # its turn commits whole, or is still due at the next start
                self._answering.close(take_more=False)
                await answering
                self._sending.close(take_more=True)
                await sending
                await self._courtesies.finish()

    async def watch_the_token(self) -> None:
        """Raises InvalidToken once it is revoked. With a webhook, only sending shows that."""
        await self._courier.token_rejected.wait()
        raise InvalidToken

    async def _keep_sweeping(self) -> None:
        while True:
            now = time.time()
            try:
                await self._database.batch([*inbox.sweep(now), sweep_invitations(now)])
                await self._workflow.sweep()
            except StoreError as error:
                log.warning("Sweeping is put off: %s", error)
            except Exception as error:  # noqa: BLE001 - the bot can answer without sweeping
                log_failure(log, error)
            await asyncio.sleep(SWEEP_SECONDS)
