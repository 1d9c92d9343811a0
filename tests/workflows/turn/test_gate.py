"""Acting, asking and passing over."""

import pytest

from tests.support import labels
from workflows.state.message import Sender


@pytest.fixture
async def chat(newcomer):
    await newcomer.say("/currency USD")
    await newcomer.say("/timezone UTC")
    return newcomer


async def test_an_offered_entry_is_in_the_rows_and_not_in_the_ledger(chat):
    offer = await chat.say("zorbo 14")
    assert (offer.kind, [str(row.money) for row in offer.rows]) == ("clarify", ["$14.00"])
    assert await chat.ledger("amount") == []


async def test_one_tap_logs_and_files_it_and_the_name_is_known_from_then_on(chat):
    await chat.say("zorbo 14")
    assert (await chat.press("Dining")).kind == "logged"
    assert (await chat.say("zorbo 9")).kind == "logged"
    assert await chat.ledger("amount", "category") == [("14.00", "dining"), ("9.00", "dining")]


async def test_an_offer_logs_once_whichever_of_its_buttons_is_pressed(chat):
    offer = await chat.say("zorbo 14")
    await chat.press("Yes", offer)
    await chat.press("Dining", offer)
    assert await chat.ledger("amount") == ["14.00"]


async def test_an_offer_can_be_corrected_before_it_is_confirmed(chat):
    await chat.say("lunch 12")
    await chat.say("zorbo 14")
    assert (await chat.say("make it 15")).kind == "clarify"
    await chat.say("yes")
    assert await chat.ledger("amount") == ["12.00", "15.00"]


async def test_a_later_yes_does_not_log_an_offer_that_was_passed_by(chat):
    await chat.say("zorbo 14")
    await chat.say("how much this month?")
    assert (await chat.say("yes")).kind == "info"
    assert await chat.ledger("amount") == []


async def test_an_amount_far_above_the_chats_own_habit_is_asked_about_once(chat):
    for _ in range(5):
        await chat.say("$4.50 at Zorbo")
    await chat.say("lunch 12")  # habits are counted whenever the chat's words change
    offer = await chat.say("$450 at Zorbo")
    assert offer.kind == "clarify"
    assert "$4.50" in labels(offer)
    await chat.press("Yes")
    assert (await chat.say("$460 at Zorbo")).kind == "logged"


async def test_in_a_group_what_would_only_be_offered_is_passed_over(newcomer):
    overheard = {"sender": Sender(1, "Ann"), "in_group": True, "addressed": False}
    assert not (await newcomer.say("zorbo 14", **overheard)).text
    assert (await newcomer.say("lunch 14", **overheard)).kind == "logged"


async def test_editing_an_offered_entry_after_its_yes_corrects_the_row(chat):
    await chat.say("zorbo 14", message_id=7)
    await chat.press("Yes")
    await chat.say("zorbo 16", message_id=7, edited=True)
    assert await chat.ledger("amount") == ["16.00"]
