"""Takes updates in, however they were fetched: turns strangers away and stores the rest."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from telegram import Bot, Update

from bot.telegram import inbox
from bot.telegram.access import Access
from bot.telegram.courtesies import Courtesies
from bot.telegram.updates import ChatMoved, Incoming, fingerprint, read_update, split_command
from lib.store.sql import Database, Sql
from workflows.message import Message

PRIVATE_BOT = "This is a private bot. Ask its owner to let you in: your Telegram id is {id}."
BAD_LINK = "That link has been used or has expired. Ask this bot's owner for a new one."

log = logging.getLogger(__name__)


class _Arrival(NamedTuple):
    fingerprint: str
    content: Incoming | ChatMoved | None
    query_id: str | None


class Intake:
    def __init__(
        self,
        bot: Bot,
        database: Database,
        access: Access,
        courtesies: Courtesies,
        on_stored: Callable[[], None],
    ) -> None:
        self._bot = bot
        self._database = database
        self._access = access
        self._courtesies = courtesies
        self._on_stored = on_stored

    async def accept(self, updates: Sequence[dict[str, Any]]) -> None:
        """Once this returns, the updates are on disk and may be acknowledged. Safe to repeat."""
        arrivals = [arrival for update in updates if (arrival := self._read(update))]
        allowed = await self._access.allowed_among(
            {each.message.sender.id for _, each, _ in arrivals if isinstance(each, Incoming)}
        )
        statements: list[Sql] = []
        for name, content, _ in arrivals:
            if isinstance(content, ChatMoved):  # whoever caused it; this stores nothing new
                statements += inbox.follow(content)
            elif content and (message := await self._admit(content.message, allowed)):
                allowed.add(message.sender.id)
                statements += inbox.store(name, replace(content, message=message))
        if statements:
            await self._database.batch(statements, durable=True)
            self._on_stored()
        for arrival in arrivals:
            if arrival.query_id:
                self._courtesies.answer_press(arrival.query_id)

    def _read(self, data: dict[str, Any]) -> _Arrival | None:
        try:
            update = Update.de_json(data, self._bot)
            return _Arrival(
                fingerprint(update),
                read_update(update, self._bot.bot, datetime.now(UTC)),
                update.callback_query.id if update.callback_query else None,
            )
        except Exception as error:  # noqa: BLE001 - unacknowledged, it would hold up every chat
            log.error("Skipped an update that could not be read: %s", type(error).__name__)
            return None

    async def _admit(self, message: Message, allowed: set[int]) -> Message | None:
        """The message as it may be stored, which is without a link's secret, or None."""
        known = message.sender.id in allowed
        if message.in_group:
            return message if known else None
        command, secret = split_command(message.text)
        if command == "/start" and secret:
            if known or await self._access.redeem(secret, message.sender):
                return replace(message, text="/start")
            self._courtesies.refuse(message.chat_id, BAD_LINK)
        elif known:
            return message
        else:
            self._courtesies.refuse(message.chat_id, PRIVATE_BOT.format(id=message.sender.id))
        return None
