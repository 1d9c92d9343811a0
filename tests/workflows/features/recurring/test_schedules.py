"""Today is Wednesday 18 March 2026."""

import asyncio

import pytest

from lib.ledger import ledgers
from tests.support import Chat
from tests.workflows.features.support import at, run_due, statement
from workflows.features.recurring import schedules
from workflows.features.recurring.messages import message_for
from workflows.turn import Workflow

RENT = "rent 1850 every month on the 1st"


@pytest.mark.parametrize(
    ("said", "kind", "amount", "days"),
    [
        (RENT, "expense", "1850.00", "04-01 05-01"),
        ("rent 2025 monthly from April", "expense", "2025.00", "04-01 05-01"),
        ("daycare 900 monthly on the 31st", "expense", "900.00", "03-31 04-30"),
        ("I pay the cleaner 60 every other Friday", "expense", "60.00", "03-20 04-03 04-17 05-01"),
        ("salary 2900 on the 1st and 15th of each month", "income", "2900.00", "04-01 04-15 05-01"),
        ("move 300 to savings on the last day of each month", "transfer", "300.00", "03-31 04-30"),
        ("car insurance 600 every year on April 3", "expense", "600.00", "04-03"),
        ("set up a monthly payment of 45 to Comcast on the 12th", "expense", "45.00", "04-12"),
        ("We got a unit! Put down 79 for storage every 21st", "expense", "79.00", "03-21 04-21"),
        ("every month on day 20 add 60 for English class", "expense", "60.00", "03-20 04-20"),
        ("pls log netflix 15.49 evry mnth on the 5th", "expense", "15.49", "04-05"),
        ("gym 30 on the twenty first of every month", "expense", "30.00", "03-21 04-21"),
        ("Could you automatically record rent 90 each 2nd?", "expense", "90.00", "04-02 05-02"),
        ("set up a recurring payment of 12 for Spotify on the 9th", "expense", "12.00", "04-09"),
        ("Hulu 8 every month. It's due on the 3rd", "expense", "8.00", "04-03"),
        ("gym 40 every 3rd can you log that automatically", "expense", "40.00", "04-03"),
        ("yoga 15 every Tuesday until 1 April", "expense", "15.00", "03-24 03-31"),
        ("yoga 15 every Wednesday for 2 weeks", "expense", "15.00", "03-18 03-25"),
    ],
)
async def test_each_due_day_is_logged_before_the_next_message(chat, said, kind, amount, days):
    reply = await chat.say(said)
    assert (reply.kind, reply.figures, reply.rows) == ("info", (), ())
    chat.now = at(5, 2)
    expected = [(f"2026-{day}", kind, amount) for day in days.split()]
    assert await chat.ledger("date", "kind", "amount") == expected
    assert "As scheduled, I logged" in chat.last.text
    assert await chat.ledger("date", "kind", "amount") == expected


@pytest.mark.parametrize(
    "said",
    [
        "my brother pays 2400 a month",
        "My brother moved. Rent 2400 every month on the 1st",
        "Don't log this. Add rent 900 every month on the 1st",
        "my rent is 1850 a month",
        "I want to save 300 every month",
        "I spend about 200 every month on coffee",
        "coffee 4 every day is too much",
        "if rent was 2000 every month on the 1st",
        "show coffee over 5 every month",
        "rent 1850 on the first Monday of every month",
        "rent 1850 every month from February 30",
        "rent 0 every month on the 1st",
    ],
)
async def test_these_set_nothing_and_log_nothing(chat, said):
    await chat.say(said)
    chat.now = at(6, 1)
    assert await chat.ledger("date") == []


@pytest.mark.parametrize("said", ["monthly pass 90", "paid my monthly rent 90", "weekly shop 90"])
async def test_an_entry_that_mentions_a_rhythm_is_one_entry(chat, said):
    await chat.say(said)
    chat.now = at(6, 1)
    assert await chat.ledger("date", "amount") == [("2026-03-18", "90.00")]


async def test_with_no_day_it_asks(chat):
    assert (await chat.say("Hulu 7.99 monthly")).kind == "clarify"
    await chat.press("From Wed 1 Apr")
    chat.now = at(4, 20)
    assert await chat.ledger("date", "merchant") == [("2026-04-01", "Hulu")]


async def test_the_day_is_the_chats_own(chat):
    await chat.say("/timezone Auckland")
    await chat.say(RENT)
    chat.now = at(3, 31, 10)
    assert await chat.ledger("date") == []
    chat.now = at(3, 31, 11)  # midnight there
    assert await chat.figure("rent this month") == 1850


