"""Long-term and working memories."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated, Self

from fastapi import Depends
from pydantic import Field

from bot.web.chat import Chat, ChatInQuery, signed_in_router
from bot.web.shapes import Given, Shown
from lib.intents import Intent
from lib.intents.effects import MemoryType
from lib.ledger.journal import Change
from lib.memory import memories
from lib.memory.memories import MEMORIES, current_memories
from lib.values.keepsakes import new_id
from lib.values.settings import ChatSettings
from workflows.features.memory import (
    DeleteMemories,
    EditMemory,
    Remember,
    SuggestMemories,
    ToggleMemory,
    TogglePin,
    meaning,
)
from workflows.state.results import Suggested, Told

router = signed_in_router("memories")


class Memory(Shown):
    id: int
    type: MemoryType
    text: str
    category: str
    source: str = Field(description="The message that it came from")
    confidence: float
    enabled: bool
    pinned: bool
    uses: int
    last_used_at: datetime | None
    created_at: datetime
    expires_at: datetime | None
    does: str | None = Field(None, description="Its effect in words; null for a note")

    @classmethod
    def of(cls, memory: memories.Memory, settings: ChatSettings, now: datetime) -> Self:
        shown = cls.model_validate(memory)
        shown.does = meaning(memory, settings, now) if memory.effect else None
        return shown


class KeptMemory(Memory):
    replaced: list[str] = Field([], description="The texts of the memories whose place it took")


class NewMemory(Given):
    text: str
    type: MemoryType | None = Field(None, description="Of a note: an effect decides its own")
    category: str = ""
    confidence: float = Field(1.0, ge=0, le=1)


class MemoryChanges(Given):
    """What is left out stays as it is. New text is read afresh."""

    text: str | None = None
    type: MemoryType | None = None
    category: str | None = None
    enabled: bool | None = None
    pinned: bool | None = None


class Suggestions(Shown):
    message: str
    suggestions: list[NewMemory] = Field(description="Post one to /api/memories to keep it")


async def _own(chat: ChatInQuery, id: int) -> int:  # noqa: A002
    return (await MEMORIES.get(chat.database, chat.id, id)).id


MemoryId = Annotated[int, Depends(_own)]


async def _after(intent: Intent, chat: Chat, memory_id: int) -> KeptMemory:
    before, after = ((await chat.do(intent)).change or Change()).of(memories.Memory)
    shown = Memory.of(after[0], (await chat.ledger()).settings, chat.now)
    replaced = [each.text for each in before if each.id != memory_id]
    return KeptMemory(**dict(shown), replaced=replaced)


@router.get("/memories")
async def list_memories(
    chat: ChatInQuery,
    type: MemoryType | None = None,  # noqa: A002
    category: str | None = None,
) -> list[Memory]:
    """The pinned first, and then the newest."""
    settings = (await chat.ledger()).settings
    return [
        Memory.of(memory, settings, chat.now)
        for memory in await current_memories(chat.database, chat.id, chat.now)
        if type in (None, memory.type)
        and (category is None or category.casefold() == memory.category)
    ]


@router.post("/memories", status_code=HTTPStatus.CREATED)
async def add_memory(chat: ChatInQuery, memory: NewMemory) -> KeptMemory:
    """The text is read as it would be after /remember."""
    memory_id = new_id()
    return await _after(Remember(**dict(memory), id=memory_id), chat, memory_id)


@router.post("/memories/extract")
async def suggest_memories(chat: ChatInQuery) -> Suggestions:
    """What seems worth remembering from the recent turns. None of it is kept yet."""
    result = (await chat.do(SuggestMemories())).result
    if not isinstance(result, Suggested):
        return Suggestions(message=result.text if isinstance(result, Told) else "", suggestions=[])
    return Suggestions(
        message=result.question,
        suggestions=[
            NewMemory.model_validate(each, from_attributes=True) for _, each in result.choices
        ],
    )


@router.put("/memories/{id}")
async def edit_memory(chat: ChatInQuery, memory_id: MemoryId, changes: MemoryChanges) -> KeptMemory:
    return await _after(EditMemory(memory_id, **dict(changes)), chat, memory_id)


@router.delete("/memories/{id}", status_code=HTTPStatus.NO_CONTENT)
async def delete_memory(chat: ChatInQuery, memory_id: MemoryId) -> None:
    await chat.do(DeleteMemories((memory_id,)))


@router.post("/memories/{id}/toggle")
async def toggle_memory(chat: ChatInQuery, memory_id: MemoryId) -> Memory:
    """Switch it off, or on again."""
    return await _after(ToggleMemory(memory_id), chat, memory_id)


@router.post("/memories/{id}/pin")
async def pin_memory(chat: ChatInQuery, memory_id: MemoryId) -> Memory:
    """Pin it, or unpin it."""
    return await _after(TogglePin(memory_id), chat, memory_id)
