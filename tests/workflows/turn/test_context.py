import time

import pytest

from lib.conversation import sent_replies
from lib.store.connect import open_database
from lib.store.sql import Sql
from tests.support import Chat
from tests.workflows.turn.ledger import LEDGER, contents
from workflows.state.message import Sender
from workflows.turn import Workflow


async def test_a_follow_up_keeps_what_it_does_not_name(chat_anywhere):
    chat = chat_anywhere
    assert await chat.figure("How much did I spend on bills this month?") == 450
    reply = await chat.say("how about dining?")
    assert (reply.text, reply.follow_up) == ("You spent $320.00 on dining this month.", True)
    reply = await chat.say("compared to last month")
    assert [figure.value for figure in reply.figures[:2]] == [320, 400]
    assert "$80.00" in reply.text
    assert "20.0%" in reply.text


@pytest.mark.parametrize(("seconds", "bills"), [(600, 400), (601, 450)])
async def test_the_context_lasts_ten_minutes(chat, seconds, bills):
    await chat.say("dining last month")
    chat.wait(seconds=seconds)
    assert await chat.figure("and bills?") == bills


@pytest.mark.parametrize("between", ["thanks", "lunch 12"])
async def test_other_talk_keeps_the_context_alive(chat, between):
    for text in ("dining last month", between):
        await chat.say(text)
        chat.wait(minutes=9)
    assert await chat.figure("and bills?") == 400


async def test_the_context_survives_a_restart(location):
    for text, figure in [("dining last month", 400), ("and groceries?", 80)]:
        database = await open_database(*location)
        try:
            chat = Chat(Workflow(database))
            if "transactions" not in await contents(database):
                await chat.send(LEDGER)
            assert await chat.figure(text) == figure
        finally:
            await database.close()


async def test_sweeping_spares_a_backlog_and_then_drops_the_context(chat, database, monkeypatch):
    await chat.say("dining")
    keys = Sql("SELECT key FROM cache")
    await chat.workflow.sweep()
    assert await database.execute(keys) == [("conversation:1",)]
    in_two_days = time.time() + 2 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: in_two_days)
    await chat.workflow.sweep()
    assert await database.execute(keys) == []


async def test_a_corrupt_context_is_owned_up_to_once(chat, database):
    await chat.say("dining last month")
    await database.execute(Sql("UPDATE cache SET value = '{'"))
    assert await chat.figure("and bills?") == 450
    assert "lost track" in chat.last.text
    assert "lost track" not in (await chat.say("and dining?")).text


async def test_each_member_of_a_group_has_their_own_thread(chat):
    ann, bob = ({"sender": Sender(n, name), "in_group": True} for n, name in enumerate("AB", 1))
    await chat.say("dining last month", **ann)
    await chat.say("dining this month", **bob)
    assert await chat.figure("and bills?", **ann) == 400
    assert await chat.figure("and bills?", **bob) == 450


async def test_replying_to_an_older_answer_follows_up_on_it(chat, database):
    older = await chat.say("dining last month")
    await database.execute(sent_replies.note_message_id(older.token, 7))
    chat.wait(days=1)
    await chat.say("groceries this month")
    assert await chat.figure("and bills?", reply_to=7) == 400
    assert not (await chat.another().say("and bills?", reply_to=7)).follow_up


async def test_replying_to_an_older_entry_changes_that_one(newcomer, database):
    older = await newcomer.say("lunch 12")
    await database.execute(sent_replies.note_message_id(older.token, 7))
    await newcomer.say("coffee 4")
    await newcomer.say("make it 15", reply_to=7)
    assert await newcomer.ledger("amount") == ["15.00", "4.00"]
