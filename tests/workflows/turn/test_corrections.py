"""Undoing, and editing a message."""

import pytest

from workflows.state.message import Sender


async def test_an_undo_button_takes_back_its_own_change_once(newcomer):
    lunch = await newcomer.say("lunch 12")
    await newcomer.say("coffee 4")
    assert (await newcomer.press("Undo", lunch)).kind == "undone"
    assert (await newcomer.press("Undo", lunch)).kind == "info"
    assert await newcomer.ledger("amount") == ["4.00"]


async def test_an_undo_button_spares_a_row_that_has_changed(newcomer):
    lunch = await newcomer.say("lunch 12")
    await newcomer.say("make it 15")
    assert "changed since" in (await newcomer.press("Undo", lunch)).text
    assert await newcomer.ledger("amount") == ["15.00"]


async def test_a_deleted_row_comes_back_beside_one_logged_since(newcomer):
    await newcomer.say("lunch 12")
    deletion = await newcomer.say("delete it")
    await newcomer.say("coffee 4")
    await newcomer.press("Undo", deletion)
    assert await newcomer.ledger("amount") == ["12.00", "4.00"]


async def test_undo_goes_fifty_deep(newcomer):
    for amount in range(11, 62):
        await newcomer.say(f"lunch {amount}")
    assert [(await newcomer.say("undo")).kind for _ in range(51)] == ["undone"] * 50 + ["info"]
    assert await newcomer.ledger("amount") == ["11.00"]


async def test_undo_in_a_group_is_the_senders_own(newcomer):
    ann, bob = ({"sender": Sender(n, name), "in_group": True} for n, name in enumerate("AB", 1))
    await newcomer.say("lunch 12", **ann)
    await newcomer.say("coffee 4", **bob)
    await newcomer.say("/undo", **ann)
    assert await newcomer.ledger("amount", "payer") == [("4.00", "B")]


async def test_a_change_to_several_rows_asks_first_and_is_undone_whole(chat_anywhere):
    chat, before = chat_anywhere, await chat_anywhere.export()
    await chat.say("show dining")
    assert (await chat.say("delete all of them")).kind == "clarify"
    await chat.press("Yes")
    assert await chat.figure("how much on dining this month?") == 0
    await chat.say("undo")
    assert await chat.export() == before


async def test_editing_a_message_corrects_what_it_logged(newcomer):
    await newcomer.say("lunch 12", message_id=5)
    await newcomer.say("taxi 30", message_id=6)
    for text, amounts in [
        ("lunch 21 and coffee 4", ["21.00", "30.00", "4.00"]),
        ("lunch 20", ["20.00", "30.00"]),
    ]:
        assert (await newcomer.say(text, message_id=5, edited=True)).kind == "edited"
        assert await newcomer.ledger("amount") == amounts


async def test_editing_an_entry_away_asks_before_deleting(newcomer):
    await newcomer.say("lunch 12", message_id=5)
    assert (await newcomer.say("hello", message_id=5, edited=True)).kind == "clarify"
    await newcomer.press("Yes")
    assert await newcomer.ledger("amount") == []


async def test_an_edited_deletion_does_not_delete_again(newcomer):
    await newcomer.say("lunch 12 and coffee 4")
    await newcomer.say("delete the frist one", message_id=5)
    await newcomer.say("delete the second one", message_id=5, edited=True)
    assert await newcomer.ledger("amount") == ["4.00"]


async def test_editing_an_amount_given_apart_does_not_log_it_twice(newcomer):
    await newcomer.say("I bought lunch", message_id=5)
    assert (await newcomer.say("12", message_id=6)).kind == "logged"
    await newcomer.say("13", message_id=6, edited=True)
    assert len(await newcomer.ledger("amount")) == 1


async def said(chat, *messages):
    return [await chat.say(text) for text in messages][-1]


@pytest.mark.parametrize(
    ("complaint", "answer", "column", "value"),
    [
        ("wrong category", "groceries", "category", "groceries"),
        ("the date is wrong", "yesterday", "date", "2026-03-17"),
        ("fix it", "15", "amount", "15.00"),
    ],
)
async def test_a_bare_value_answers_what_it_should_be(newcomer, complaint, answer, column, value):
    await said(newcomer, "lunch 12", complaint, answer)
    assert await newcomer.ledger(column) == [value]


async def test_yes_delete_it_means_the_row_in_the_question(newcomer):
    await said(newcomer, "lunch 12 yesterday", "coffee 4", "delete yesterday's lunch")
    await newcomer.say("yes delete it")
    assert await newcomer.ledger("amount") == ["4.00"]


@pytest.mark.parametrize("answer", ["no that's fine", "absolutely not", "the amount is wrong"])
async def test_only_a_yes_confirms(newcomer, answer):
    await said(newcomer, "lunch 12, coffee 4", "delete both", answer)
    assert await newcomer.ledger("amount") == ["12.00", "4.00"]


@pytest.mark.parametrize(("answer", "amounts"), [("save it", 2), ("don't log that", 1)])
async def test_it_is_the_entry_on_offer(newcomer, answer, amounts):
    await said(newcomer, "lunch 12", "zorbo 14", answer)
    assert await newcomer.ledger("amount") == ["12.00", "14.00"][:amounts]


async def test_a_duplicate_goes_only_after_a_yes(newcomer):
    assert (await said(newcomer, "lunch 12", "that's a duplicate")).kind == "clarify"
    await newcomer.say("yes")
    assert await newcomer.ledger("amount") == []


async def test_the_other_one_is_not_the_one_just_changed(newcomer):
    await said(newcomer, "lunch 12, coffee 4", "the first one was 13", "the other one was 5")
    assert await newcomer.ledger("amount") == ["13.00", "5.00"]


async def test_a_name_near_a_known_one_may_be_either(newcomer):
    await said(newcomer, "lunch 9 at Sakura", "dinner 30", "it was at Sakuro")
    await newcomer.press("Sakura")
    assert await newcomer.ledger("merchant") == ["Sakura", "Sakura"]


@pytest.mark.parametrize(
    ("split", "amounts"),
    [
        ("split it 50 groceries 30 home", ["50.00", "30.00"]),
        ("split that: 30 home and the rest groceries", ["50.00", "30.00"]),
        ("split it 50 groceries 20 home", ["80.00"]),
        ("split it 50 gifts 30 home", ["80.00"]),
    ],
)
async def test_two_parts_must_make_up_the_entry(newcomer, split, amounts):
    await said(newcomer, "Costco 80", split)
    assert await newcomer.ledger("amount") == amounts


async def test_a_denied_value_corrects_only_a_row_that_has_it(newcomer):
    await newcomer.say("pizza 14")
    await newcomer.say("not sushi, ramen")
    assert await newcomer.ledger("note") == ["pizza"]
    await newcomer.say("sushi 20")
    await newcomer.say("not sushi, ramen")
    assert await newcomer.ledger("note") == ["pizza", "ramen"]


async def test_an_amount_answers_the_open_question_and_spares_the_entry_before(newcomer):
    for text in ("lunch 12", "bought bread", "it was 3"):
        await newcomer.say(text)
    assert await newcomer.ledger("amount") == ["12.00", "3.00"]
