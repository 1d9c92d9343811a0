"""Takes updates in, however they were fetched: turns strangers away and stores the rest."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from telegram import Bot, Update

from bot.telegram import inbox
from bot.telegram.access import Access, close_household, open_household
from bot.telegram.courtesies import Courtesies
from bot.telegram.dispatcher import Dispatcher
from bot.telegram.languages import language_of
from bot.telegram.updates import (
    ChatMoved,
    Content,
    Incoming,
    Joined,
    Left,
    envelope_of,
    fingerprint,
    read_update,
    split_command,
    with_whole_characters,
)
from lib.store.fence import UNFENCED
from lib.store.sql import ConflictError, Database, Sql
from lib.translation import speaking, tr, translatable
from workflows.state.message import Message

PRIVATE_BOT = translatable(
    "This is a private bot. Ask its owner to let you in: your Telegram id is {id}."
)
BAD_LINK = translatable(
    "That link has been used or has expired. Ask this bot's owner for a new one."
)

log = logging.getLogger(__name__)


class _Arrival(NamedTuple):
    fingerprint: str
    content: Content | None
    query_id: str | None
    language_code: str | None  # in which to turn a stranger away


@dataclass(slots=True)
class _Admitted:
    """Who is let in, as each of a poll's updates leaves it."""

    users: set[int]
    households: set[int]


class Intake:
    def __init__(
        self,
        bot: Bot,
        database: Database,
        access: Access,
        courtesies: Courtesies,
        answering: Dispatcher,
    ) -> None:
        self._bot = bot
        self._database = database
        self._access = access
        self._courtesies = courtesies
        self._answering = answering
        self._known_members: set[int] = set()  # saves a call to the database for each update

    async def accept(self, updates: Sequence[dict[str, Any]]) -> None:
        """Once this returns, the updates are on disk and may be acknowledged. Safe to repeat."""
        arrivals = [arrival for update in updates if (arrival := self._read(update))]
        try:
            await self._store(arrivals)
        except ConflictError:  # a known member has been revoked
            self._known_members.clear()
            await self._store(arrivals)
        for arrival in arrivals:
            if arrival.query_id:
                self._courtesies.answer_press(arrival.query_id)

    async def _store(self, arrivals: Sequence[_Arrival]) -> None:
        admitted = await self._admitted([arrival.content for arrival in arrivals])
        statements: list[Sql] = []
        for name, content, _, language_code in arrivals:
            match content:
                case ChatMoved(old, new):  # needs no access check, as it stores nothing new
                    admitted.households |= {new} if old in admitted.households else set()
                    statements += inbox.follow(content)
                case Joined(greeting):
                    statements += self._join(name, greeting, admitted)
                case Left(chat_id):
                    admitted.households.discard(chat_id)
                    statements.append(close_household(chat_id))
                case Incoming() if message := await self._admit(
                    content.message, admitted, language_code
                ):
                    statements += inbox.store(name, replace(content, message=message))
        if statements:
            checks = [UNFENCED, *self._access.still_allowed(admitted.users)]
            await self._database.batch(
                [*checks, *statements, self._answering.claim_any()], durable=True
            )

    def _read(self, data: dict[str, Any]) -> _Arrival | None:
        try:
            update = self._parsed(with_whole_characters(data))
            return _Arrival(
                fingerprint(update),
                read_update(update, self._bot.bot, datetime.now(UTC)),
                update.callback_query.id if update.callback_query else None,
                update.effective_user.language_code if update.effective_user else None,
            )
        except Exception as error:  # noqa: BLE001 - resent for ever, it would block every chat
            log.error("Skipped an update that could not be read: %s", type(error).__name__)
            return None

    def _parsed(self, data: dict[str, Any]) -> Update:
        try:
            return Update.de_json(data, self._bot)
        except (AttributeError, LookupError, TypeError, ValueError):  # as from a newer Bot API
            return Update.de_json(envelope_of(data), self._bot)

    async def _admitted(self, contents: Sequence[Content | None]) -> _Admitted:
        messages = [each.message for each in contents if isinstance(each, Incoming)]
        greetings = [each.greeting for each in contents if isinstance(each, Joined)]
        senders = {message.sender.id for message in messages + greetings}
        users = senders & self._known_members  # checked again in the batch
        users |= await self._access.allowed_among(senders - users)
        if self._access.by_invitation:
            self._known_members |= users
        groups = {m.chat_id for m in messages if m.in_group and m.sender.id not in users}
        groups |= {greeting.chat_id for greeting in greetings}
        groups |= {each.old_chat_id for each in contents if isinstance(each, ChatMoved)}
        return _Admitted(users, await self._access.households_among(groups))

    def _join(self, name: str, greeting: Message, admitted: _Admitted) -> list[Sql]:
        chat_id, user_id = greeting.chat_id, greeting.sender.id
        if chat_id in admitted.households:  # it has only become a supergroup
            return []
        if user_id not in admitted.users:
            self._courtesies.leave(chat_id, unless=lambda: self._access.households_among([chat_id]))
            return []
        admitted.households.add(chat_id)
        return [open_household(chat_id, user_id), *inbox.store(name, Incoming(greeting))]

    async def _admit(
        self, message: Message, admitted: _Admitted, language_code: str | None
    ) -> Message | None:
        """The message as it may be stored, which is without a link's secret, or None."""
        known = message.sender.id in admitted.users
        if message.in_group and known:
            return message
        if message.in_group:
            as_guest = replace(message, sender=replace(message.sender, is_guest=True))
            return as_guest if message.chat_id in admitted.households else None
        command, secret = split_command(message.text)
        if command == "/start" and secret:
            if known or await self._access.redeem(secret, message.sender):
                admitted.users.add(message.sender.id)
                return replace(message, text="/start")
            refusal = BAD_LINK
        elif known:
            return message
        else:
            refusal = PRIVATE_BOT
        with speaking(language_of(language_code)):
            self._courtesies.refuse(message.chat_id, tr(refusal).format(id=message.sender.id))
        return None
