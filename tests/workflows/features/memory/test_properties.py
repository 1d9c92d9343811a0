import json
import random
import re
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.telegram.rendering import render
from lib.conversation.context import ActiveAsset, Context
from lib.conversation.entities import MOST_ENTITIES, Entity
from lib.conversation.items import live_context
from lib.intents.effects import MemoryType
from lib.memory.briefing import briefing
from lib.memory.conversations import CONVERSATIONS
from lib.memory.highlights import Highlight
from lib.memory.memories import Memory
from lib.memory.recollection import Recollection
from lib.values.keepsakes import AssetType, HighlightType, new_id
from lib.values.query import Field
from workflows.features.assets.intents import DeleteAsset, KeepAsset, SendAsset
from workflows.features.highlights.intents import AddHighlight, DeleteHighlight, ShowConversation
from workflows.features.memory.intents import DeleteMemories, Remember, ShowMemory
from workflows.state.results import Missing

NOW = datetime(2026, 3, 18, tzinfo=UTC)
SAYINGS = [
    *("dining", "groceries last month", "which ones?", "without Sakura", "over 10", "taxi 9"),
    *(
        "bought groceries",
        "use the statement",
        "vs last month",
        "by merchant",
        "save that",
        "blorp",
    ),
]
ORDINALS = "first second third fourth fifth sixth seventh".split()

entities = st.builds(Entity, st.sampled_from(Field), st.sampled_from("abcdefgh"))


@given(st.lists(entities))
def test_entities_are_the_newest_few_each_once(named):
    context = Context()
    for entity in named:
        context = context.naming([entity])
    last_named = {entity: position for position, entity in enumerate(named)}
    assert list(context.entities) == sorted(last_named, key=last_named.get)[::-1][:MOST_ENTITIES]


async def test_an_ordinal_is_the_row_with_that_number(chat):
    rows = (await chat.say("list this month")).rows
    for ordinal, row in zip(ORDINALS, rows, strict=False):
        assert (await chat.say(f"show the {ordinal} one")).rows == (row,)


@pytest.mark.parametrize("seed", range(5))
async def test_every_item_can_be_removed_and_clearing_removes_all(chat, seed):
    await chat.say(*random.Random(seed).choices(SAYINGS, k=12))
    live = await live_context(chat.database, chat.id, None, chat.now)
    assert live.items
    assert all(item.without != live.context for item in live.items)
    await chat.say("/clear")
    cleared = (await live_context(chat.database, chat.id, None, chat.now)).context
    assert cleared == Context(last_reply=cleared.last_reply)


@pytest.mark.parametrize("seed", range(3))
async def test_nothing_crosses_to_another_chat(chat, seed):
    neighbour = chat.other(2)
    await neighbour.say("rent 500", "how much this month?")
    before = await live_context(chat.database, 2, None, chat.now)
    await chat.say("always leave out rent", *random.Random(seed).choices(SAYINGS, k=12), "/clear")
    assert await live_context(chat.database, 2, None, chat.now) == before
    assert await neighbour.total("how much this month?") == 500


async def test_another_chats_ids_are_not_found(chat):
    memory, asset, highlight = new_id(), new_id(), new_id()
    await chat.send(intent=Remember("a note", id=memory))
    await chat.send(intent=KeepAsset("https://example.invalid", id=asset))
    await chat.send(intent=AddHighlight("cook more", id=highlight))
    (conversation,) = await CONVERSATIONS.all(chat.database, chat.id)
    for intent in (
        *(ShowMemory(memory), DeleteMemories((memory,)), SendAsset(asset), DeleteAsset(asset)),
        *(DeleteHighlight(highlight), ShowConversation(conversation.id)),
        AddHighlight("walk more", conversation_id=conversation.id),
    ):
        assert (await chat.other(2).send(intent=intent)).text == Missing().reason
        assert (await chat.send(intent=intent)).text != Missing().reason


async def test_a_group_shares_memories_but_not_conversations(chat):
    ann, bob = chat.member(1), chat.member(2)
    await ann.say("Rex is my dog", "dining")
    assert "Nothing is in force" in (await bob.say("/context")).text
    assert (await bob.logged("Rex 12")).category == "pets"


async def test_script_stays_text(chat):
    script = "<script>alert(1)</script>"
    for message in (f"/remember {script}", "/memories", f"I've decided to {script}", "/highlights"):
        reply = await chat.say(message)
        (part,) = render(reply)
        assert script in reply.text
        assert "<script" not in part.html


def recollection_of(text):
    def memory(kind, **fields):
        return Memory(1, kind, text, "", NOW, **fields)

    memories = (
        memory(MemoryType.WORKING),
        memory(MemoryType.FACT),
        memory(MemoryType.FACT, pinned=True),
        memory(MemoryType.FACT, pinned=True, enabled=False),
        memory(MemoryType.WORKING, expires_at=NOW),
    )
    highlights = tuple(
        Highlight(1, 1, HighlightType.DECISION, text, NOW, (topic,), answer="$320")
        for topic in ("dining", "rent")
    )
    return Recollection(memories, highlights)


@given(st.text(max_size=30), st.integers(0, 400))
def test_the_briefing_keeps_its_order_format_and_budget(text, budget):
    context = Context(assets=(ActiveAsset(1, AssetType.STATEMENT, text),))
    whole = briefing(recollection_of(text), context, "and dining?", NOW, 10_000).splitlines()
    parts = [re.fullmatch(r'(\w+): (".*")', line).groups() for line in whole]
    assert [label for label, _ in parts] == ["pinned", "working", "statement", "decision"]
    assert len({json.loads(words) for _, words in parts}) == 1
    cut = briefing(recollection_of(text), context, "and dining?", NOW, budget)
    assert len(cut) <= budget
    assert cut.splitlines() == whole[: len(cut.splitlines())]


def test_the_briefing_has_no_highlight_once_recall_is_off():
    silent = Recollection(highlights=recollection_of("cook").highlights, recall=False)
    assert briefing(silent, Context(), "dining", NOW) == ""
