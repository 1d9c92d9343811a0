"""The chat's own words, and its bank's."""

import pytest

from tests.workflows.turn.ledger import LEDGER


async def test_an_added_category_is_logged_to_and_asked_about(chat):
    await chat.say("add a category called Pottery")
    assert (await chat.say("pottery 20")).rows[0].category == "pottery"
    assert await chat.figure("how much on pottery?") == 20
    assert "pottery" in (await chat.say("/categories")).text
    assert "pottery" not in (await chat.another().say("/categories")).text


async def test_a_renamed_category_answers_to_both_names(chat):
    assert (await chat.say("rename dining to feasts")).kind == "clarify"
    await chat.press("Yes")
    assert (await chat.say("lunch 12")).rows[0].category == "feasts"
    for name in ("feasts", "dining", "restaurants"):
        assert await chat.figure(f"how much on {name} this month?") == 332
    assert await chat.figure("how much on food this month?") == 397


async def test_a_merge_moves_the_rows_and_undo_parts_them(chat_anywhere):
    chat, before = chat_anywhere, await chat_anywhere.export()
    await chat.say("merge coffee and groceries into dining")
    await chat.press("Yes")
    assert await chat.figure("dining this month") == 385
    await chat.say("undo")
    assert await chat.export() == before
    assert await chat.figure("coffee this month") == 5


async def test_a_confirmed_guess_becomes_the_chats_own_alias(chat):
    question = "how much on mining last month?"
    assert (await chat.say(question)).kind == "clarify"
    assert "dining" in chat.last.text
    await chat.press("Yes")
    chat.wait(days=1)
    assert await chat.figure(question) == 400
    other = chat.another()
    await other.send(LEDGER)
    assert (await other.say(question)).kind == "clarify"


async def test_a_narrow_word_does_not_come_to_mean_its_category(chat):
    await chat.say("tacos last month")
    await chat.press("Yes")
    await chat.say("tacos 9")
    assert await chat.figure("how much on tacos this month?") == 9


async def test_a_merchant_is_filed_where_the_chat_last_put_it(newcomer):
    await newcomer.say("20 at Zorblat")
    await newcomer.say("move it to pets")
    assert (await newcomer.say("35 at Zorblat")).rows[0].category == "pets"


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("Card 1234: USD 18.20 at UBER", ("expense", "18.20", "USD", "Uber")),
        (
            "Chase: You made a $45.10 transaction with COSTCO on your card ending in 9876.",
            ("expense", "45.10", "USD", "Costco"),
        ),
        (
            "INR 1,250.00 debited from A/c XX4321 to SWIGGY. Avl bal INR 40,100.55",
            ("expense", "1250.00", "INR", "Swiggy"),
        ),
        ("Refund of £12.00 from AMAZON to your card *5555", ("refund", "12.00", "GBP", "Amazon")),
    ],
)
async def test_a_pasted_notification_is_logged(newcomer, text, row):
    await newcomer.say(text)
    assert await newcomer.ledger("kind", "amount", "currency", "merchant") == [row]


@pytest.mark.parametrize(
    "text",
    [
        "Card 1234: USD 18.20 at UBER was declined",
        "482913 is your OTP for USD 18.20 at UBER on card 1234",
        "Your card 1234 payment of $250.00 is due on 25 March",
        "Account 1234: your available balance is $1,020.55",
    ],
)
async def test_a_notification_of_no_payment_logs_nothing(newcomer, text):
    await newcomer.say(text)
    assert await newcomer.ledger("amount") == []
