"""The real workflow behind the Bot API test server."""

import asyncio
import time

import pytest

from bot.telegram import courtesies, scheduler
from lib.store.sql import Sql
from tests.bot.telegram.bot_api import BOT, BotApi
from tests.bot.telegram.harness import count, running, settled
from tests.bot.telegram.person import Person, new_group
from workflows.turn import Workflow

THREE_WEEKS = 21 * 24 * 3600  # the scheduler goes by the real clock, so schedules are set earlier


@pytest.fixture
async def api(monkeypatch):
    monkeypatch.setattr(courtesies, "LEAVE_AFTER_SECONDS", 0.2)
    async with BotApi() as api:
        api.turn_privacy_mode_off()
        yield api
    assert api.violations == []


@pytest.fixture
def ann(api):
    return Person(api, "Ann", date=int(time.time())).within(new_group(is_forum=True))


@pytest.fixture
def bob(api, ann):
    return Person(api, "Bob", date=ann.date).within(ann.chat)


@pytest.fixture
def serving(api, database, ann):
    """Only Ann is an allowed user."""
    return lambda allowed=ann.id: running(api, database, Workflow(database), str(allowed))


def move_bot(person, old="left", new="member"):
    change = {"old_chat_member": {"user": BOT, "status": old}}
    change |= {"new_chat_member": {"user": BOT, "status": new}}
    return person.api.push(
        my_chat_member={"chat": person.chat, "from": person.user, "date": person.date, **change}
    )


async def test_members_may_use_it_where_an_allowed_user_brought_it(
    api, database, serving, ann, bob
):
    async with serving():
        api.push(**move_bot(ann))  # and delivered again
        bob.send("see you at 7")
        bob.send("lunch 12")
        await settled(api, database)
        welcome, logged = ann.texts
        assert "privacy mode is off" in welcome
        assert logged.startswith("Logged $12.00")
        assert "private bot" in (await Person(api, user=bob.user).ask("lunch 12")).text
        assert "can erase" in (await bob.within(ann.chat).ask("/erase")).text
        asked = await ann.within(ann.chat).ask("/erase")
        await bob.within(ann.chat).tap(asked, "Yes")
        assert await count(database, "transactions") == 1
        await ann.within(ann.chat).tap(asked, "Yes")
        assert await count(database, "transactions") == 0
        assert "Logged" in (await bob.within(ann.chat).ask("lunch 9")).text


async def test_the_greetings_advice_works_in_privacy_mode(api, database, serving, ann, bob):
    api.me["can_read_all_group_messages"] = False
    async with serving():
        move_bot(ann)
        welcome = await bob.reply()
        assert "even those with my @name" in welcome.text
        assert "by replying to any message of mine" in welcome.text
        unheard = [bob.send("lunch 11"), bob.send("@outlay_test_bot lunch 12")]
        logged = await bob.ask("lunch 13", reply_to_message=welcome.message)
        assert logged.text.startswith("Logged $13.00")
        assert "/undo" in (await bob.ask("/help")).text
    assert api.withheld == unheard


async def test_anonymous_admins_are_not_one_payer(api, database, serving, ann, bob):
    def member():
        return bob.within(bob.chat)

    async with serving():
        move_bot(ann)
        await ann.reply()
        await member().anonymously().ask("lunch 1")
        await member().anonymously("Treasurer").ask("lunch 2")
        await member().anonymously("Cook").ask("lunch 4")
        await member().anonymously("Treasurer").ask("lunch 8")
        await member().as_channel("Bob's News").ask("lunch 16")
        member().as_channel("Deals").send("lunch 32", is_automatic_forward=True)
        own = await member().anonymously("Treasurer").ask("how much did I spend today?")
        assert "$10.00" in own.text
        unknown = await member().anonymously().ask("how much did I spend today?")
        assert "writing anonymously" in unknown.text
        by_person = await member().anonymously().ask("how much did we spend today by person?")
        assert "$31.00" in by_person.text
    assert await database.execute(Sql("SELECT payer FROM transactions ORDER BY id")) == [
        (name,) for name in ("", "Treasurer", "Cook", "Treasurer", "Bob's News")
    ]


async def test_it_leaves_a_group_that_a_stranger_brought_it_into(api, database, serving, ann, bob):
    async with serving():
        move_bot(ann)
        await ann.reply()
        move_bot(ann, "member", "left")
        await settled(api, database)
        move_bot(bob)
        bob.send("lunch 12")
        await api.until(lambda: api.calls_to("leaveChat"))
    assert api.calls_to("leaveChat") == [{"chat_id": bob.chat["id"]}]
    assert len(bob.texts) == 1


async def test_members_are_out_once_whoever_brought_it_is(api, database, serving, ann, bob):
    async with serving():
        move_bot(ann)
        await ann.reply()
    async with serving(allowed=1):
        bob.send("lunch 12")
        await settled(api, database)
    assert await count(database, "transactions") == 0


async def test_the_household_survives_becoming_a_supergroup(api, database, serving, ann, bob):
    async with serving():
        move_bot(ann)
        bob.send("lunch 12")
        await settled(api, database)
        moved = bob.within(new_group())
        move_bot(moved)  # by a mere member, and ahead of the news of the move
        moved.send(migrate_from_chat_id=bob.chat["id"])
        assert "$12.00" in (await moved.ask("how much did I spend today?")).text
    assert api.calls_to("leaveChat") == []


async def test_scheduled_work_is_sent_once_across_restarts_in_its_topic(
    api, database, serving, ann, monkeypatch
):
    monkeypatch.setattr(scheduler, "LOOK_EVERY_SECONDS", 0.02)
    ann.date -= THREE_WEEKS
    topic = {"message_thread_id": 9, "is_topic_message": True}
    async with serving():
        await ann.ask("parking 8 every day for 3 days", **topic)
        await ann.ask("/digest weekly", **topic)
        await api.until(lambda: len(ann.received) == 4)
    ann.date += THREE_WEEKS
    async with serving():
        digest = next(sent for sent in ann.received if sent.text.startswith("Your weekly digest"))
        answer = await ann.within(ann.chat).ask("and dining?", reply_to_message=digest.message)
        await settled(api, database)
    assert "following up" in answer.text
    assert [sent.parameters.get("message_thread_id") for sent in ann.received] == [9] * 4 + [None]
    assert await count(database, "transactions") == 3


async def test_someone_who_was_let_out_is_sent_nothing(api, database, serving, ann):
    ann.date -= THREE_WEEKS
    async with serving():
        await ann.ask("parking 8 every day for 3 days")
    async with serving(allowed=1), asyncio.timeout(30):
        while await count(database, "schedules"):
            await asyncio.sleep(0.005)
        await settled(api, database)
    assert (len(ann.texts), await count(database, "transactions")) == (1, 3)
