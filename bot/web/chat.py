"""What every route starts from: one person, let into one chat."""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from datetime import UTC, datetime
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Path, Query, Request, Response
from fastapi.routing import APIRoute

from bot.web.gate import Caller, Gate
from lib.conversation.items import LiveContext, live_context
from lib.intents import Intent
from lib.ledger import ledgers
from lib.ledger.ledgers import Ledger
from lib.memory.shelf import NotFoundError
from lib.store.sql import Database
from workflows.state.message import Attachment, Message, Sender
from workflows.state.outcome import Outcome
from workflows.state.results import Failed, Missing, Refused

RunTurn = Callable[[Message], Awaitable[Outcome]]

_ID_LIMIT = 2**53  # Telegram's ids, and ours, are exact in JavaScript


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    run_turn: RunTurn
    gate: Gate


@dataclass(frozen=True, slots=True)
class Chat:
    id: int
    user: Sender
    in_group: bool
    now: datetime
    services: Services

    @property
    def database(self) -> Database:
        return self.services.database

    async def ledger(self) -> Ledger:
        return ledgers.found_or_new(self.id, await self.database.execute(ledgers.find(self.id)))

    async def conversation(self) -> LiveContext:
        sender_in_group = self.user.id if self.in_group else None
        return await live_context(self.database, self.id, sender_in_group, self.now)

    async def do(self, intent: Intent, attachment: Attachment | None = None) -> Outcome:
        """Run a turn, as if the user had asked for this in the chat."""
        message = Message(
            self.id,
            self.now,
            intent=intent,
            attachment=attachment,
            sender=self.user,
            in_group=self.in_group,
        )
        outcome = await self.services.run_turn(message)
        match outcome.result:
            case Missing():
                raise NotFoundError
            case Refused(reason):
                raise HTTPException(HTTPStatus.UNPROCESSABLE_ENTITY, reason)
            case Failed(reason):
                raise HTTPException(HTTPStatus.INTERNAL_SERVER_ERROR, reason)
        return outcome


class _SignedInRoute(APIRoute):
    """A dependency would come too late: FastAPI reads the body before it runs any."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_once_identified(request: Request) -> Response:
            authorization = request.headers.get("Authorization", "")
            request.state.caller = await _services(request).gate.identify(authorization)
            return await handle(request)

        return handle_once_identified


def signed_in_router(tag: str) -> APIRouter:
    return APIRouter(tags=[tag], route_class=_SignedInRoute)


def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _enter(request: Request, chat_id: int | None) -> Chat:
    caller: Caller = request.state.caller
    services = _services(request)
    chat_id = caller.private_chat_id if chat_id is None else chat_id
    await services.gate.admit(caller, chat_id)
    in_group = chat_id != caller.private_chat_id
    return Chat(chat_id, caller.user, in_group, datetime.now(UTC), services)


async def _chat_in_path(
    request: Request, chat_id: Annotated[int, Path(gt=-_ID_LIMIT, lt=_ID_LIMIT)]
) -> Chat:
    return await _enter(request, chat_id)


async def _chat_in_query(
    request: Request,
    chat: Annotated[
        int | None,
        Query(gt=-_ID_LIMIT, lt=_ID_LIMIT, description="Default: the caller's private chat"),
    ] = None,
) -> Chat:
    return await _enter(request, chat)


ChatInPath = Annotated[Chat, Depends(_chat_in_path)]
ChatInQuery = Annotated[Chat, Depends(_chat_in_query)]
