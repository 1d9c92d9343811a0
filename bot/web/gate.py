"""Who is calling, and whether they may see a chat. Asked afresh on every request."""

import time
from http import HTTPStatus
from typing import NamedTuple, Protocol

from fastapi import HTTPException

from bot.web.init_data import signed_user
from lib.store.sql import Database
from workflows.features.panel import holder_of
from workflows.state.message import Sender

# Whoever types in the terminal can open the database, so Telegram has no say in their rights.
TERMINAL_USER = Sender().id


class Rights(Protocol):
    """What the API needs of Telegram's side."""

    async def may_use_bot(self, user_id: int) -> bool: ...

    async def is_in_group(self, user_id: int, chat_id: int) -> bool:
        """Raises ConnectionError if there is no telling at the moment."""


class Caller(NamedTuple):
    user: Sender
    private_chat_id: int


class Gate:
    def __init__(self, database: Database, bot_token: str, rights: Rights) -> None:
        self._database = database
        self._bot_token = bot_token
        self._rights = rights

    async def identify(self, authorization: str) -> Caller:
        if not (caller := await self._owner_of(authorization)):
            raise HTTPException(
                HTTPStatus.UNAUTHORIZED,
                "You aren't signed in, or no longer. Send /panel to the bot for a new link.",
                headers={"WWW-Authenticate": "Bearer, tma"},
            )
        if caller.user.id != TERMINAL_USER and not await self._rights.may_use_bot(caller.user.id):
            raise HTTPException(HTTPStatus.FORBIDDEN, "This is a private bot.")
        return caller

    async def admit(self, caller: Caller, chat_id: int) -> None:
        if chat_id == caller.private_chat_id:
            return
        is_group = chat_id < 0
        if not (is_group and await self._rights.is_in_group(caller.user.id, chat_id)):
            raise HTTPException(
                HTTPStatus.FORBIDDEN,
                "That isn't one of your chats. If you are in that group, send /panel there.",
            )

    async def _owner_of(self, authorization: str) -> Caller | None:
        scheme, _, credentials = authorization.partition(" ")
        credentials, now = credentials.strip(), time.time()
        match scheme.lower():
            case "tma" if user := signed_user(credentials, self._bot_token, now):
                return Caller(user, user.id)
            case "bearer" if holder := await holder_of(self._database, credentials, now):
                return Caller(Sender(holder.user_id, holder.name), holder.chat_id)
        return None
