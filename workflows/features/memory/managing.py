"""Showing, changing and deleting memories."""

from dataclasses import replace

from lib.intents import Option
from lib.intents.effects import Draft, MemoryType, Project
from lib.ledger.journal import Change
from lib.memory.memories import MEMORIES, Memory, current_memories
from lib.memory.search import described, has_substance
from lib.memory.shelf import NotFoundError, RefusedError
from lib.replies.paging import page_of
from lib.translation import tr
from lib.wording.phrases import listed, quoted
from workflows.features.memory import wording
from workflows.features.memory.intents import (
    DeleteMemories,
    EditMemory,
    Forget,
    ListMemories,
    RewordMemory,
    ShowMemory,
    ToggleMemory,
    TogglePin,
)
from workflows.features.memory.keeping import keeping, memory_of, tidy_category
from workflows.state.outcome import Outcome
from workflows.state.results import Page, Told
from workflows.state.scene import Scene


async def list_memories(intent: ListMemories, scene: Scene) -> Outcome:
    if not (memories := await _described(intent.words, scene)):
        return Outcome(Page(wording.nothing_about(intent.words)))
    page = page_of(memories, intent.page, lambda number: replace(intent, page=number))
    text = tr("What I remember:") + f"\n{page.lines(lambda memory: _line(memory, scene))}"
    buttons = page.buttons(lambda memory: ShowMemory(memory.id))
    return Outcome(Page(text, buttons, tr("tap a number to switch off, pin, edit or delete")))


async def show_memory(intent: ShowMemory, scene: Scene) -> Outcome:
    return Outcome(_details(await _one(intent.id, scene), scene))


async def edit_memory(intent: EditMemory, scene: Scene) -> Outcome:
    old = memory = await _one(intent.id, scene)
    if intent.text is not None and intent.text != memory.text:
        memory = _redrafted(memory, intent.draft or Draft(intent.text), intent.type, scene)
    elif intent.type not in (None, memory.type):
        if memory.effect:
            raise RefusedError(tr("What a memory does decides its type; only a note's can be set."))
        memory = _redrafted(memory, Draft(memory.text), intent.type, scene)
    memory = replace(
        memory,
        category=memory.category if intent.category is None else tidy_category(intent.category),
        enabled=memory.enabled if intent.enabled is None else intent.enabled,
        pinned=memory.pinned if intent.pinned is None else intent.pinned,
    )
    outcome = Outcome(_details(memory, scene))
    if (memory.text, memory.type) == (old.text, old.type):
        return outcome.changing(Change((old,), (memory,)))
    return (await keeping(memory, outcome, scene, edited=old)).with_undo_button(scene)


def _redrafted(old: Memory, draft: Draft, of_type: MemoryType | None, scene: Scene) -> Memory:
    """A note keeps the type and category that it was given. An effect's go with it."""
    if isinstance(old.effect, Project) and isinstance(draft.effect, Project):
        draft = replace(draft, effect=replace(draft.effect, ended=old.effect.ended))
    category = "" if old.effect or draft.effect else old.category
    of_type = of_type or (None if old.effect and not old.expires_at else old.type)
    return replace(
        memory_of(draft, scene, of_type=of_type, category=category),
        id=old.id,
        enabled=old.enabled,
        pinned=old.pinned,
        uses=old.uses,
        last_used_at=old.last_used_at,
    )


async def toggle_memory(intent: ToggleMemory, scene: Scene) -> Outcome:
    memory = await _one(intent.id, scene)
    return await scene.perform(EditMemory(memory.id, enabled=not memory.enabled))


async def toggle_pin(intent: TogglePin, scene: Scene) -> Outcome:
    memory = await _one(intent.id, scene)
    return await scene.perform(EditMemory(memory.id, pinned=not memory.pinned))


async def reword_memory(intent: RewordMemory, scene: Scene) -> Outcome:
    memory = await _one(intent.id, scene)
    text = tr("It says “{text}”. Send /remember and what it should say instead.").format(
        text=memory.text
    )
    return Outcome(Told(text), replace(scene.context, rewording=memory.id))


async def delete_memories(intent: DeleteMemories, scene: Scene) -> Outcome:
    memories = [await _one(memory_id, scene) for memory_id in intent.ids]
    result = Page(
        tr("Forgotten: {memories}.").format(
            memories=listed(quoted(memory.text) for memory in memories)
        )
    )
    return Outcome(result, change=Change(before=tuple(memories))).with_undo_button(scene)


async def forget(intent: Forget, scene: Scene) -> Outcome:
    if not (found := await _described(intent.words, scene)):
        return Outcome(Told(wording.nothing_about(intent.words)))
    if len(found) == 1 and has_substance(intent.words):
        return await scene.perform(DeleteMemories((found[0].id,)))
    page = page_of(found, intent.page, lambda number: replace(intent, page=number))
    text = tr("Which should I forget?") + f"\n{page.lines(lambda memory: _line(memory, scene))}"
    return Outcome(Page(text, page.buttons(lambda m: DeleteMemories((m.id,)), "✕ ")))


async def _described(words: str, scene: Scene) -> list[Memory]:
    def text_of(memory: Memory) -> str:
        return f"{memory.text} {_line(memory, scene)} {type(memory.effect).__name__}"

    memories = await current_memories(scene.database, scene.ledger.chat_id, scene.message.sent_at)
    return described(words, memories, text_of)


async def _one(memory_id: int, scene: Scene) -> Memory:
    memory = await MEMORIES.get(scene.database, scene.ledger.chat_id, memory_id)
    if memory.expired(scene.message.sent_at):
        raise NotFoundError
    return memory


def _line(memory: Memory, scene: Scene) -> str:
    return wording.memory_line(memory, scene.ledger.settings, scene.message.sent_at)


def _details(memory: Memory, scene: Scene) -> Page:
    switch = EditMemory(memory.id, enabled=not memory.enabled)
    buttons = (
        Option(tr("Switch off") if memory.enabled else tr("Switch on"), switch),
        Option(
            tr("Unpin") if memory.pinned else tr("Pin"),
            EditMemory(memory.id, pinned=not memory.pinned),
        ),
        Option(tr("Edit"), RewordMemory(memory.id)),
        Option(tr("Delete"), DeleteMemories((memory.id,))),
        Option(tr("All memories"), ListMemories()),
    )
    text = wording.memory_details(memory, scene.ledger.settings, scene.message.sent_at)
    return Page(text, buttons)
