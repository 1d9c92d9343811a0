import pytest
from aiohttp import web

from lib.store.sql import Sql
from lib.voice.recording import MAX_SECONDS
from tests.bot.media.support import sound
from tests.support import labels


async def written(database):
    tables = ("transactions", "budgets", "schedules", "memories", "rates")
    return await database.read([Sql(f"SELECT * FROM {table}") for table in tables])


async def test_questions_and_follow_ups_work_and_are_quoted(chat):
    await chat.say("dinner 30 and taxi 9")
    answer = await chat.speak("How much did I spend on dining this month?")
    assert answer.text.startswith("I heard “How much did I spend on dining this month?”\n")
    assert (answer.figures[0].value, answer.used_llm) == (30, True)
    follow_up = await chat.speak("How about transport?")
    assert (follow_up.figures[0].value, follow_up.follow_up) == (9, True)


@pytest.mark.parametrize(
    ("before", "heard", "button", "done"),
    [
        ("", "Lunch 1250.", "Yes", "Logged $1,250.00"),
        ("", "Lunch 1250.", "12.50", "Logged $12.50"),
        ("", "Lunch, twelve fifty.", "1,250.00", "Logged $1,250.00"),
        ("", "Twelve-fifty for lunch.", "Yes", "Logged $12.50"),
        ("taxi 9", "No. 15.", "Yes", "Changed to $15.00"),
        ("taxi 9", "No, fifteen.", "Yes", "Changed to $15.00"),
        ("", "Coffee four, seventy-five.", "Yes", "Logged $4.75"),
        ("", "Lunch 12 hashtag Lisbon.", "Yes", "#lisbon"),
        ("", "Lunch 12:50.", "Yes", "Logged $12.50"),
        ("", "Coffee for $75 at Starbucks.", "$4.75", "Logged $4.75 · Starbucks"),
        ("", "Thirteen euros for a taxi.", "€30.00", "Logged €30.00"),
        ("", "Coffee 4 and taxi 14.", "40.00", "2. $40.00"),
        ("", "Lunch 15 and taxi 14.", "40.00, not 14", "2. $40.00"),
        ("", "3 tacos at $450 each.", "$4.50", "Logged $13.50"),
        ("my usual is a 4.50 latte", "The usual.", "Yes", "Logged $4.50"),
        ("I'm in Lisbon until Sunday, use euros", "Taxi 9.", "Yes", "Logged €9.00"),
        ("I'm in Lisbon until Sunday, use euros", "Taxi 15.", "50.00", "Logged €50.00"),
        ("taxi 9", "Make it fifteen.", "Yes", "Changed to $15.00"),
        ("taxi 9", "Make it fifteen.", "50.00", "Changed to $50.00"),
        ("dinner 90", "30 of that was groceries.", "13.00", "$13.00 · groceries"),
        ("bought groceries at Safeway", "Sixty.", "16.00", "Logged $16.00 · Safeway"),
        ("", "Budget 1,500 a month for dining.", "5,000.00", "$5,000.00 a month for dining"),
        ("budget 400 for dining", "Make it 450.", "Yes", "$450.00 a month for dining"),
        ("", "Rent 18.50 every month on the 1st.", "1,850.00", "$1,850.00"),
        ("", "My usual is a 450 latte.", "4.50", "4.50"),
        ("taxi 9", "Delete that.", "Yes", "Deleted $9.00"),
        ("taxi 9", "Undo.", "Yes", "removed $9.00"),
        ("budget 400 for dining", "Remove the dining budget.", "Yes", "Removed"),
        ("always leave out rent", "Undo.", "Yes", "Undone"),
    ],
)
async def test_nothing_heard_is_written_before_one_tap(chat, database, before, heard, button, done):
    if before:
        await chat.say(before)
    was = await written(database)
    assert (await chat.speak(heard)).kind == "clarify"
    assert await written(database) == was
    assert done in (await chat.press(button)).text
    assert await written(database) != was


@pytest.mark.parametrize(
    "heard",
    ["How much on March 10-15?", "Dining from March 10-15.", "Lunch at 12:30.", "Bus 9:20 a.m."],
)
async def test_a_time_or_a_date_is_not_made_a_price(chat, heard):
    assert (await chat.speak(heard)).text.startswith(f"I heard “{heard}”")


