"""Keeping or using one thing never silently does away with another."""

from lib.conversation.context import MOST_ASSETS
from lib.intents.effects import MemoryType
from lib.memory.memories import MEMORIES
from workflows.features.assets.intents import KeepAsset, SwitchAsset
from workflows.features.memory.intents import EditMemory, Remember


async def texts(chat):
    return sorted(each.text for each in await MEMORIES.all(chat.database, chat.id))


async def test_a_new_memory_names_the_one_that_it_replaces(chat):
    reply = await chat.say("Costco is always groceries", "Costco is always home")
    assert "replaces an earlier memory: new entries for Costco go under groceries" in reply.text
    await chat.press(reply, "Undo")
    assert await texts(chat) == ["Costco is always groceries"]


async def test_so_does_an_edited_one(chat):
    await chat.say("Costco is always groceries")
    await chat.send(intent=Remember("a note", id=7))
    reply = await chat.send(intent=EditMemory(7, "Costco is always home"))
    assert "go under groceries" in reply.text
    await chat.press(reply, "Undo")
    assert await texts(chat) == ["Costco is always groceries", "a note"]


async def test_a_working_memory_leaves_a_permanent_one(chat):
    await chat.send(intent=Remember("pay in cash", id=7))
    await chat.send(intent=Remember("Pay in cash", MemoryType.WORKING))
    await chat.send(intent=EditMemory(7, pinned=True))
    assert await texts(chat) == ["Pay in cash", "pay in cash"]
    chat.wait(days=2)
    assert "pay in cash" in (await chat.say("/memories")).text


async def test_an_ended_project_stays_ended_when_it_is_edited(chat):
    await chat.send(intent=Remember("start a kitchen project", id=7))
    await chat.say("end the kitchen project")
    reply = await chat.send(intent=EditMemory(7, "Start a kitchen project"))
    assert "has ended" in reply.text
    assert (await chat.logged("paint 30")).tags == ()


async def test_a_sixth_asset_keeps_the_statement_in_use_and_names_what_made_room(chat):
    await chat.say("lunch 12")
    assert await chat.total("use the statement", "how much on dining this month?") == 50
    for number in range(1, MOST_ASSETS + 1):
        await chat.send(intent=KeepAsset(f"https://example.org/{number}", id=number))
        reply = await chat.send(intent=SwitchAsset(number, True))
    assert "I put “example.org/1” away" in reply.text
    assert await chat.total("how much on dining this month?") == 50
