from decimal import Decimal

import pytest

from lib.conversation.sent_replies import note_message_id
from lib.ledger import ledgers
from lib.store.sql import Sql
from tests.workflows.features.support import GROUP, Member, at, statement
from workflows.state.message import Sender

CHATTER = [
    *("see you at 7", "ok", "lol", "pizza?", "7", "thanks", "help", "never mind", "gate 14"),
    *("dinner at 7", "pizza for 4", "lunch 12?", "be there at 6.30", "we need groceries"),
    *("did you buy milk?", "what's for dinner?", "how many people are coming?", "bought milk"),
    *("remember to buy milk", "I'm in Lisbon until Sunday", "I spent the day at the park"),
]


@pytest.fixture
async def spent(ann, bob):
    await ann.say("groceries 54.20")
    await bob.say("lunch 12")
    await bob.say("spent 30 on groceries")
    await bob.say("dinner 20 on 10 February")


async def test_i_we_and_by_person(spent, ann, bob):
    assert await ann.figure("how much did I spend this month?") == Decimal("54.20")
    assert await bob.figure("how much did I spend this month?") == 12 + 30
    assert await ann.figure("how much did Bob spend on groceries this month?") == 30
    assert await ann.figure("how much did we spend this month?") == Decimal("96.20")
    figures = (await ann.say("by person")).figures
    assert [(each.label, each.value) for each in figures] == [
        ("Ann", Decimal("54.20")),
        ("Bob", 42),
    ]


async def test_the_one_who_paid_is_the_subject_of_the_answer(spent, ann):
    assert (await ann.say("how much did Bob spend?")).text.startswith("Bob spent $42.00 this")


async def test_each_has_their_own_thread_and_their_own_undo(spent, ann, bob):
    await ann.say("groceries this month")
    await bob.say("dining this month")
    assert await ann.figure("and last month?") == 0
    assert await bob.figure("and last month?") == 20
    await ann.say("undo")
    assert await ann.ledger("payer") == ["Bob"] * 3


async def test_chatter_gets_no_reply_and_leaves_no_trace(spent, ann, bob, database):
    await ann.say("dining this month")
    before = await ledgers.every(database)
    answered = [text for text in CHATTER for each in (ann, bob) if (await each.say(text)).text]
    assert answered == []
    assert await ledgers.every(database) == before
    assert await ann.figure("groceries?") == Decimal("84.20")


async def test_the_same_words_are_answered_when_they_address_the_bot(ann):
    assert (await ann.say("pizza?", addressed=True)).text


async def test_only_the_next_message_of_the_one_who_was_asked_is_an_answer(spent, ann, bob):
    await ann.say("/erase")
    assert not (await bob.say("yes")).text
    await ann.say("see you at 7")
    assert not (await ann.say("yes")).text
    await ann.say("bought groceries at Safeway", addressed=True)
    assert (await ann.say("41")).kind == "logged"
    assert (await ann.say("make it 45")).kind == "edited"
    assert len(await ann.ledger("amount")) == 5


async def test_an_entry_that_is_edited_into_chatter_is_asked_about(ann):
    await ann.say("lunch 12", message_id=5)
    assert not (await ann.say("lol", message_id=6, edited=True)).text
    assert (await ann.say("lunch at 12", message_id=5, edited=True)).kind == "clarify"


async def test_namesakes_stay_two_and_a_renamed_member_stays_one(chat):
    senders = [Sender(1, "Sam"), Sender(2, "Sam", "Lee"), Sender(3, "sam"), Sender(1, "Samantha")]
    members = [Member(chat.workflow, sender) for sender in senders]
    for amount, member in zip((1, 2, 4, 8), members, strict=True):
        await member.say(f"coffee {amount}")
    assert await members[0].ledger("payer") == ["Sam", "Sam Lee", "sam 2", "Sam"]
    assert [await each.figure("how much did I spend today?") for each in members] == [9, 2, 4, 9]


async def test_statements_and_schedules_know_who_paid(ann, bob):
    joint = statement("2026-03-02,SAFEWAY,-40.00")
    await ann.send(joint)
    await bob.send(joint)
    await bob.say("rent 1850 every month on the 1st")
    ann.now = at(4, 2)
    assert await ann.ledger("amount", "payer") == [("40.00", "Ann"), ("1850.00", "Bob")]


async def test_a_move_forgets_message_ids_only_when_it_happens(ann, database):
    async def ids():
        queries = (f"SELECT message_id FROM {table}" for table in ("transactions", "replies"))
        return [{number for (number,) in await database.execute(Sql(each))} for each in queries]

    await database.execute(note_message_id((await ann.say("lunch 12", message_id=5)).token, 6))
    ann.number = -200
    await database.execute(note_message_id((await ann.say("lunch 9", message_id=1)).token, 2))
    await database.batch(ledgers.move_chat(GROUP, -200))  # which has a ledger of its own
    assert await ids() == [{1, 5}, {2, 6}]
    await database.batch(ledgers.move_chat(GROUP, -300))
    assert await ids() == [{1, None}, {2, None}]
    ann.number = -300
    await database.execute(note_message_id((await ann.say("lunch 7", message_id=3)).token, 4))
    await database.batch(ledgers.move_chat(GROUP, -300))  # the second announcement
    assert await ids() == [{1, 3, None}, {2, 4, None}]
