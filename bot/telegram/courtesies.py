"""Calls that are worth making now or not at all, and so go round the outbox."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from cachetools import TTLCache
from telegram import Bot, BotCommandScopeChat
from telegram.constants import ChatAction
from telegram.error import TelegramError

from bot.telegram.flood import FloodLimits
from bot.telegram.menu import menu
from bot.telegram.outbox import Destination
from lib.store.sql import StoreError

TYPING_AFTER_SECONDS = 0.5
TYPING_EVERY_SECONDS = 4  # Telegram shows it for five
MOST_TYPING = 30  # with more turns under way, showing it would only delay their replies
LEAVE_AFTER_SECONDS = 3
REFUSE_EVERY_SECONDS = 24 * 60 * 60

log = logging.getLogger(__name__)


class Courtesies:
    def __init__(self, bot: Bot, limits: FloodLimits) -> None:
        self._bot = bot
        self._limits = limits
        self._calls: set[asyncio.Task[None]] = set()
        self._turns_under_way = 0
        # In memory, because nothing of a stranger is stored.
        self._refused: TTLCache[tuple[int, str], bool] = TTLCache(10_000, REFUSE_EVERY_SECONDS)

    def answer_press(self, query_id: str) -> None:
        """Stop the button's spinner."""
        self._start(self._bot.answer_callback_query(query_id))

    def set_menu(self, chat_id: int, language: str) -> None:
        self._start(self._bot.set_my_commands(menu(language), BotCommandScopeChat(chat_id)))

    def refuse(self, chat_id: int, text: str) -> None:
        """Turn a stranger away, unless they have been told this already."""
        if (chat_id, text) not in self._refused:
            self._refused[chat_id, text] = True
            self._start(self._send(chat_id, text))

    def leave(self, chat_id: int, unless: Callable[[], Awaitable[object]]) -> None:
        """After a moment: a new supergroup may show the bot's joining before its move."""

        async def leave_soon() -> None:
            await asyncio.sleep(LEAVE_AFTER_SECONDS)
            with suppress(StoreError):  # then the bot stays, but answers only allowed users
                if not await unless():
                    await self._bot.leave_chat(chat_id)

        self._start(leave_soon())

    @contextmanager
    def typing(self, to: Destination) -> Iterator[None]:
        """Show "typing…" for as long as the block runs, unless it is quick."""
        task = asyncio.create_task(self._keep_typing(to))
        self._turns_under_way += 1
        try:
            yield
        finally:
            self._turns_under_way -= 1
            task.cancel()

    async def finish(self) -> None:
        """Wait for the calls that are under way."""
        await asyncio.gather(*self._calls)

    async def _send(self, chat_id: int, text: str) -> None:
        await self._limits.wait_overall()
        await self._bot.send_message(chat_id, text)

    async def _keep_typing(self, to: Destination) -> None:
        await asyncio.sleep(TYPING_AFTER_SECONDS)
        while True:
            if self._turns_under_way <= MOST_TYPING:
                await _try(self._bot.send_chat_action(to.chat_id, ChatAction.TYPING, to.topic_id))
            await asyncio.sleep(TYPING_EVERY_SECONDS)

    def _start(self, call: Awaitable[object]) -> None:
        task = asyncio.create_task(_try(call))
        self._calls.add(task)
        task.add_done_callback(self._calls.discard)


async def _try(call: Awaitable[object]) -> None:
    try:
        await call
    except TelegramError as error:
        log.debug("A call that is not retried failed: %s", error)
