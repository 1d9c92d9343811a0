"""Replies as Telegram gets them, and what its errors do to them."""

import math

import pytest

from bot.telegram import client, courier, dispatcher, outbox
from bot.telegram.chat_queue import ChatQueue
from bot.telegram.outbox import Destination, queue_reply
from lib.intents import Intent, Option
from lib.replies.reply import File
from lib.store.sql import Sql, StoreError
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
from tests.bot.telegram.person import new_group

MORE = (Option("More", Intent()),)
CHART = File("chart.png", b"\x89PNG", "image/png")


async def test_text_stays_text_and_the_note_is_italic(workflow, open_bot, ann):
    workflow.script["go"] = say("<b>M&S</b> example.com", note="a < b")
    sent = await ann.ask("go")
    assert sent.text == "<b>M&S</b> example.com\n↳ a < b"
    assert sent.parameters["text"].endswith("<i>↳ a &lt; b</i>")
    assert sent.parameters["link_preview_options"] == {"is_disabled": True}


async def test_an_empty_reply_is_silence(api, database, workflow, open_bot, ann):
    workflow.script["chatter"] = say("")
    ann.send("chatter")
    await settled(api, database)
    assert (len(workflow.committed), ann.texts) == (1, [])


async def test_images_are_photos_and_other_files_documents(workflow, open_bot, ann):
    export = File("dépenses 2026.csv", b"date,amount\n", "text/csv")
    workflow.script["go"] = say("Here <you> are", files=(CHART, export), buttons=MORE)
    photo, document = await ann.ask("go"), await ann.reply()
    assert (photo.method, photo.file.content, photo.text) == ("sendPhoto", CHART.content, "")
    assert (document.method, document.text) == ("sendDocument", "Here <you> are")
    assert (document.file.name, document.file.content) == (export.name, export.content)
    assert list(document.buttons) == ["More"]


async def test_a_refused_photo_is_sent_as_a_document(api, workflow, open_bot, ann):
    api.fail("sendPhoto", 400, "Bad Request: PHOTO_INVALID_DIMENSIONS")
    workflow.script["go"] = say("$12.00", files=(CHART,))
    sent = await ann.ask("go")
    assert (sent.method, sent.text, sent.file.content) == ("sendDocument", "$12.00", CHART.content)


@pytest.fixture
async def page(workflow, open_bot, ann):
    workflow.script["list"] = say("page 1", buttons=MORE, token="t")
    workflow.script["t:0"] = say("page 2", in_place=True)
    return await ann.ask("list")


async def test_in_place_edits_the_pressed_message_once(api, database, ann, page):
    edited = await ann.tap(page, "More")
    assert (edited.method, edited.text) == ("editMessageText", "page 2")
    assert edited.message["message_id"] == page.message["message_id"]
    ann.press(page, "More")
    await settled(api, database)
    assert ann.texts == ["page 1", "page 2"]


async def test_in_place_falls_back_to_a_new_message(api, ann, page):
    api.shown.clear()
    sent = await ann.tap(page, "More")
    assert (sent.method, sent.text) == ("sendMessage", "page 2")


async def test_a_press_is_answered_while_its_chat_is_busy(api, workflow, ann, page):
    go = workflow.hold("slow")
    ann.send("slow")
    ann.press(page, "More")
    await api.until(lambda: not api.unanswered_presses)
    assert ann.texts == ["page 1"]
    go.set()


async def test_a_429_holds_back_its_own_chat_for_as_long_as_it_says(
    api, database, open_bot, ann, bob
):
    api.fail("sendMessage", 429, chat_id=ann.id, retry_after=600)
    ann.send("one")
    ann.send("two")
    await api.until(lambda: api.calls_to("sendMessage"))
    assert (await bob.ask("hello")).text == "echo hello"
    waits = await database.execute(
        Sql("SELECT ready_at - queued_at FROM outbox WHERE chat_id = ? ORDER BY id", (ann.id,))
    )
    assert waits[0][0] >= 600
    assert ann.texts == []


async def test_a_server_error_repeats_no_part_and_keeps_the_order(api, workflow, open_bot, ann):
    api.fail("sendMessage", 502, times=2)
    workflow.script["go"] = say("x" * 2000, files=(CHART,))
    ann.send("go")
    ann.send("next")
    assert [(await ann.reply()).text for _ in range(3)] == ["", "x" * 2000, "echo next"]


async def test_a_time_out_is_retried(api, open_bot, ann, monkeypatch):
    monkeypatch.setattr(client, "READ_SECONDS", 0.3)
    api.hang("sendMessage")
    assert (await ann.ask("hello")).text == "echo hello"
    assert len(api.calls_to("sendMessage")) >= 2


@pytest.mark.parametrize("status", [400, 403, 413])
async def test_a_refused_reply_is_dropped_and_logged(api, open_bot, ann, caplog, status):
    api.fail("sendMessage", status)
    ann.send("first")
    assert (await ann.ask("second")).text == "echo second"
    assert "Dropped a reply" in caplog.text
    assert "first" not in caplog.text


async def test_a_file_that_telegram_refuses_is_replaced_by_words(
    api, database, workflow, open_bot, ann
):
    api.fail("sendDocument", 413)
    workflow.script["go"] = say(
        "3 rows.", files=(File("<a>.csv", b"date", "text/csv"),), buttons=MORE
    )
    sent = await ann.ask("go")
    assert sent.text.startswith("3 rows.\nI couldn't send <a>.csv.")
    assert list(sent.buttons) == ["More"]
    assert await count(database, "outbox_parts") == 0


