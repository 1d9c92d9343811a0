"""What every route starts from: one person, let into one chat."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Path, Query, Request, Response
from fastapi.routing import APIRoute

from bot.telegram.answering import TurnRunner
from bot.telegram.outbox import Destination, forget_chat, queue_reply
from bot.web.gate import TERMINAL_USER, Caller, Gate
from bot.web.repeats import Repeatable
from lib.conversation.items import LiveContext, live_context
from lib.intents import Intent
from lib.ledger import ledgers
from lib.ledger.ledgers import Ledger
from lib.memory.shelf import NotFoundError
from lib.replies.reply import Reply, ReplyKind
from lib.store.sql import Database, Sql
from lib.translation import switch_to
from workflows.state.message import Attachment, Message, Sender
from workflows.state.outcome import Outcome
from workflows.state.results import Failed, Missing, Refused
from workflows.state.scene import Scene
from workflows.turn import Done

_ID_LIMIT = 2**53  # Telegram's ids, and ours, are exact in JavaScript


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    workflow: TurnRunner
    gate: Gate


@dataclass(frozen=True, slots=True)
class Chat:
    id: int
    user: Sender
    in_group: bool
    now: datetime
    services: Services
    repeatable: Repeatable | None = None

    @property
    def database(self) -> Database:
        return self.services.database

    @property
    def message(self) -> Message:
        """From this person, now, and yet to be given its content."""
        return Message(self.id, self.now, sender=self.user, in_group=self.in_group)

    async def ledger(self) -> Ledger:
        """From here on, wording is in its language."""
        ledger = ledgers.found_or_new(self.id, await self.database.execute(ledgers.find(self.id)))
        switch_to(ledger.settings.language, ledger.settings.locale)
        return ledger

    async def conversation(self) -> LiveContext:
        sender_in_group = self.user.id if self.in_group else None
        return await live_context(self.database, self.id, sender_in_group, self.now)

    async def scene(self) -> Scene:
        """As a turn would see the chat. From here on, wording is in its language."""
        scene = await self.services.workflow.look(self.message)
        switch_to(scene.ledger.settings.language, scene.ledger.settings.locale)
        return scene

    async def run(self, message: Message) -> Done:
        """Run a turn, as if the user had sent this in the chat, which is sent nothing."""
        return await self.services.workflow.act(message, self._bookkeeping)

    async def do(self, intent: Intent, attachment: Attachment | None = None) -> Outcome:
        message = replace(self.message, intent=intent, attachment=attachment)
        return succeeded(await self.run(message)).outcome

    async def do_in_telegram(self, intent: Intent) -> None:
        """Its reply goes to this person's private chat."""
        if self.user.id == TERMINAL_USER:
            raise HTTPException(HTTPStatus.UNPROCESSABLE_ENTITY, "You have no chat in Telegram.")

        def deliver(reply: Reply) -> list[Sql]:
            return [*self._bookkeeping(reply), *queue_reply(reply, Destination(self.user.id))]

        succeeded(await self.services.workflow.act(replace(self.message, intent=intent), deliver))

    async def release_key(self, reply: Reply) -> None:
        """For a request that is refused after its turn, because that changed nothing."""
        if self.repeatable and _claims_its_key(reply):
            await self.database.execute(self.repeatable.release())

    def _bookkeeping(self, reply: Reply) -> list[Sql]:
        if reply.erased:
            return forget_chat(self.id)
        claims = _claims_its_key(reply)
        return [self.repeatable.claim(self.id)] if self.repeatable and claims else []


def _claims_its_key(reply: Reply) -> bool:
    """A request that was refused, or that failed, may be sent again under its key."""
    return reply.kind not in (ReplyKind.UNKNOWN, ReplyKind.ERROR)


def succeeded(done: Done) -> Done:
    match done.outcome.result:
        case Missing():
            raise NotFoundError
        case Refused(reason):
            raise HTTPException(HTTPStatus.UNPROCESSABLE_ENTITY, reason)
        case Failed(reason):
            raise HTTPException(HTTPStatus.INTERNAL_SERVER_ERROR, reason)
    return done


class _SignedInRoute(APIRoute):
    """A dependency would come too late: FastAPI reads the body before it runs any."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_once_identified(request: Request) -> Response:
            authorization = request.headers.get("Authorization", "")
            services = _services(request)
            request.state.caller = caller = await services.gate.identify(authorization)
            request.state.repeatable = repeatable = await Repeatable.of(request, caller.user.id)
            if repeatable:
                return await repeatable.once(services.database, lambda: handle(request))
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
    return Chat(
        chat_id, caller.user, in_group, datetime.now(UTC), services, request.state.repeatable
    )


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
