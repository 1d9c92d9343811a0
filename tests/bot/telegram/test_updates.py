"""What the workflow is given for each kind of update."""

from datetime import UTC, datetime

import pytest

from bot.telegram import answering
from bot.telegram.answering import too_large
from bot.telegram.chat_queue import MAX_TRIES
from bot.telegram.updates import CAPTION_EDITED, UNKNOWN_KIND
from lib.values.limits import MAX_FILE_BYTES
from tests.bot.telegram.harness import eventually, settled
from tests.bot.telegram.person import NOON, new_group
from workflows.state.message import Attachment, Message, Sender
from workflows.state.results import Failed

pytestmark = pytest.mark.usefixtures("privacy_mode_off", "open_bot")

FILE = {"file_id": "f", "file_unique_id": "f"}
PICTURE = {**FILE, "width": 9, "height": 9}


@pytest.fixture
def given(api, database, workflow):
    async def messages():
        await settled(api, database)
        return workflow.started

    return messages


async def test_an_edit_keeps_the_messages_id_and_first_date(ann, given):
    update = ann.send("lunch 12")
    ann.edit(update, text="lunch 15")
    same = {
        "chat_id": ann.id,
        "sent_at": datetime.fromtimestamp(NOON, UTC),
        "sender": Sender(ann.id, "Ann"),
        "message_id": update["message"]["message_id"],
    }
    assert await given() == [
        Message(text="lunch 12", **same),
        Message(text="lunch 15", edited=True, **same),
    ]


async def test_a_press_is_timed_at_receipt(ann, given):
    sent = await ann.ask("hello")
    sent.message["date"] = NOON
    before = datetime.now(UTC)
    ann.press(sent, data="token:0")
    _, press = await given()
    assert (press.press, press.message_id) == ("token:0", None)
    assert before <= press.sent_at <= datetime.now(UTC)


async def test_in_a_group_commands_mentions_and_replies_address_the_bot(ann, given):
    ann = ann.within(new_group())
    answer = await ann.ask("/undo@Outlay_Test_Bot now")
    ann.send("/undo@other_bot")
    ann.send("@outlay_test_bot, lunch 12")
    ann.send("lunch @OUTLAY_TEST_BOT 12")
    ann.send("@outlay_test_bot")
    chatter = ann.send("ask @outlay_test_bot2 or me@outlay_test_bot")
    ann.send("and dining?", reply_to_message=answer.message)
    ann.send("see you at 7", reply_to_message=chatter["message"])
    messages = await given()
    assert [(message.text, message.addressed) for message in messages] == [
        ("/undo now", True),
        ("lunch 12", True),
        ("lunch 12", True),
        ("/help", True),
        ("ask @outlay_test_bot2 or me@outlay_test_bot", False),
        ("and dining?", True),
        ("see you at 7", False),
    ]
    assert messages[-2].reply_to == answer.message["message_id"]
    assert all(message.in_group for message in messages)


async def test_a_reply_stays_in_its_forum_topic(ann, given):
    ann = ann.within(new_group(is_forum=True))
    start = ann.send(forum_topic_created={"name": "Money", "icon_color": 1})["message"]
    topic = {"message_thread_id": start["message_id"], "is_topic_message": True}
    sent = await ann.ask("/help", reply_to_message=start, **topic)
    pressed = await ann.tap(sent, data="token:0")
    assert {each.parameters["message_thread_id"] for each in (sent, pressed)} == {
        start["message_id"]
    }
    assert (await given())[0].reply_to is None


async def test_a_thread_outside_a_forum_is_not_a_topic(ann):
    sent = await ann.within(new_group()).ask("/help", message_thread_id=5)
    assert "message_thread_id" not in sent.parameters


async def test_what_cannot_be_read_is_named(api, ann, given):
    ann.send_sticker()
    ann.send(video_note={**FILE, "duration": 2, "length": 9})
    ann.send(animation={**PICTURE, "duration": 1}, document=FILE)
    assert [(message.unreadable, message.text) for message in await given()] == [
        ("sticker", ""),
        ("video message", ""),
        ("GIF", ""),
    ]
    assert api.calls_to("getFile") == []


async def test_a_kind_that_the_bot_does_not_know_is_answered_in_private(ann, given):
    for sender in (ann, ann.within(new_group())):
        sender.send(hologram={"id": 1})
        sender.send(rich_message={"blocks": []})
        sender.send(poll={"newer_shape": True})  # which the library can't parse
    assert [(message.intent, message.in_group) for message in await given()] == [
        (UNKNOWN_KIND, False)
    ] * 3


async def test_a_busy_telegram_never_parks_a_download(api, ann, given, monkeypatch):
    monkeypatch.setattr(answering, "wait_after", lambda *_: 0)
    api.fail("getFile", 429, times=2 * MAX_TRIES, retry_after=1)
    ann.send_file("march.csv", b"date\n")
    [message] = await given()
    assert message.attachment.content == b"date\n"


async def test_service_messages_and_a_groups_own_files_are_passed_over(api, ann, bob, given):
    ann.send(message_auto_delete_timer_changed={"message_auto_delete_time": 86400})
    ann.send(write_access_allowed={})
    in_group = ann.within(new_group())
    in_group.send(new_chat_members=[bob.user])
    in_group.send_file("holiday.csv", b"private")
    assert await given() == []


async def test_a_document_is_downloaded_once_whatever_happens_to_its_caption(api, ann, given):
    api.fail("getFile", 502)
    update = ann.send_file("march.csv", b"date,amount\n", caption="my Visa")
    ann.edit(update, caption="my Amex")
    message, edit = await given()
    assert (edit.intent, edit.attachment, edit.edited) == (CAPTION_EDITED, None, False)
    assert message.attachment == Attachment("march.csv", b"date,amount\n", "text/csv")
    assert message.text == "my Visa"


async def test_a_file_too_large_is_refused_without_being_fetched(api, ann):
    ann.send_file("big.csv", b"", size=MAX_FILE_BYTES + 1)
    assert (await ann.reply()).text == too_large().text
    assert api.calls_to("getFile") == []


async def test_a_file_too_large_is_refused_though_its_size_is_not_given(ann):
    ann.send_file("big.csv", bytes(MAX_FILE_BYTES + 1), size=0)
    assert (await ann.reply()).text == too_large().text


async def test_a_file_that_is_gone_gets_an_apology(api, ann):
    ann.send_file("march.csv", b"date\n")
    api.files.clear()
    assert (await ann.reply()).text == Failed().reason


async def test_turns_follow_a_group_that_becomes_a_supergroup(api, workflow, ann, given):
    before, after = ann.within(new_group(type="group")), ann.within(new_group())
    go = workflow.hold("/first")
    before.send("/first")
    await eventually(lambda: workflow.started)
    before.send(migrate_to_chat_id=after.chat["id"])
    after.send(migrate_from_chat_id=before.chat["id"])
    after.send("/second")
    await api.until(lambda: not api.unconfirmed)
    go.set()
    await given()
    assert [message.chat_id for message in workflow.committed] == [after.chat["id"]] * 2
    assert after.texts == ["echo /first", "echo /second"]
