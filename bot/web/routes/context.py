"""The conversation under way."""

from http import HTTPStatus

from pydantic import Field, NonNegativeInt

from bot.web.chat import ChatInPath, signed_in_router
from bot.web.shapes import Shown
from lib.conversation.items import ItemType
from lib.intents.asking import Clear
from workflows.features.context import DropItem

router = signed_in_router("context")


class Item(Shown):
    type: ItemType
    index: int = Field(description="Among the items of its type")
    label: str


class Turn(Shown):
    said: str
    understood: str


class Context(Shown):
    items: list[Item]
    turns: list[Turn] = Field(description="Oldest first")
    seconds_left: int
    revision: int = Field(description="Changes with every message and every change in the chat")
    locale: str


@router.get("/context/{chat_id}")
async def get_context(chat: ChatInPath) -> Context:
    ledger, live = await chat.ledger(), await chat.conversation()
    return Context(
        items=live.items,
        turns=live.context.turns,
        seconds_left=live.seconds_left,
        revision=ledger.version,
        locale=ledger.settings.locale.replace("_", "-"),
    )


@router.delete("/context/{chat_id}", status_code=HTTPStatus.NO_CONTENT)
async def clear_context(chat: ChatInPath) -> None:
    await chat.do(Clear())


@router.delete("/context/{chat_id}/item", status_code=HTTPStatus.NO_CONTENT)
async def remove_item(
    chat: ChatInPath, item_type: ItemType, index: NonNegativeInt = 0, label: str = ""
) -> None:
    """A `label` names the item instead of its index, which moves as the chat goes on."""
    await chat.do(DropItem(item_type, index, label))
