import logging

import pytest

from lib.conversation.items import ItemType, live_context
from lib.intents.asking import Clear
from lib.store.sql import Sql
from workflows.features.context.intents import DropItem
from workflows.features.memory.intents import Remember
from workflows.state.results import Missing


async def test_context_shows_what_is_in_force(chat):
    await chat.say("dining last month over 10", "which ones?")
    chat.wait(minutes=3)
    panel = await chat.say("/context")
    assert panel.full_text.splitlines() == [
        "Period: last month",
        "Subject: dining",
        "Filters: over $10.00",
        "Mentioned: Luigi's, dining",
        "↳ 7 minutes left",
    ]
    assert [button.label[0] for button in panel.buttons] == [*"✕✕✕✕✕", "C"]


@pytest.mark.parametrize(
    ("question", "button", "follow_up", "total"),
    [
        ("dining last month", "✕ last month", "how about groceries?", 100),
        ("dining last month", "✕ dining", "and this month?", 1260),
        ("dining last month", "✕ dining (mention)", "and this month?", 1260),
        ("dining over 25 last month", "✕ over $25.00", "and this month?", 50),
        ("spending without rent last month", "✕ without rent", "and this month?", 1260),
    ],
)
async def test_a_follow_up_honours_a_removed_item(chat, question, button, follow_up, total):
    updated = await chat.press(await chat.say(question, "/context"), button)
    assert updated.in_place
    assert button not in [each.label for each in updated.buttons]
    assert await chat.total(follow_up) == total


async def test_an_old_button_removes_the_item_that_it_names(chat):
    panel = await chat.say("dining", "groceries", "/context")
    await chat.press(panel, "✕ groceries (mention)")
    again = await chat.press(panel, "✕ groceries (mention)")
    assert "Mentioned: dining" in again.text


async def test_clear_all_is_logged_and_loses_the_thread(chat, caplog):
    caplog.set_level(logging.INFO)
    cleared = await chat.press(await chat.say("dining", "/context"), "Clear all")
    assert (cleared.kind, cleared.in_place) == ("cleared", True)
    assert "context cleared in chat 1 at 2026-03-18T12:00:00" in caplog.text
    assert "lost the thread" in (await chat.say("which ones?")).text


async def test_looking_leaves_the_open_question_and_removing_closes_it(chat):
    panel = await chat.say("bought groceries", "/context")
    assert "I asked: How much was groceries?" in panel.text
    assert (await chat.logged("41")).money.amount == 41
    await chat.press(await chat.say("bought groceries", "/context"), "✕ my question")
    assert (await chat.say("41")).kind == "clarify"


async def test_a_turn_from_outside_leaves_the_chats_question_and_buttons(chat):
    question = await chat.say("I get paid on the 25th")
    await chat.send(intent=Remember("payday is the 10th"))
    assert "25" in (await chat.press(question, "Yes")).text


async def test_a_turn_from_outside_does_not_prolong_the_conversation(chat):
    await chat.say("dining")
    chat.wait(minutes=9)
    await chat.send(intent=Remember("a note"))
    assert (await live_context(chat.database, chat.id, None, chat.now)).seconds_left == 60


async def test_removing_and_clearing_from_outside(chat):
    await chat.say("dining")
    assert (await chat.send(intent=DropItem(ItemType.SUBJECT, 1))).text == Missing().reason
    assert (await chat.send(intent=DropItem(ItemType.SUBJECT, 0))).text != Missing().reason
    await chat.send(intent=Clear())
    assert not (await live_context(chat.database, chat.id, None, chat.now)).items


async def test_what_did_we_talk_about(chat):
    recap = await chat.say("dining", "and last month?", "taxi 9", "What did we talk about?")
    assert recap.text.splitlines()[1:] == [
        "• Dining for this month",
        "• Dining for last month",
        "• Logged taxi",
    ]


async def test_an_ambiguous_reference_offers_the_candidates(chat):
    reply = await chat.say("show transport", "delete the Uber one")
    assert (reply.kind, [row.money.amount for row in reply.rows]) == ("clarify", [14, 11])


async def test_a_reference_to_nothing_or_too_far_back_says_so(chat):
    assert "no entry with that number" in (await chat.say("show dining", "delete the 9th one")).text
    chat.wait(minutes=11)
    assert "too long ago" in (await chat.say("delete the second one")).text


async def test_a_corrupt_context_is_dropped_with_one_apology(chat):
    await chat.say("dining")
    await chat.database.execute(Sql("UPDATE cache SET value = '{\"queries\": 7}'"))
    assert "Sorry" in (await chat.say("/context")).text
    assert "Sorry" not in (await chat.say("groceries")).text