async def test_a_new_price_takes_the_place_of_the_old_and_can_be_undone(chat):
    await chat.say(RENT)
    chat.now = at(4, 1)
    await chat.say("rent 1900 every month")
    chat.now = at(5, 1)
    await chat.say("rent 1950 every month")
    await chat.say("undo")
    chat.now = at(6, 1)
    assert await chat.ledger("amount") == ["1850.00", "1900.00", "1900.00"]


async def test_the_same_name_on_another_day_is_a_question(chat):
    await chat.say("salary 2900 every month on the 1st")
    assert (await chat.say("salary 1000 every month on the 15th")).kind == "clarify"
    await chat.press("Keep both")
    chat.now = at(4, 30)
    assert await chat.figure("how much did I earn this month?") == 3900


@pytest.mark.parametrize(
    "said",
    [
        "stop logging rent",
        "cancel the rent schedule",
        "stop rent",
        "we moved out, so stop logging rent",
        "We left so you can stop logging rent",
        "don't log rent anymore",
    ],
)
async def test_stopping_one_leaves_the_others(chat, said):
    await chat.say(RENT)
    await chat.say("gym 25 every month on the 2nd")
    await chat.say(said)
    assert "Rent" not in (await chat.say("what's scheduled?")).text
    chat.now = at(4, 5)
    assert await chat.ledger("amount") == ["25.00"]


async def test_the_statement_row_is_the_same_payment_whichever_comes_first(chat):
    await chat.say("Netflix 15.49 every month on the 7th")
    chat.now = at(4, 10)
    await chat.send(statement("2026-04-08,NETFLIX.COM,-15.49"))
    chat.now = at(5, 6)
    await chat.send(statement("2026-05-05,NETFLIX.COM,-15.49"))
    chat.now = at(5, 8)
    assert await chat.ledger("date") == ["2026-04-07", "2026-05-05"]
    assert "not logged again" in chat.last.text


async def test_the_conversation_its_question_and_its_undo_are_left_alone(chat):
    await chat.say(RENT)
    chat.now = at(3, 31, 23).replace(minute=58)
    await chat.say("lunch 12")
    await chat.say("dining this month")
    await chat.say("bought groceries at Safeway")
    chat.wait(minutes=3)
    assert [str(row.money) for row in (await chat.say("41")).rows] == ["$41.00"]
    assert await chat.figure("how many?") == 1
    await chat.say("undo")
    await chat.say("undo")
    assert await chat.ledger("amount") == ["1850.00"]


async def test_replicas_that_find_it_together_log_it_once(any_database):
    chat = Chat(Workflow(any_database))
    await chat.say(RENT)
    await chat.say("send me a monthly digest")
    replicas = (run_due(Workflow(any_database), any_database, at(4, 1)) for _ in range(3))
    replies = [reply for replies in await asyncio.gather(*replicas) for reply in replies]
    assert sorted(reply.kind for reply in replies if reply.text) == ["answer", "logged"]
    assert await chat.ledger("date") == ["2026-04-01"]


async def test_erasing_ends_a_schedule_even_one_that_was_just_found_due(chat, database):
    await chat.say(RENT)
    ((chat_id, schedule),) = await schedules.schedules_due(database, at(4, 1))
    await chat.say("/erase")
    await chat.press("Yes")
    assert not (await chat.workflow.run(message_for(chat_id, schedule.id, at(4, 1)))).text
    assert await ledgers.every(database) == []


async def test_a_scheduled_entry_counts_towards_a_budget(chat):
    await chat.say(RENT)
    await chat.say("budget 2000 a month for rent")
    chat.now = at(4, 2)
    assert await chat.figure("how much is left for rent?") == 2000 - 1850


@pytest.mark.parametrize(("answer", "rents"), [("yes", 2), ("no", 1)])
async def test_typing_what_a_schedule_has_logged_asks_first(chat, answer, rents):
    await chat.say(RENT)
    chat.now = at(4, 2)
    assert (await chat.say("lunch 12")).kind == "logged"
    assert (await chat.say("paid rent 1850 yesterday")).kind == "clarify"
    await chat.say(answer)
    assert (await chat.ledger("amount")).count("1850.00") == rents
    chat.now = at(4, 15)
    assert (await chat.say("rent 1850")).kind == "logged"
