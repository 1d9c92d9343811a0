"""Sends what the outbox holds, and decides what each of Telegram's errors means for it."""

import asyncio
import logging
import time
from typing import Any

from telegram import Bot, InputFile
from telegram.constants import ParseMode
from telegram.error import BadRequest, ChatMigrated, InvalidToken, TelegramError

from bot.telegram import inbox
from bot.telegram.chat_queue import LEASE_SECONDS, MAX_FAILURES, Job
from bot.telegram.client import call_plainly, is_refusal, wait_after
from bot.telegram.dispatcher import Dispatcher
from bot.telegram.flood import FloodLimits
from bot.telegram.outbox import Outgoing
from bot.telegram.updates import ChatMoved
from lib.codec import decode
from lib.conversation.sent_replies import note_message_id
from lib.store.sql import Database, Sql, StoreError

GIVE_UP_SECONDS = 24 * 60 * 60
PHOTO_TYPES = ("image/png", "image/jpeg")
NO_PREVIEW = {"is_disabled": True}

log = logging.getLogger(__name__)


class Courier:
    def __init__(
        self, bot: Bot, database: Database, limits: FloodLimits, sending: Dispatcher
    ) -> None:
        self._bot = bot
        self._database = database
        self._limits = limits
        self._sending = sending
        self.token_rejected = asyncio.Event()

    async def deliver(self, job: Job) -> None:
        if job.failures >= MAX_FAILURES:
            log.error("Dropped a reply that failed %d times", job.failures)
            await self._finish(job)
        elif wait := self._limits.take_slot(job.chat_id):
            await self._record([self._sending.retry(job, wait, counts=False)])
        else:
            await self._limits.wait_overall()
            await self._try_to_send(job, decode(Outgoing, job.payload))

    async def _try_to_send(self, job: Job, outgoing: Outgoing) -> None:
        try:
            message_id = await self._send(job, outgoing)
        except ChatMigrated as error:
            move = ChatMoved(job.chat_id, error.new_chat_id)
            await self._database.batch(
                [*inbox.follow(move), self._sending.retry(job, 0)], durable=True
            )
            return
        except InvalidToken:
            self.token_rejected.set()
            await self._record([self._sending.retry(job, LEASE_SECONDS, counts=False)])
            return
        except TelegramError as error:
            if not is_refusal(error) and time.time() - job.queued_at < GIVE_UP_SECONDS:
                wait = wait_after(error, job.tries)
                log.warning("A reply will be sent again in %.1f s: %s", wait, error)
                await self._record([self._sending.retry(job, wait)])
                return
            log.warning("Dropped a reply that Telegram would not take: %s", error)
            await self._finish(job)
        else:
            noted = [note_message_id(outgoing.token, message_id)] if outgoing.token else []
            await self._finish(job, *noted)
        if outgoing.scrub:
            await self._database.scrub()

    async def _finish(self, job: Job, *notes: Sql) -> None:
        await self._record([job.finish(), *notes, self._sending.claim_in(job.chat_id)])

    async def _record(self, statements: list[Sql]) -> None:
        """Outlast a database outage: giving up here would send the message a second time."""
        while True:
            try:
                await self._database.batch(statements)
            except StoreError as error:
                log.warning("Recording a reply is waiting for the database: %s", error)
                await asyncio.sleep(1)
            else:
                return

    async def _send(self, job: Job, outgoing: Outgoing) -> int:
        """Return the id of the message that now shows it."""
        common = {
            "chat_id": job.chat_id,
            "parse_mode": ParseMode.HTML,
            "reply_markup": _markup(outgoing),
        }
        if outgoing.file_name is None:
            return await self._send_text(
                outgoing, text=outgoing.html, link_preview_options=NO_PREVIEW, **common
            )
        [(content,)] = await self._database.execute(
            Sql("SELECT file FROM outbox WHERE id = ?", (job.id,))
        )
        return await self._send_file(
            outgoing,
            InputFile(content, filename=outgoing.file_name),
            caption=outgoing.html or None,
            message_thread_id=outgoing.topic_id,
            **common,
        )

    async def _send_text(self, outgoing: Outgoing, **fields: Any) -> int:
        if outgoing.replaces is not None:
            try:
                await call_plainly(
                    self._bot, "editMessageText", {"message_id": outgoing.replaces, **fields}
                )
            except BadRequest as error:  # unless it says so already, it is gone or is a picture
                if "not modified" in error.message:
                    return outgoing.replaces
            else:
                return outgoing.replaces
        fields["message_thread_id"] = outgoing.topic_id
        return int((await call_plainly(self._bot, "sendMessage", fields))["message_id"])

    async def _send_file(self, outgoing: Outgoing, file: InputFile, **fields: Any) -> int:
        if outgoing.media_type in PHOTO_TYPES:
            try:
                return (await self._bot.send_photo(photo=file, **fields)).id
            except BadRequest as error:  # such as for its shape, or where photos are not allowed
                log.warning("Sending a picture as a file instead: %s", error)
        return (await self._bot.send_document(document=file, **fields)).id


def _markup(outgoing: Outgoing) -> dict[str, Any] | None:
    rows: list[list[dict[str, Any]]] = [
        [{"text": label, "callback_data": data} for label, data in row] for row in outgoing.keyboard
    ]
    if app := outgoing.mini_app:
        rows.append([{"text": app.label, "web_app": {"url": app.url}}])
    return {"inline_keyboard": rows} if rows else None
