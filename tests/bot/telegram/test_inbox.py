"""Nothing lost, nothing twice, in order, and no chat waiting for another."""

import asyncio
import itertools
import time
from datetime import UTC, datetime

import pytest

from bot.telegram import chat_queue, courtesies, dispatcher, inbox
from bot.telegram.chat_queue import ChatQueue
from bot.telegram.updates import Incoming
from lib.store.sql import ConflictError, Sql, StoreError
from tests.bot.telegram.harness import (
    FlakyDatabase,
    ScriptedWorkflow,
    count,
    eventually,
    everything_stored,
    running,
    say,
    settled,
)
from tests.bot.telegram.person import Person
from workflows.state.message import Message
from workflows.state.results import Failed


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(dispatcher, "TICK_SECONDS", 0.05)
    monkeypatch.setattr(dispatcher, "back_off", lambda tries: 0.01)


@pytest.fixture
def short_leases(monkeypatch):
    monkeypatch.setattr(chat_queue, "LEASE_SECONDS", 0.2)


async def store(database, chat_id, text):
    message = Message(chat_id, datetime.now(UTC), text)
    await database.batch(inbox.store(f"{chat_id} {text}", Incoming(message)))


async def claim(database, limit=10):
    queue = ChatQueue("inbox")
    return [queue.job(row) for row in await database.execute(queue.claim_any(limit))]


async def test_each_chat_is_answered_in_order(api, open_bot):
    people = [Person(api) for _ in range(8)]
    for number, person in itertools.product(range(20), people):
        person.send(f"{number}")
    await api.until(lambda: all(len(person.received) == 20 for person in people))
    for person in people:
        assert person.texts == [f"echo {number}" for number in range(20)]


async def test_a_slow_turn_shows_typing_and_holds_up_only_its_chat(
    api, workflow, open_bot, ann, bob
):
    go = workflow.hold("slow")
    ann.send("slow")
    ann.send("next")
    assert (await bob.ask("hello")).text == "echo hello"
    await api.until(
        lambda: {"chat_id": ann.id, "action": "typing"} in api.calls_to("sendChatAction")
    )
    assert ann.texts == []
    go.set()
    assert [(await ann.reply()).text for _ in range(2)] == ["echo slow", "echo next"]


async def test_a_crowd_of_slow_turns_shows_no_typing_until_it_thins(
    api, workflow, open_bot, ann, bob, monkeypatch
):
    monkeypatch.setattr(courtesies, "MOST_TYPING", 1)
    monkeypatch.setattr(courtesies, "TYPING_EVERY_SECONDS", 0.01)
    first, second = workflow.hold("slow"), workflow.hold("slower")
    ann.send("slow")
    bob.send("slower")
    await asyncio.sleep(2 * courtesies.TYPING_AFTER_SECONDS)
    assert api.calls_to("sendChatAction") == []
    first.set()
    await api.until(lambda: api.calls_to("sendChatAction"))
    second.set()


async def test_an_update_delivered_again_is_ignored(api, database, open_bot, ann):
    update = ann.send("once")
    await settled(api, database)
    api.push(**update)
    await settled(api, database)
    assert ann.texts == ["echo once"]


async def test_update_ids_may_restart_and_be_used_again(api, database, open_bot, ann):
    first = ann.send("first")
    await settled(api, database)
    for start, text in ((1, "lower"), (first["update_id"], "same")):
        api.update_ids = itertools.count(start)
        ann.send(text)
        await settled(api, database)
    assert ann.texts == ["echo first", "echo lower", "echo same"]


async def test_an_update_that_cannot_be_parsed_blocks_nothing(api, open_bot, ann, caplog):
    api.push(message={"text": "private words"})
    assert (await ann.ask("hello")).text == "echo hello"
    assert "could not be read" in caplog.text
    assert "private words" not in caplog.text


async def test_half_an_emoji_stops_nothing(open_bot, ann):
    assert (await ann.ask("🍕 lunch 8 \ud83d")).text == "echo 🍕 lunch 8 \N{REPLACEMENT CHARACTER}"


async def test_a_finished_update_leaves_only_a_checksum(api, database, open_bot, ann):
    await ann.ask("lunch at Chipotle")
    await settled(api, database)
    stored = await everything_stored(database)
    assert "Chipotle" not in repr(stored)
    assert [table for table, rows in stored.items() if str(ann.id) in repr(rows)] == [
        "message_checksums"
    ]


async def test_an_update_is_not_acknowledged_until_it_is_stored(api, database, ann):
    flaky = FlakyDatabase(database)
    async with running(api, flaky, ScriptedWorkflow(flaky)):
        flaky.down = True
        update = ann.send("keep me")
        await api.until(lambda: len(api.calls_to("getUpdates")) >= 3)
        assert api.unconfirmed == [update]
        flaky.down = False
        assert (await ann.reply()).text == "echo keep me"


async def test_three_failures_park_an_update_with_an_apology(
    database, workflow, open_bot, ann, caplog
):
    async def crash():
        raise ValueError(ann.user["first_name"])

    workflow.script["poison"] = crash
    ann.send("poison")
    ann.send("next")
    assert (await ann.reply()).text == Failed().reason
    assert (await ann.reply()).text == "echo next"
    assert [message.text for message in workflow.started] == ["poison"] * 3 + ["next"]
    assert await count(database, "parked_updates") == 1
    assert "ValueError" in caplog.text
    assert "Ann" not in caplog.text


