"""Takes one claimed update through the workflow, and gives up on one that keeps failing."""

import logging
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import Protocol

from pydantic import ValidationError
from telegram import Bot
from telegram.error import BadRequest, TelegramError

from bot.telegram import albums, edits, inbox
from bot.telegram.access import Access
from bot.telegram.access_commands import is_access_command, run_access_command
from bot.telegram.chat_queue import GIVE_UP_SECONDS, MAX_FAILURES, MAX_TRIES, Job
from bot.telegram.client import is_outage, is_refusal, wait_after
from bot.telegram.courtesies import Courtesies
from bot.telegram.dispatcher import Dispatcher
from bot.telegram.languages import speaking_to
from bot.telegram.outbox import Destination, queue_reply
from bot.telegram.updates import Document, Incoming
from lib.replies.reply import Reply, ReplyKind
from lib.store.sql import Database, Sql
from lib.translation import tr
from lib.values.codec import decode
from lib.values.limits import MAX_FILE_BYTES
from workflows.state.message import Attachment, Message
from workflows.state.results import Failed
from workflows.state.scene import Deliver, Scene
from workflows.turn import Done

_SILENCE = Reply(ReplyKind.INFO, "")
_SECONDS_WAITED_PER_TRY = 4  # tries are not counted in an outage, so back off by the time waited

log = logging.getLogger(__name__)


def too_large() -> Reply:
    refusal = tr(
        "That file is too large: I can take up to {megabytes} MB."
        " Try sending a shorter period at a time."
    )
    return Reply(ReplyKind.ERROR, refusal.format(megabytes=MAX_FILE_BYTES // 2**20))


class TurnRunner(Protocol):
    """What the service needs of `workflows.turn.Workflow`."""

    async def run(self, message: Message, deliver: Callable[[Reply], Sequence[Sql]]) -> Reply: ...

    async def act(self, message: Message, deliver: Deliver) -> Done: ...

    async def look(self, message: Message) -> Scene: ...

    async def sweep(self) -> None: ...


class Turns:
    def __init__(
        self,
        bot: Bot,
        database: Database,
        workflow: TurnRunner,
        access: Access,
        courtesies: Courtesies,
        answering: Dispatcher,
        sending: Dispatcher,
    ) -> None:
        self._bot = bot
        self._database = database
        self._workflow = workflow
        self._access = access
        self._courtesies = courtesies
        self._answering = answering
        self._sending = sending

    async def take(self, job: Job) -> None:
        try:
            incoming = decode(Incoming, job.payload)
        except ValidationError:  # stored by another version of Outlay
            await self._park(job, Destination(job.chat_id))
            return
        to = Destination(job.chat_id, incoming.topic_id, incoming.pressed_message_id)
        if job.failures >= MAX_FAILURES or job.tries > MAX_TRIES:
            await self._park(job, to)
        elif message := await self._message_to_answer(job, incoming, to):
            with self._courtesies.typing(to) if message.addressed else nullcontext():
                await self._answer(job, message, incoming.document, to)

    async def _message_to_answer(
        self, job: Job, incoming: Incoming, to: Destination
    ) -> Message | None:
        """None if the job has been finished or put off instead."""
        message = replace(incoming.message, topic=incoming.topic_id)
        if message.chat_id != job.chat_id:  # the chat has a new id, and new message ids
            message = replace(message, chat_id=job.chat_id, message_id=None, reply_to=None)
        if message.edited:
            if not (edit := await edits.verified(self._database, message)):
                await self._database.batch(self._conclude(job, to, _SILENCE))
            return edit
        if not incoming.album_id:
            return message
        if message.text:
            return replace(message, addressed=True)
        album = await albums.find(self._database, job.chat_id, incoming.album_id)
        if album.wait:
            await self._database.batch([self._answering.retry(job, album.wait, counts=False)])
            return None
        return replace(message, addressed=True, album_caption=album.caption)

    async def _answer(
        self, job: Job, message: Message, document: Document | None, to: Destination
    ) -> None:
        def deliver(reply: Reply) -> list[Sql]:
            # The note comes first, so that a reply which erases the chat takes it away too.
            return [*edits.note(message, secret=reply.secret), *self._conclude(job, to, reply)]

        if is_access_command(message):
            async with speaking_to(self._database, job.chat_id):
                outcome = await run_access_command(self._access, message)
            ending = deliver(Reply(ReplyKind.INFO, outcome.text, secret=outcome.secret))
            await self._database.batch([*outcome.writes, *ending], durable=True)
            return
        attachment = None
        if document:
            try:
                attachment = await self._download(document)
            except TelegramError as error:
                log.warning("A download failed: %s", error)
                await self._database.batch([self._download_again(job, error)])
                return
            if attachment is None:
                async with speaking_to(self._database, job.chat_id):
                    await self._database.batch(deliver(too_large()))
                return
        reply = await self._workflow.run(replace(message, attachment=attachment), deliver)
        if reply.language:
            self._courtesies.set_menu(job.chat_id, reply.language)

    def _download_again(self, job: Job, error: TelegramError) -> Sql:
        if is_outage(error) and job.age < GIVE_UP_SECONDS:
            wait = wait_after(error, 1 + int(job.age / _SECONDS_WAITED_PER_TRY))
            return self._answering.retry(job, wait, counts=False)
        return self._answering.retry(job, wait_after(error, job.tries), failed=is_refusal(error))

    async def _download(self, document: Document) -> Attachment | None:
        """None if the file is too large. Its size is optional wherever Telegram gives it."""
        if document.size > MAX_FILE_BYTES:
            return None
        try:
            file = await self._bot.get_file(document.file_id)
        except BadRequest as error:
            if "too big" in error.message:
                return None
            raise
        if (file.file_size or 0) > MAX_FILE_BYTES:
            return None
        content = await file.download_as_bytearray()
        return Attachment(document.name, bytes(content), document.media_type)

    async def _park(self, job: Job, to: Destination) -> None:
        async with speaking_to(self._database, job.chat_id):
            apology = Failed().reply()
        await self._database.batch([inbox.park(job), *self._conclude(job, to, apology)])
        log.error("Parked an update after %d tries", job.tries - 1)

    def _conclude(self, job: Job, to: Destination, reply: Reply) -> list[Sql]:
        """The end of a turn's batch: the update is done exactly when its reply is queued."""
        return [
            job.still_held(),
            job.finish(),
            *queue_reply(reply, to),
            self._sending.claim_in(job.chat_id),
            self._answering.claim_in(job.chat_id),
        ]