async def test_a_question_back_offers_the_other_amount_too(chat):
    await chat.say("taxi 9 and taxi 11")
    assert "Which one" in (await chat.speak("Change the taxi to 15.")).text
    await chat.press("50.00")
    await chat.say("2")
    assert await chat.amounts() == ["9.00", "50.00"]


@pytest.mark.parametrize(
    ("answer", "amounts"), [("Yes.", ["12.00"]), ("No.", []), ("Okay, no.", [])]
)
async def test_yes_and_no_may_be_spoken(chat, answer, amounts):
    await chat.speak("Lunch 12.")
    assert (await chat.speak(answer)).kind != "clarify"
    assert await chat.amounts() == amounts


async def test_a_spoken_number_picks_nothing_unconfirmed(chat):
    await chat.speak("Lunch 1250.")
    assert (await chat.speak("2.")).kind == "clarify"
    assert await chat.amounts() == []


async def test_erasing_takes_a_tap(chat):
    await chat.say("lunch 12")
    await chat.say("/erase")
    assert not (await chat.speak("Yes.")).erased
    assert (await chat.press("Yes")).erased


@pytest.mark.parametrize("correction", ["make it 15", "no, 15", "actually it was 15"])
async def test_a_correction_is_of_what_was_heard_and_not_the_entry_before(chat, correction):
    await chat.say("taxi 9")
    first = await chat.speak("Lunch 12.")
    assert (await chat.say(correction)).kind == "clarify"
    await chat.say("yes")
    await chat.press("Yes", first)
    assert await chat.amounts() == ["9.00", "15.00"]


async def test_a_spoken_correction_has_its_own_alternative(chat):
    await chat.speak("Lunch 12.")
    await chat.speak("Make it fifteen.")
    await chat.press("50.00")
    assert await chat.amounts() == ["50.00"]


async def test_one_of_several_entries_can_be_dropped_first(chat):
    await chat.speak("Coffee 4 and taxi 9.")
    await chat.say("delete the first one")
    await chat.press("Yes")
    assert await chat.amounts() == ["9.00"]


async def test_notes_sent_in_a_row_are_each_logged_once_on_their_own_day(chat):
    first, second = await chat.speak("Lunch 1250."), await chat.speak("Taxi 9.")
    chat.wait(days=2)
    for label, question in [("Yes", second), ("12.50", first), ("Yes", first), ("Yes", second)]:
        await chat.press(label, question)
    assert await chat.ledger("amount", "date") == [("9.00", "2026-03-18"), ("12.50", "2026-03-18")]


async def test_a_change_is_made_once_and_only_while_it_is_the_question(chat):
    await chat.say("budget 400 for dining")
    question = await chat.speak("Raise the dining budget by 20.")
    assert "$420.00" in (await chat.press("Yes", question)).text
    assert "expired" in (await chat.press("Yes", question)).text


@pytest.mark.parametrize(
    "made_up", ["", "[BLANK_AUDIO]", "(wind) ♪", "Thanks for watching!", "you"]
)
async def test_what_a_model_makes_of_silence_is_no_message(chat, made_up):
    await chat.speak("Lunch 12.")
    assert (await chat.speak(made_up)).text == "I heard no words in that."
    assert (await chat.say("yes")).kind == "logged"


@pytest.mark.parametrize(
    ("content", "cause"),
    [(sound(MAX_SECONDS + 1), "up to 60 seconds"), (b"", "can't play"), (b"OggS?", "can't play")],
    ids=["long", "empty", "damaged"],
)
async def test_a_recording_that_is_refused_goes_nowhere(chat, server, content, cause):
    assert cause in (await chat.send(content, "voice.ogg")).text
    assert server.requests == []


@pytest.mark.parametrize(("status", "body"), [(500, {}), (200, {}), (200, {"text": 5})])
async def test_a_failure_asks_for_typing(chat, status, body):
    async def fail(_):
        return web.json_response(body, status=status)

    reply = await chat.speak(fail)
    assert ("type it" in reply.text, labels(reply)) == (True, [])


@pytest.mark.parametrize("wish", ["Rent 1850 every month on the 1st.", "Budget 300 for dining."])
async def test_a_correction_of_another_wish_never_changes_the_entry_before(chat, wish):
    await chat.say("lunch 12")
    await chat.speak(wish)
    await chat.say("make it 350")
    assert await chat.amounts() == ["12.00"]