async def test_a_database_outage_is_not_the_updates_failure(api, database, ann, short_leases):
    flaky = FlakyDatabase(database)
    workflow = ScriptedWorkflow(flaky)

    async def cut_the_link():
        flaky.down = len(workflow.started) <= chat_queue.MAX_FAILURES
        return say("saved")

    workflow.script["lunch 12"] = cut_the_link
    async with running(api, flaky, workflow):
        ann.send("lunch 12")
        for _ in range(chat_queue.MAX_FAILURES):
            await eventually(lambda: flaky.down and flaky.refused > chat_queue.MAX_TRIES)
            flaky.down, flaky.refused = False, 0
        assert (await ann.reply()).text == "saved"


async def test_an_update_that_the_database_always_refuses_is_parked(workflow, open_bot, ann):
    async def refuse():
        raise StoreError("string or blob too big")

    workflow.script["huge"] = refuse
    assert (await ann.ask("huge")).text == Failed().reason
    assert len(workflow.started) == chat_queue.MAX_TRIES


async def test_an_update_outwaits_a_database_that_has_room_for_claims_but_not_for_it(
    database, workflow, open_bot, ann
):
    async def write_much():
        if len(workflow.started) <= 2 * chat_queue.MAX_TRIES:
            await database.execute(Sql("PRAGMA max_page_count = 1"))  # no more than it has
        else:
            await database.execute(Sql("PRAGMA max_page_count = 1000000"))
        much = Sql("INSERT INTO asset_contents VALUES (1, 1, ?)", [bytes(1_000_000)])
        await database.batch([much], durable=True)
        return say("saved")

    workflow.script["receipt"] = write_much
    assert (await ann.ask("receipt")).text == "saved"
    assert len(workflow.started) > 2 * chat_queue.MAX_TRIES


async def test_a_commit_whose_answer_was_lost_is_not_repeated(api, database, ann):
    class LosesTheAnswer(ScriptedWorkflow):
        async def run(self, message, deliver):
            await super().run(message, deliver)
            raise StoreError("connection reset")

    workflow = LosesTheAnswer(database)
    async with running(api, database, workflow):
        ann.send("lunch 12")
        await settled(api, database)
    assert ann.texts == ["echo lunch 12"]
    assert len(workflow.started) == 1


async def test_a_turn_keeps_its_lease_for_as_long_as_it_runs(
    database, workflow, short_leases, open_bot, ann
):
    go = workflow.hold("slow")
    ann.send("slow")
    await eventually(lambda: workflow.started)
    await asyncio.sleep(3 * chat_queue.LEASE_SECONDS)
    [(lease_end, tries)] = await database.execute(Sql("SELECT ready_at, tries FROM inbox"))
    go.set()
    assert lease_end > time.time() - chat_queue.LEASE_SECONDS
    assert tries == 1


async def test_a_lapsed_claim_is_taken_over_and_can_no_longer_commit(database, short_leases):
    await store(database, 1, "first")
    await store(database, 1, "second")
    [lapsed] = await claim(database)
    assert await claim(database) == []
    await asyncio.sleep(chat_queue.LEASE_SECONDS + 0.05)
    [taken] = await claim(database)
    assert taken.id == lapsed.id
    with pytest.raises(ConflictError):
        await database.batch([lapsed.still_held()])
    await database.batch([taken.still_held()])


async def test_chats_beyond_the_room_take_turns_with_a_flooding_one(
    api, database, workflow, ann, bob, monkeypatch
):
    monkeypatch.setattr(dispatcher, "MAX_RUNNING", 2)
    people = [Person(api) for _ in range(5)]
    for number in range(50):
        ann.send(f"{number}")
    for person in people:
        person.send("hello")
    async with running(api, database, workflow):
        await settled(api, database)
    assert [person.texts for person in people] == [["echo hello"]] * 5
    assert workflow.committed[-1].text == "49"


async def test_two_replicas_do_each_update_once_and_in_order(api, database, workflow):
    people = [Person(api) for _ in range(4)]
    async with running(api, database, workflow), running(api, database, workflow):
        for number, person in itertools.product(range(10), people):
            person.send(f"{number}")
        await settled(api, database)
    for person in people:
        assert person.texts == [f"echo {number}" for number in range(10)]


async def test_stopping_finishes_the_turn_in_flight_and_keeps_the_next(
    api, database, workflow, ann
):
    go = workflow.hold("slow")
    async with running(api, database, workflow) as stop:
        ann.send("slow")
        ann.send("next")
        await eventually(lambda: workflow.started and not api.unconfirmed)
        stop.set()
        asyncio.get_running_loop().call_later(0.1, go.set)
    assert ann.texts == ["echo slow"]
    async with running(api, database, workflow):
        await settled(api, database)
    assert ann.texts == ["echo slow", "echo next"]


async def test_sweeping_bounds_what_is_kept_by_count_and_by_age(database, monkeypatch):
    monkeypatch.setattr(inbox, "KEEP_SEEN_COUNT", 3)
    for number in range(5):
        await store(database, 1, f"{number}")
    [job] = await claim(database, 1)
    await database.batch([inbox.park(job), *inbox.sweep(time.time())])
    tables = ("seen_updates", "parked_updates", "inbox")
    assert [await count(database, table) for table in tables] == [3, 1, 5]
    await database.batch(inbox.sweep(time.time() + 8 * inbox.DAY))
    assert [await count(database, table) for table in tables] == [0, 0, 5]
