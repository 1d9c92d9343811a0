"""Keeps one chat's updates waiting, while a backup copies a ledger too large for one call."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime

from bot.telegram.chat_queue import LEASE_SECONDS, ChatQueue, Job
from bot.telegram.updates import Incoming
from lib.intents.asking import NO_REPLY
from lib.store.sql import Database, StoreError
from lib.values.codec import encode
from workflows.state.message import Message

_INBOX = ChatQueue("inbox")


@asynccontextmanager
async def holding(database: Database, chat_id: int) -> AsyncIterator[None]:
    """Behind an update that asks for nothing, so that a bot passes over it if this process dies."""
    nothing = encode(Incoming(Message(chat_id, datetime.now(UTC), intent=NO_REPLY)))
    _, [claimed] = await database.batch(
        [_INBOX.put_first(chat_id, nothing), _INBOX.claim_in(chat_id)]
    )
    job = _INBOX.job(claimed)
    renewing = asyncio.create_task(_keep_renewing(database, job))
    try:
        yield
    finally:
        renewing.cancel()
        await database.batch([job.finish()])


async def _keep_renewing(database: Database, job: Job) -> None:
    while True:
        await asyncio.sleep(LEASE_SECONDS / 4)
        with suppress(StoreError):  # then the lease may run out, and the copy is made again
            await database.batch([_INBOX.renew([job])])
