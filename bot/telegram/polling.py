"""Long polling that acknowledges an update only after it has been stored."""

import asyncio
import logging
from typing import Any

from telegram import Bot
from telegram.error import Conflict, InvalidToken, TelegramError

from bot.telegram.client import READ_SECONDS, call_plainly, wait_after
from bot.telegram.intake import Intake
from bot.telegram.updates import UPDATE_TYPES
from lib.store.sql import StoreError

POLL_SECONDS = 25

log = logging.getLogger(__name__)


async def poll(bot: Bot, intake: Intake) -> None:
    """Runs until it is cancelled, or raises InvalidToken."""
    offset: int | None = None
    errors = 0
    while True:
        try:
            updates = await _fetch(bot, offset)
            await intake.accept(updates)
        except InvalidToken:
            raise
        except (TelegramError, StoreError) as error:
            offset = None
            errors += 1
            wait = wait_after(error, errors)
            cure = " Is another copy of this bot running?" if isinstance(error, Conflict) else ""
            log.warning("Polling resumes in %.1f s: %s.%s", wait, error, cure)
            await asyncio.sleep(wait)
        else:
            offset = updates[-1]["update_id"] + 1 if updates else None
            errors = 0


async def _fetch(bot: Bot, offset: int | None) -> list[dict[str, Any]]:
    """An offset is sent once and never waited on: ids restart, and it would discard lower ones."""
    seconds = POLL_SECONDS if offset is None else 0
    fields = {"offset": offset, "timeout": seconds, "allowed_updates": UPDATE_TYPES}
    # `get_updates` fails a whole poll, and logs all its messages, if it can't parse one update.
    updates: list[dict[str, Any]] = await call_plainly(
        bot, "getUpdates", fields, seconds + READ_SECONDS
    )
    return updates