async def test_a_file_with_a_part_missing_is_not_sent(api, database, workflow, ann):
    reply = say("", files=(File("a.csv", bytes(5_000_000), "text/csv"),))
    await database.batch(queue_reply(reply, Destination(ann.id)))
    await database.execute(Sql("DELETE FROM outbox_parts WHERE part = 1"))
    async with running(api, database, workflow):
        assert (await ann.reply()).text.startswith("I couldn't send a.csv.")


async def test_a_file_that_cannot_be_read_back_holds_up_nothing(
    workflow, open_bot, ann, monkeypatch
):
    async def refuse(*_):
        raise StoreError("Response is too large")

    monkeypatch.setattr(outbox, "file_of", refuse)
    monkeypatch.setattr(dispatcher, "back_off", lambda _: 0)
    workflow.script["go"] = say("", files=(CHART,))
    ann.send("go")
    assert (await ann.ask("next")).text.startswith("I couldn't send chart.png.")
    assert (await ann.reply()).text == "echo next"


async def test_a_message_that_always_fails_is_overtaken(api, workflow, open_bot, ann, monkeypatch):
    monkeypatch.setattr(client, "back_off", lambda _: 0.01)
    api.fail("sendDocument", 500, times=math.inf)
    workflow.script["go"] = say("", files=(File("a.csv", b"date", "text/csv"),))
    ann.send("go")
    for number in range(3):
        assert (await ann.ask(f"{number}")).text == f"echo {number}"
    assert (await ann.reply()).text.startswith("I couldn't send a.csv.")


async def test_a_long_outage_drops_no_reply(api, open_bot, ann, monkeypatch):
    monkeypatch.setattr(client, "back_off", lambda _: 0.01)
    outage = api.fail("sendMessage", 502, times=math.inf)
    ann.send("one")
    ann.send("two")
    await api.until(lambda: len(api.calls_to("sendMessage")) > 50)
    outage.lift()
    assert {(await ann.reply()).text for _ in range(2)} == {"echo one", "echo two"}


async def test_a_reply_that_never_goes_through_is_given_up(api, open_bot, ann, monkeypatch):
    monkeypatch.setattr(courier, "GIVE_UP_SECONDS", 0)
    api.fail("sendMessage", 500)
    ann.send("first")
    assert (await ann.ask("second")).text == "echo second"


async def test_an_outage_after_sending_does_not_repeat_the_reply(api, database, ann):
    flaky = FlakyDatabase(database)
    async with running(api, flaky, ScriptedWorkflow(flaky)):
        call = api.hang("sendMessage")
        ann.send("hello")
        await api.until(lambda: api.calls_to("sendMessage"))
        flaky.down = True
        call.lift()
        await ann.reply()
        await eventually(lambda: flaky.refused > 1)
        flaky.down = False
        await settled(api, database)
    assert ann.texts == ["echo hello"]


async def test_a_process_whose_lease_ran_out_does_not_take_over_from_itself(
    api, database, ann, monkeypatch
):
    monkeypatch.setattr(dispatcher, "TICK_SECONDS", 0.02)
    lapses = []

    def lapse(queue, _jobs):
        if queue.table == "outbox":
            lapses.append(queue)
        return Sql("UPDATE outbox SET ready_at = 0")

    monkeypatch.setattr(ChatQueue, "renew", lapse)
    async with running(api, database, ScriptedWorkflow(database)):
        call = api.hang("sendMessage")
        ann.send("hello")
        await api.until(lambda: api.calls_to("sendMessage"))
        await eventually(lambda: len(lapses) >= 3)
        call.lift()
        await settled(api, database)
    assert len(api.calls_to("sendMessage")) == 1


async def test_a_chat_past_its_burst_waits_while_others_do_not(api, database, workflow, ann, bob):
    api.turn_privacy_mode_off()
    in_group = ann.within(new_group())
    async with running(api, database, workflow, flood_limits=True):
        for number in range(10):
            in_group.send(f"{number}")
        await api.until(lambda: len(in_group.received) >= 5)
        assert (await bob.ask("hello")).text == "echo hello"
    assert len(in_group.received) + await count(database, "outbox") == len(workflow.committed) - 1
    assert len(in_group.received) < 10


async def test_a_reply_follows_a_group_that_has_become_a_supergroup(api, open_bot, ann):
    before, after = ann.within(new_group(type="group")), ann.within(new_group())
    api.fail("sendMessage", 400, chat_id=before.chat["id"], migrate_to_chat_id=after.chat["id"])
    before.send("/help@outlay_test_bot")
    assert (await after.reply()).text == "echo /help"


async def test_erasing_drops_what_is_queued_and_parked_even_from_the_files(
    api, database, workflow, open_bot, ann, tmp_path
):
    await database.execute(
        Sql("INSERT INTO parked_updates VALUES (1, ?, 'Chipotle', 9e9)", (ann.id,))
    )
    api.fail("sendMessage", 429, retry_after=600)
    ann.send("lunch at Chipotle")
    await api.until(lambda: api.calls_to("sendMessage"))
    workflow.script["/erase"] = say("Goodbye", erased=True)
    assert (await ann.ask("/erase")).text == "Goodbye"
    await settled(api, database)
    assert str(ann.id) not in repr(await everything_stored(database))
    await eventually(lambda: all(b"Chipotle" not in f.read_bytes() for f in tmp_path.iterdir()))
