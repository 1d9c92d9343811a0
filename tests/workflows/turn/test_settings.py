from datetime import date

import pytest


async def test_a_newcomer_has_an_answer_within_three_messages(newcomer):
    await newcomer.say("/start")
    await newcomer.press("GBP")
    await newcomer.press("London")
    await newcomer.say("lunch 12.50")
    assert "£12.50" in (await newcomer.say("how much this month?")).text
    assert "Europe/London" in (await newcomer.say("/settings")).text


@pytest.mark.parametrize(
    ("command", "question", "first", "last"),
    [
        ("/weekstart Sunday", "this week", "2026-03-15", "2026-03-18"),
        ("/weekstart sat", "last week", "2026-03-07", "2026-03-13"),
        ("/monthstart 25", "this month", "2026-02-25", "2026-03-18"),
        ("/monthstart the 15th", "last month", "2026-02-15", "2026-03-14"),
        ("/currency USD", "on 3/2", "2026-03-02", "2026-03-02"),
        ("/currency euros", "on 3/2", "2026-02-03", "2026-02-03"),
        ("/dateorder day", "on 3/2", "2026-02-03", "2026-02-03"),
        ("/timezone Auckland", "today", "2026-03-19", "2026-03-19"),
        ("/timezone UTC+12", "today", "2026-03-19", "2026-03-19"),
        ("/timezone UTC+13", "today", "2026-03-19", "2026-03-19"),
        ("/timezone new york", "today", "2026-03-18", "2026-03-18"),
    ],
)
async def test_a_setting_moves_the_period(newcomer, command, question, first, last):
    await newcomer.say(command)
    reply = await newcomer.say(f"how much did I spend {question}?")
    assert tuple(map(str, reply.period)) == (first, last)


async def test_an_entry_is_dated_by_the_local_day(newcomer):
    await newcomer.say("/timezone America/Los_Angeles")
    newcomer.wait(hours=18)
    assert (await newcomer.say("dinner 30")).rows[0].date == date(2026, 3, 18)


async def test_a_setting_is_changed_by_buttons(newcomer):
    await newcomer.say("/settings")
    await newcomer.press("Week starts on")
    await newcomer.press("Sunday")
    assert "Week starts on: Sunday" in (await newcomer.say("/settings")).text


@pytest.mark.parametrize(
    "command",
    [
        "/currency doubloons",
        "/timezone Narnia",
        "/timezone ../UTC/x",
        "/weekstart 9",
        "/monthstart 0",
        "/monthstart 31",
        "/dateorder year",
        "/dateorder dunno",
    ],
)
async def test_a_bad_value_is_refused(newcomer, command):
    before = (await newcomer.say("/settings")).text
    assert (await newcomer.say(command)).kind == "unknown"
    assert (await newcomer.say("/settings")).text == before


async def test_a_currency_with_no_rate_is_totalled_apart(chat_anywhere):
    await chat_anywhere.say("lunch 9 KWD")
    reply = await chat_anywhere.say("how much on dining this month?")
    assert "$320.00" in reply.full_text
    assert "KWD 9.000" in reply.full_text


async def test_an_article_before_a_dollar_sign_names_no_currency(newcomer):
    await newcomer.say("got a $40 haircut")
    await newcomer.say("haircut A$40")
    assert await newcomer.ledger("currency") == ["USD", "AUD"]


async def test_a_later_choice_of_currency_does_not_relabel_old_entries(newcomer):
    for text in ("/currency USD", "lunch 12", "/currency JPY", "lunch 900"):
        await newcomer.say(text)
    assert await newcomer.ledger("amount", "currency") == [("12.00", "USD"), ("900", "JPY")]


@pytest.mark.parametrize("text", ["lunch ¥9.50", "lunch 0", "lunch $99999999999"])
async def test_an_amount_that_cannot_be_kept_is_not_logged(newcomer, text):
    assert (await newcomer.say(text)).kind in ("unknown", "clarify")
    assert await newcomer.ledger("amount") == []
