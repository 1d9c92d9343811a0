"""Today is Wednesday 18 March 2026."""

from datetime import date

import pytest

from lib.conversation.sent_replies import note_message_id
from tests.workflows.features.support import at, run_due


@pytest.fixture
async def chat(chat):
    for entry in ("lunch 30 on 10 March", "lunch 12", "groceries 80 yesterday", "dinner 40"):
        await chat.say(entry)
    return chat


@pytest.mark.parametrize(
    ("said", "due", "first", "last"),
    [
        ("send me a weekly digest", (3, 23, 9), (3, 16), (3, 22)),
        ("send me a weekly sumary", (3, 23, 9), (3, 16), (3, 22)),
        ("I blew it on dining last month. Weekly digets please", (3, 23, 9), (3, 16), (3, 22)),
        ("/digest weekly", (3, 23, 9), (3, 16), (3, 22)),
        ("weekly digest on Sundays at 7pm please", (3, 22, 19), (3, 16), (3, 22)),
        ("send me a summary every Friday evening", (3, 20, 19), (3, 13), (3, 19)),
        ("I'd like a monthly summary", (4, 1, 9), (3, 1), (3, 31)),
        ("monthly digest on the last day at 20:00", (3, 31, 20), (3, 1), (3, 31)),
    ],
)
async def test_it_comes_once_at_its_hour(chat, database, said, due, first, last):
    assert (await chat.say(said)).kind == "info"
    month, day, hour = due
    assert await run_due(chat.workflow, database, at(month, day, hour - 1)) == []
    (digest,) = await run_due(chat.workflow, database, at(*due))
    assert digest.period == (date(2026, *first), date(2026, *last))
    assert await run_due(chat.workflow, database, at(month, day, 23)) == []


async def test_what_it_says(chat, database):
    await chat.say("gym 25 every month on the 25th")
    await chat.say("/digest weekly")
    (digest,) = await run_due(chat.workflow, database, at(3, 23))
    assert digest.text.splitlines()[1:] == [
        "You spent $132.00 last week.",
        "That is $102.00 more than the week before.",
        *("", "Groceries: $80.00", "Dining: $52.00"),
        *("", "Biggest: $80.00 · groceries · Tue 17 Mar"),
        *("", "Coming up:", "Wed 25 Mar: Gym $25.00"),
    ]


async def test_it_follows_the_chats_time_zone_when_that_changes(chat, database):
    await chat.say("/digest weekly")
    await chat.say("/timezone New York")
    assert await run_due(chat.workflow, database, at(3, 23, 12)) == []
    assert len(await run_due(chat.workflow, database, at(3, 23, 13))) == 1


async def test_of_those_that_were_missed_only_the_latest_is_sent(chat, database):
    await chat.say("/digest weekly")
    (digest,) = await run_due(chat.workflow, database, at(4, 8))
    assert digest.period == (date(2026, 3, 30), date(2026, 4, 5))
    assert await run_due(chat.workflow, database, at(4, 9)) == []


async def test_only_a_reply_to_it_follows_up_on_its_period(chat, database):
    await chat.say("/digest weekly")
    chat.now = at(3, 23, 9)
    await chat.say("groceries this month")
    (digest,) = await run_due(chat.workflow, database, chat.now)
    await database.execute(note_message_id(digest.token, 77))
    assert await chat.figure("and dining?") == 30 + 12 + 40
    chat.wait(hours=5)
    assert await chat.figure("and dining?", reply_to=77) == 12 + 40


@pytest.mark.parametrize("said", ["stop the digest", "turn off the weekly summary", "/digest off"])
async def test_stopping_it(chat, database, said):
    await chat.say("/digest weekly")
    await chat.say(said)
    assert await run_due(chat.workflow, database, at(4, 8)) == []


@pytest.mark.parametrize("said", ["give me a monthly summary", "daily digest", "hard to digest"])
async def test_these_ask_for_none(chat, database, said):
    await chat.say(said)
    assert await run_due(chat.workflow, database, at(5, 1)) == []
