import time

import pytest

from lib.conversation import sent_replies
from lib.ledger import imports
from lib.ledger.journal import DEPTH
from lib.memory.assets import ASSETS
from lib.memory.memories import MEMORIES
from lib.store.sql import Sql
from tests.support import labels
from tests.workflows.features.undo.support import Chat, statement
from workflows.features.assets.intents import DeleteAsset
from workflows.features.memory.intents import Remember

RENT = "rent 1850 every month on the 1st"
A, B = statement("03-02,CVS 4,-8.00"), statement("03-16,REI 3,-4.00")
TWO_DAYS = 2 * 24 * 3600


@pytest.mark.parametrize(
    "change",
    [
        *("/weekstart Sunday", "/weekstart Monday", RENT, "/digest weekly", "turn off recall"),
        *("always leave out rent", "I've decided to cook more", "https://example.org/lease"),
    ],
)
async def test_undo_takes_back_the_latest_change_whatever_was_said_since(chat, change):
    await chat.say("lunch 12.50")
    before = await chat.records()
    assert (await chat.says(change, "how much today?", "/clear", "undo")).kind == "undone"
    assert await chat.records() == before


async def test_a_change_through_the_api_is_the_callers_to_undo(chat):
    await chat.say("lunch 12.50")
    await chat.say(intent=Remember("the boiler is due in May"))
    assert "the boiler is due in May" in (await chat.say("undo")).text
    assert await chat.amounts() == ["12.50"]


async def test_a_change_over_a_day_old_is_shown_and_asked_about(chat):
    await chat.says("lunch 12.50", "coffee 4")
    chat.wait(hours=24)
    assert (await chat.say("undo")).kind == "undone"
    chat.wait(seconds=1)
    question = await chat.say("undo")
    assert question.kind == "clarify"
    assert "$12.50" in question.text
    assert (await chat.say("no"), await chat.amounts())[1] == ["12.50"]
    await chat.says("undo", "yes")
    assert await chat.amounts() == []


async def test_it_goes_fifty_deep_and_so_does_redo(any_database):
    chat = Chat(any_database)
    await chat.says(*["coffee 4"] * (DEPTH + 2), *["undo"] * (DEPTH + 1))
    assert len(await chat.amounts()) == 2
    await chat.says(*["redo"] * DEPTH)
    assert len(await chat.amounts()) == DEPTH + 2
    assert await any_database.execute(Sql("SELECT count(*) FROM journal_records")) == [(DEPTH,)]


async def test_a_new_change_ends_redo_and_a_question_does_not(chat):
    await chat.says("lunch 12.50", "undo", "how much today?", "redo", "undo", "coffee 4")
    assert (await chat.say("redo")).text == "There is nothing to redo."
    assert await chat.amounts() == ["4.00"]


async def test_a_button_takes_back_its_own_change_once_and_redo_reverses_that(chat):
    logged = await chat.say("lunch 12.50")
    await chat.say("coffee 4")
    await chat.press("Undo", logged)
    assert (await chat.press("Undo", logged)).text == "That is undone already."
    assert await chat.amounts() == ["4.00"]
    await chat.say("redo")
    assert await chat.amounts() == ["12.50", "4.00"]


@pytest.mark.parametrize(
    "texts",
    [
        ["lunch 12.50", "make it 15"],
        [RENT, "rent 1900 every month on the 1st"],
        ["Costco is always groceries", "Costco is always home"],
        ["add a category called kids", "rename kids to children"],
    ],
)
async def test_a_button_leaves_what_has_changed_since(chat, texts):
    first, _ = [await chat.say(text) for text in texts]
    stored = await chat.records()
    assert "changed since" in (await chat.press("Undo", first)).text
    assert await chat.records() == stored
    await chat.say("undo")
    assert (await chat.press("Undo", first)).kind == "undone"


@pytest.mark.parametrize(
    ("make", "remove"),
    [
        (RENT, "stop logging rent"),
        ("/digest weekly", "/digest off"),
        ("Costco is always home", "/forget Costco"),
    ],
)
async def test_nothing_comes_back_beside_its_successor(chat, make, remove):
    removed = await chat.says(make, remove)
    await chat.say(make)
    assert "changed since" in (await chat.press("Undo", removed)).text


async def test_a_memorys_uses_are_no_change_and_come_back_with_it(chat):
    kept = await chat.say("Costco is always home")
    await chat.say("Costco 40")
    assert (await chat.press("Undo", kept)).kind == "undone"
    await chat.say("redo")
    assert [each.uses for each in await MEMORIES.all(chat.database, 1)] == [1]


async def test_a_rule_that_comes_back_does_not_overtake_a_newer_one(chat):
    for text in ("Costco is always home", "pizza is always dining", "/forget Costco", "undo"):
        chat.wait(minutes=1)
        await chat.say(text)
    assert (await chat.say("pizza 9 at Costco")).rows[0].category == "dining"


