"""Earlier conversations, and what was kept from them."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated, Literal

from fastapi import Depends, Path, Query
from pydantic import Field

from bot.web.chat import ChatInQuery, signed_in_router
from bot.web.routes.context import Turn
from bot.web.shapes import Given, Shown
from lib.memory.conversations import CONVERSATIONS
from lib.memory.highlights import HIGHLIGHTS, recall_is_on, relevant
from lib.values.keepsakes import HighlightType, new_id
from workflows.features.highlights import AddHighlight, DeleteHighlight

router = signed_in_router("highlights")


class Conversation(Shown):
    id: int
    last_at: datetime
    topics: list[str]
    turns: list[Turn] = Field(description="The last few, oldest first")


class Highlight(Shown):
    id: int
    conversation_id: int
    type: HighlightType
    text: str
    answer: str = Field(description="The reply that was saved, if one was")
    topics: list[str]
    created_at: datetime


class NewHighlight(Given):
    text: str
    type: HighlightType = HighlightType.INSIGHT
    topics: tuple[str, ...] = Field((), description="With none, they are read from the text")


async def _own(
    chat: ChatInQuery,
    wanted: Annotated[
        int | Literal["current"], Path(alias="id", description="`current` is the one under way")
    ],
) -> int | None:
    if wanted == "current":
        return None
    return (await CONVERSATIONS.get(chat.database, chat.id, wanted)).id


ConversationId = Annotated[int | None, Depends(_own)]


@router.get("/conversations")
async def list_conversations(chat: ChatInQuery) -> list[Conversation]:
    """Newest first."""
    return list(map(Conversation.model_validate, await CONVERSATIONS.all(chat.database, chat.id)))


@router.get("/conversations/{id}/highlights")
async def list_highlights(chat: ChatInQuery, conversation_id: ConversationId) -> list[Highlight]:
    wanted = conversation_id or (await chat.conversation()).context.conversation_id
    stored = await HIGHLIGHTS.all(chat.database, chat.id)
    return [Highlight.model_validate(each) for each in stored if each.conversation_id == wanted]


@router.post("/conversations/{id}/highlights", status_code=HTTPStatus.CREATED)
async def add_highlight(
    chat: ChatInQuery, conversation_id: ConversationId, highlight: NewHighlight
) -> Highlight:
    highlight_id = new_id()
    await chat.do(AddHighlight(**dict(highlight), conversation_id=conversation_id, id=highlight_id))
    return Highlight.model_validate(await HIGHLIGHTS.get(chat.database, chat.id, highlight_id))


@router.get("/highlights/relevant")
async def relevant_highlights(
    chat: ChatInQuery,
    about: Annotated[str, Query(description="Default: what the conversation has named")] = "",
    others: Annotated[bool, Query(description="Add all the rest, after them")] = False,
) -> list[Highlight]:
    """Those that would be recalled, which is none while recall is off."""
    stored, found = await HIGHLIGHTS.all(chat.database, chat.id), []
    if await recall_is_on(chat.database, chat.id):
        entities = (await chat.conversation()).context.entities
        found = relevant(stored, about or " ".join(entity.name for entity in entities))
    rest = [each for each in stored if each not in found] if others else []
    return list(map(Highlight.model_validate, found + rest))


@router.delete("/highlights/{id}", status_code=HTTPStatus.NO_CONTENT)
async def delete_highlight(chat: ChatInQuery, id: int) -> None:  # noqa: A002
    await chat.do(DeleteHighlight((await HIGHLIGHTS.get(chat.database, chat.id, id)).id))
