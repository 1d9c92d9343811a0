"""Undoing, and editing a message."""

from workflows.message import Sender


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
