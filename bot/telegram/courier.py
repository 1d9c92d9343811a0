"""Sends what the outbox holds, and decides what each of Telegram's errors means for it."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from pydantic import ValidationError
from telegram import Bot, InputFile
from telegram.constants import ParseMode
from telegram.error import BadRequest, ChatMigrated, InvalidToken, RetryAfter, TelegramError

from bot.telegram import inbox, outbox
from bot.telegram.chat_queue import GIVE_UP_SECONDS, LEASE_SECONDS, MAX_FAILURES, MAX_TRIES, Job
from bot.telegram.client import call_plainly, is_refusal, wait_after
from bot.telegram.dispatcher import Dispatcher
from bot.telegram.flood import FloodLimits
from bot.telegram.languages import speaking_to
from bot.telegram.outbox import Outgoing
from bot.telegram.updates import ChatMoved
from lib.conversation.sent_replies import note_message_id
from lib.store.sql import Database, Sql, StoreError
from lib.values.codec import decode

TRIES_BEFORE_OVERTAKING = 8  # about half a minute of backing off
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
        if (outgoing := _outgoing(job)) is None:
            log.error("Dropped a reply that could not be read")
            await self._finish(job)
        elif job.failures >= MAX_FAILURES or (outgoing.file_name and job.tries > MAX_TRIES):
            log.error("Dropped a reply that kept failing")
            await self._give_up(job, outgoing)
        elif wait := self._limits.take_slot(job.chat_id):
            await self._record([self._sending.retry(job, wait, counts=False)])
        else:
            await self._try_to_send(job, outgoing)

    async def _try_to_send(self, job: Job, outgoing: Outgoing) -> None:
        try:
            await self._send_and_finish(job, outgoing)
        except ChatMigrated as error:
            move = ChatMoved(job.chat_id, error.new_chat_id)
            await self._database.batch(
                [*inbox.follow(move), self._sending.retry(job, 0)], durable=True
            )
        except InvalidToken:
            self.token_rejected.set()
            await self._record([self._sending.retry(job, LEASE_SECONDS, counts=False)])
        except TelegramError as error:
            if is_refusal(error) or job.age >= GIVE_UP_SECONDS:
                log.warning("Dropped a reply that Telegram would not take: %s", error)
                await self._give_up(job, outgoing)
            else:
                await self._record([await self._another_try(job, error)])

    async def _another_try(self, job: Job, error: TelegramError) -> Sql:
        """An outage is waited out. The message is at fault only if the next one gets through."""
        wait = wait_after(error, job.tries)
        log.warning("A reply will be sent again in %.1f s: %s", wait, error)
        if isinstance(error, RetryAfter):
            return self._sending.retry(job, wait, counts=False)
        if job.tries < TRIES_BEFORE_OVERTAKING:
            return self._sending.retry(job, wait)
        if await self._is_overtaken(job):
            return self._sending.retry(job, 0, failed=True, counts=False)
        return self._sending.retry(job, wait, counts=False)

    async def _is_overtaken(self, job: Job) -> bool:
        """Try the chat's next message out of its turn."""
        if not (behind := await self._sending.take_behind(job)):
            return False
        if outgoing := _outgoing(behind):
            with suppress(TelegramError):
                await self._send_and_finish(behind, outgoing)
                return True
        await self._record([behind.release(0, counts=False)])
        return False

    async def _send_and_finish(self, job: Job, outgoing: Outgoing) -> None:
        await self._limits.wait_overall()
        message_id = await self._send(job, outgoing)
        noted = [note_message_id(outgoing.token, message_id)] if outgoing.token else []
        await self._finish(job, *noted, scrub=outgoing.scrub)

    async def _give_up(self, job: Job, outgoing: Outgoing) -> None:
        if outgoing.file_name is None:
            await self._finish(job, scrub=outgoing.scrub)
        else:
            async with speaking_to(self._database, job.chat_id):
                notice = outbox.without_its_file(job, outgoing)
            await self._record([*notice, self._sending.claim_in(job.chat_id)])

    async def _finish(self, job: Job, *notes: Sql, scrub: bool = False) -> None:
        await self._record([*outbox.finish(job), *notes, self._sending.claim_in(job.chat_id)])
        if scrub:
            await self._database.scrub()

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
        if (content := await outbox.file_of(self._database, job)) is None:
            raise BadRequest("A part of the file is missing")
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
            except BadRequest as error:  # it is unchanged, deleted or a picture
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


def _outgoing(job: Job) -> Outgoing | None:
    try:
        return decode(Outgoing, job.payload)
    except ValidationError:  # stored by another version of Outlay
        return None


def _markup(outgoing: Outgoing) -> dict[str, Any] | None:
    rows: list[list[dict[str, Any]]] = [
        [{"text": label, "callback_data": data} for label, data in row] for row in outgoing.keyboard
    ]
    if app := outgoing.mini_app:
        rows.append([{"text": app.label, "web_app": {"url": app.url}}])
    return {"inline_keyboard": rows} if rows else None