async def test_members_undo_and_redo_their_own(chat):
    ann, bob = chat.member(1), chat.member(2)
    await ann.say("/weekstart Sunday")
    await bob.says("/monthstart 25", "coffee 4")
    assert "Week starts on: Monday" in (await ann.say("undo")).text
    assert "day 25" in (await ann.say("/settings")).text
    assert (await bob.say("redo")).text == "There is nothing to redo."
    assert await bob.amounts() == ["4.00"]


async def test_a_setting_that_another_member_has_changed_since_stays(chat):
    ann, bob = chat.member(1), chat.member(2)
    await ann.say("/weekstart Sunday")
    await bob.say("/weekstart Saturday")
    assert "changed since" in (await ann.say("undo")).text
    assert "Saturday" in (await ann.say("/settings")).text


async def test_undo_in_reply_to_a_message_is_about_that_message(chat):
    logged = await chat.say("lunch 12.50")
    await chat.database.execute(sent_replies.note_message_id(logged.token, 77))
    await chat.say("coffee 4")
    await chat.say("undo", reply_to=77)
    assert await chat.amounts() == ["4.00"]


async def test_a_schedule_that_is_undone_and_redone_logs_no_day_twice(chat):
    await chat.says("rent 1850 every month on the 18th", "undo", "redo")
    assert await chat.amounts() == ["1850.00"]
    chat.wait(days=31)
    assert await chat.amounts() == ["1850.00"] * 2


async def test_undoing_a_stop_does_not_log_the_days_between(chat):
    await chat.says(RENT, "stop logging rent")
    chat.wait(days=50)
    await chat.says("undo", "yes")
    assert await chat.amounts() == []
    chat.wait(days=30)
    assert await chat.ledger("date") == ["2026-06-01"]


@pytest.mark.parametrize(
    ("words", "left"),
    [
        ("undo the import of a.csv", "4.00"),
        ("undo the import of A", "4.00"),
        ("undo the import", "8.00"),
    ],
)
async def test_an_import_is_undone_by_name(chat, words, left):
    await chat.send(A, "a.csv")
    await chat.send(B, "b.csv")
    await chat.says("lunch 12.50", words, "yes")
    assert await chat.amounts() == [left, "12.50"]


async def test_an_unknown_name_undoes_nothing_and_offers_the_imports(chat):
    await chat.send(A, "a.csv")
    assert labels(await chat.say("undo the import of c.csv")) == ["a.csv", "No"]
    assert await chat.amounts() == ["8.00"]


async def test_an_import_can_be_undone_without_its_file_or_its_journal_entry(chat):
    await chat.send(A, "a.csv")
    (file,) = await ASSETS.all(chat.database, 1)
    await chat.say(intent=DeleteAsset(file.id))
    await chat.says(*["/weekstart Sunday"] * DEPTH, "undo the import of a.csv", "yes")
    assert await chat.amounts() == []
    await chat.say("redo")
    assert await chat.amounts() == ["8.00"]


async def test_an_undone_import_is_swept_only_once_it_cannot_be_redone(chat):
    await chat.send(A, "a.csv")
    await chat.says("undo", "yes")
    await imports.sweep(chat.database, time.time() + TWO_DAYS)
    await chat.say("redo")
    assert await chat.amounts() == ["8.00"]
    await chat.says("undo", "yes", "/weekstart Sunday")
    await imports.sweep(chat.database, time.time() + TWO_DAYS)
    assert not await chat.database.execute(Sql("SELECT 1 FROM transactions"))


async def test_redo_does_not_double_a_file_that_another_member_sent_again(chat):
    ann, bob = chat.member(1), chat.member(2)
    await ann.send(A, "a.csv")
    await ann.says("undo", "yes")
    await bob.send(A, "a.csv")
    assert "can't redo" in (await ann.say("redo")).text
    assert await ann.amounts() == ["8.00"]


async def test_a_schedule_follows_its_categorys_new_name_and_back(chat):
    await chat.says("Netflix 15 every month on the 20th", "rename subscriptions to streaming")
    assert "(streaming)" in (await chat.say("what's scheduled?")).text
    assert "(subscriptions)" in (await chat.says("undo", "what's scheduled?")).text
    await chat.say("redo")
    chat.wait(days=3)
    assert await chat.figure("how much on streaming?") == 15


async def test_a_change_of_many_rows_is_undone_and_redone_whole(any_database):
    chat, count = Chat(any_database), 1200
    lines = (f"03-02,SAFEWAY 12,-{cents / 100:.2f}" for cents in range(1, count + 1))
    await chat.send(statement(*lines), "a.csv")
    await chat.says("merge groceries into home", "yes", "undo")
    assert await chat.ledger("category") == ["groceries"] * count
    await chat.say("redo")
    assert await chat.ledger("category") == ["home"] * count
