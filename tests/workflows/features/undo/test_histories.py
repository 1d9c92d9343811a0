"""Any run of changes of every kind can be undone to its start, and redone to its end."""

import random

import pytest

from lib.memory.assets import ASSETS
from lib.memory.highlights import HIGHLIGHTS
from lib.memory.memories import MEMORIES
from lib.store.sql import Sql
from tests.workflows.features.undo.support import Chat, statement
from workflows.features.assets.intents import DeleteAsset, EditAsset
from workflows.features.highlights.intents import DeleteHighlight
from workflows.features.memory.intents import EditMemory, TogglePin
from workflows.features.registry import FEATURES

SAYINGS = """\
lunch 12.50 at Chipotle | coffee 4 and bagel 3.50 | Costco 60 on March 13 | taxi 20 euros
make it 15 | move it to gifts | delete it | 2 of that was home | show dining | how much today?
/currency EUR | /currency USD | /weekstart Sunday | /monthstart 25 | /timezone Berlin
1 EUR = 2 USD | 1 EUR = 1.5 USD | add a category called kids | merge coffee into dining
rename dining to meals | budget 300 for dining | budget 50 for coffee | remove all budgets
rent 1850 every month on the 1st | rent 1900 every month on the 1st | stop logging rent
/digest weekly | weekly digest on Sunday at 7pm | /digest off | always leave out rent
stop leaving out rent | Costco is always groceries | Costco is always home | /forget Costco
start a kitchen project | end the kitchen project | I'm in Lisbon, use euros | I'm back
I've decided to keep dining under 300 | turn off recall | turn on recall | https://example.org/a
my checking balance is 5200 | I owe 430 on my Visa | dinner 60 split with Sam | lent Sam 20
groceries 60 on March 12 | 4 for parking yesterday | 8 for bread on March 3
"""
LINES = ["03-02,CVS 4,-8.00", "03-13,COSTCO 12,-60.00", "03-14,SHELL 7,-35.20", "03-16,REI,-4.00"]
EDITS = [
    (MEMORIES, TogglePin),
    (MEMORIES, lambda each: EditMemory(each, "Costco is always pets")),
    (ASSETS, lambda each: EditAsset(each, name="renamed")),
    (ASSETS, DeleteAsset),
    (HIGHLIGHTS, DeleteHighlight),
]
STEPS = 40  # within the journal's depth
SEEDS = range(8)


async def change_something(chat, dice):
    chat.wait(seconds=1)
    roll = dice.random()
    if chat.last and "Are these the same?" in chat.last.text:
        await chat.press(dice.choice(["Yes", "No"]))
    elif roll < 0.1:
        await chat.send(statement(*dice.sample(LINES, 2)), f"{dice.randrange(99)}.csv")
    elif roll < 0.15:
        await chat.send(dice.randbytes(9), "photo.jpg", dice.choice(["", "lunch 9"]))
    elif roll < 0.3:
        shelf, intent_for = dice.choice(EDITS)
        if kept := await shelf.all(chat.database, chat.number):
            await chat.say(intent=intent_for(dice.choice(kept).id))
    else:
        await chat.say(dice.choice(SAYINGS.replace("\n", "|").strip("|").split("|")).strip())
        await agree(chat)
    assert chat.last is None or chat.last.kind != "error", chat.last.text


async def agree(chat):
    if chat.last.kind == "clarify" and any(each.label == "Yes" for each in chat.last.buttons):
        await chat.press("Yes")


async def changes_made(chat):
    return (await chat.database.execute(Sql("SELECT count(*) FROM journal")))[0][0]


async def history(chat, seed):
    """What is stored at first, and after each change."""
    dice, states = random.Random(seed), [await chat.records()]
    for _ in range(STEPS):
        await change_something(chat, dice)
        if await changes_made(chat) == len(states):
            states.append(await chat.records())
        assert await chat.records() == states[-1], f"not journalled: {chat.last.text}"
    return states


@pytest.mark.parametrize("seed", SEEDS[:4])
async def test_undo_and_redo_go_through_every_earlier_state(database, seed):
    chat = Chat(database)
    states = await history(chat, seed)
    for word, expected in [("undo", states[-2::-1]), ("redo", states[1:])] * 2:
        for state in expected:
            await chat.say(word)
            await agree(chat)
            await chat.workflow.sweep()
            assert chat.last.kind == "undone", chat.last.text
            assert await chat.records() == state, chat.last.text
        assert (await chat.say(word)).text == f"There is nothing to {word}."


async def test_those_histories_hold_every_type_of_record(database):
    for seed in SEEDS:
        chat, dice = Chat(database, number=seed + 1), random.Random(seed)
        for _ in range(STEPS):
            await change_something(chat, dice)
    found = await database.execute(Sql("SELECT DISTINCT type FROM journal_records"))
    kinds = {each.name for each in FEATURES.records.values()}
    assert {name for (name,) in found} == kinds - {"sharing"}  # which only a group has
