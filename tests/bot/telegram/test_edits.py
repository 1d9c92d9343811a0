"""Only a changed text corrects an entry, though Telegram reports reactions as edits too."""

import pytest

from lib.store.sql import Sql
from tests.bot.telegram.harness import count, running, settled
from tests.bot.telegram.person import new_group
from workflows.turn import Workflow


@pytest.fixture
def after(api, database):
    """Each call is a new start of the bot. It gives the amounts, and how many replies were sent."""

    async def handled(*_updates):
        before = sum(map(len, api.sent.values()))
        async with running(api, database, Workflow(database)):
            await settled(api, database)
        rows = await database.execute(Sql("SELECT amount / 100 FROM transactions ORDER BY id"))
        return [amount for (amount,) in rows], sum(map(len, api.sent.values())) - before

    return handled


@pytest.fixture(params=["with a checksum", "with none"])
def as_time_passes(request, database):
    """A message has no checksum if an earlier Outlay handled it, or once that is swept."""

    async def forget():
        if request.param == "with none":
            await database.execute(Sql("DELETE FROM message_checksums"))

    return forget


@pytest.mark.parametrize(("then", "left"), [("thanks", [12]), ("make it 15", [15]), ("undo", [])])
async def test_a_reaction_does_nothing(ann, after, as_time_passes, then, left):
    lunch = ann.send("lunch 12")
    later = ann.send(then)
    await after()
    await as_time_passes()
    assert await after(ann.react(lunch), ann.react(later), ann.react(lunch)) == (left, 0)


async def test_a_new_amount_corrects_once(ann, after, as_time_passes):
    await after(lunch := ann.send("lunch 12"))
    await as_time_passes()
    edit = ann.edit(lunch, text="lunch 14")
    assert await after(edit) == ([14], 1)
    await after(ann.send("make it 15"))
    assert await after(ann.react(edit)) == ([15], 0)
    assert await after(ann.edit(lunch, text="lunch 12")) == ([12], 1)


async def test_an_old_message_whose_reply_is_gone_reverts_nothing(database, ann, after):
    await after(lunch := ann.send("lunch 12"), ann.send("make it 15"))
    await database.execute(Sql("DELETE FROM message_checksums"))
    await database.execute(Sql("DELETE FROM replies WHERE turn = 1"))
    assert await after(ann.react(lunch)) == ([15], 0)


async def test_an_old_message_with_several_new_amounts_says_that_it_changed_nothing(
    database, ann, after
):
    await after(both := ann.send("coffee 4 and bagel 3"))
    await database.execute(Sql("DELETE FROM message_checksums"))
    assert await after(ann.edit(both, text="coffee 5 and bagel 6")) == ([4, 3], 1)
    assert "I changed nothing" in ann.texts[-1]


async def test_a_reaction_leaves_an_open_question_open(ann, after, as_time_passes):
    await after(hello := ann.send("hello"), ann.send("add lunch"))
    await as_time_passes()
    assert await after(ann.react(hello), ann.send("41")) == ([41], 1)


async def test_chatter_that_is_edited_to_address_the_bot_is_answered(privacy_mode_off, ann, after):
    ann = ann.within(new_group())
    remark = ann.send("lunch 12?")
    assert await after(ann.react(remark)) == ([], 0)
    _, replies = await after(ann.edit(remark, text="@outlay_test_bot lunch 12?"))
    assert replies == 1


async def test_erasing_takes_the_checksums_and_a_reaction_brings_nothing_back(database, ann, after):
    await after(lunch := ann.send("lunch 12"), ann.send("/erase"), ann.send("yes"))
    assert await count(database, "message_checksums") == 0
    assert await after(ann.react(lunch)) == ([], 0)
    assert await count(database, "ledgers") == 0
