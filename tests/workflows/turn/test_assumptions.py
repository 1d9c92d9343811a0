"""Dollars and UTC are only assumed, and the first choice corrects what rested on them."""

import pytest

from tests.support import Chat, labels
from tests.workflows.features.statements.support import bank_file
from workflows.turn import Workflow

STATEMENT = bank_file("2026-03-13,TESCO 12,-41.00", "2026-03-14,GREGGS 7,-25.50")


@pytest.fixture
def chat(database):
    return Chat(Workflow(database))


async def say(chat, *texts):
    return [await chat.say(text) for text in texts][-1]


async def money(chat):
    return [" ".join(row) for row in await chat.ledger("amount", "currency")]


async def test_only_the_first_entry_says_what_was_assumed(chat):
    first = await chat.say("lunch 12")
    assert "I assumed US dollars and UTC time" in first.text
    assert labels(first) == ["Undo", "Choose currency", "Choose time zone"]
    assert labels(await chat.say("coffee 4")) == ["Undo"]
    await chat.press("Choose currency", first)
    await chat.press("GBP")
    assert await money(chat) == ["12.00 GBP", "4.00 GBP"]


async def test_what_was_chosen_is_not_called_assumed(chat):
    assert "I assumed UTC time." in (await say(chat, "/currency USD", "lunch 12")).text
    other = chat.another()
    assert "assumed" not in (await say(other, "/currency USD", "/timezone UTC", "lunch 12")).text


async def test_the_notice_leaves_the_replys_own_question_open(chat):
    assert "I assumed" in (await chat.say("$14 zorbo")).text
    await chat.say("dining")
    assert await chat.ledger("category") == ["dining"]


async def test_a_statement_that_names_no_currency_says_so(chat):
    await chat.say("lunch 12")
    assert "I assumed US dollars" in (await chat.send(STATEMENT)).text
    assert "assumed" not in (await chat.send(bank_file("2026-03-01,ALDI,-3.00 EUR"))).text


async def test_the_first_currency_relabels_as_one_change(any_database):
    chat = Chat(Workflow(any_database))
    await chat.send(STATEMENT)
    await say(chat, "taxi 10", "book $5", "tea 2 GBP")
    before = await chat.export()
    assert "$10.00 → £10.00" in (await chat.say("/currency GBP")).text
    relabelled = ["41.00 GBP", "25.50 GBP", "10.00 GBP", "5.00 USD", "2.00 GBP"]
    assert await money(chat) == relabelled
    await chat.say("undo")
    assert await chat.export() == before
    await chat.say("redo")
    assert await money(chat) == relabelled
    await chat.say("/currency EUR")
    assert await money(chat) == relabelled


async def test_a_dollar_sign_may_be_the_chosen_dollar(chat):
    await chat.send(bank_file("2026-03-13,SOBEYS,-$4.00"))
    await say(chat, "book $5", "taxi 6 USD", "/currency CAD")
    assert await money(chat) == ["4.00 CAD", "5.00 CAD", "6.00 USD"]


async def test_choosing_the_default_is_a_choice(chat):
    chat.now = chat.now.replace(hour=2)
    await say(chat, "taxi 10", "/currency USD", "/timezone UTC")
    await say(chat, "/currency GBP", "/timezone Los Angeles")
    assert await chat.ledger("date", "currency") == [("2026-03-18", "USD")]


async def test_budgets_and_schedules_follow(chat):
    await say(chat, "budget 300 for dining", "rent 900 every month on the 20th")
    asked = await chat.say("/currency GBP")
    assert "$300.00 → £300.00" in asked.text
    await chat.say("yes")
    assert "£300.00" in (await chat.say("/budgets")).text
    chat.wait(days=3)
    await chat.say("/timezone Kiritimati")
    assert await chat.ledger("date", "amount", "currency") == [("2026-03-20", "900.00", "GBP")]


async def test_no_figure_is_rounded_and_a_file_stays_known(chat):
    await chat.send(STATEMENT)
    assert "fewer decimals: 1 amount" in (await chat.say("/currency JPY")).text
    await chat.say("yes")
    assert await money(chat) == ["41 JPY", "25.50 USD"]
    assert (await chat.send(STATEMENT)).matched == 0
    await say(chat, "undo", "/currency KWD")
    assert await money(chat) == ["41.000 KWD", "25.500 KWD"]
    assert (await chat.send(STATEMENT)).matched == 0


async def test_an_entry_that_named_no_currency_merges_with_the_banks(chat):
    await chat.say("41 at Tesco on March 13")
    await chat.send(bank_file("2026-03-13,TESCO 12,-41.00 GBP"))
    assert await money(chat) == ["41.00 GBP"]


async def test_the_first_time_zone_redates_what_was_counted_from_today(chat):
    chat.now = chat.now.replace(hour=2)
    await say(chat, "coffee 4", "taxi 9 yesterday", "lunch 12 on March 3")
    await say(chat, "book 5", "that was on March 10")
    chat.wait(hours=12)
    await chat.say("tea 3")
    before = await chat.ledger("date")
    await chat.say("/timezone Los Angeles")
    assert [day[-2:] for day in await chat.ledger("date")] == ["17", "16", "03", "10", "18"]
    await chat.say("undo")
    assert await chat.ledger("date") == before


async def test_the_first_currency_corrects_the_usual(chat):
    asked = await say(chat, "my usual is a 4.50 latte", "/currency GBP")
    assert "The usual: $4.50 → £4.50" in asked.text
    await say(chat, "yes", "the usual")
    assert await money(chat) == ["4.50 GBP"]
    await say(chat, "undo", "undo", "the usual")
    assert await money(chat) == ["4.50 USD"]


async def test_a_later_currency_names_the_budgets_that_stop_counting(chat):
    reply = await say(chat, "/currency EUR", "budget 300 for dining", "/currency GBP")
    assert "dining budget is in EUR" in reply.text
    assert "budget" not in (await chat.say("/currency EUR")).text


async def test_undoing_a_time_zone_names_days_as_the_restored_zone_has_them(chat):
    await say(chat, "lunch 12", "/timezone Pacific/Kiritimati")
    assert "lunch · dining · today" in (await chat.say("undo")).text
    assert "lunch · dining · today" in (await chat.say("redo")).text


async def test_a_row_that_was_away_for_the_correction_comes_back_corrected(chat):
    plain = await say(chat, "lunch 12", "coffee 4", "delete it")
    named = await say(chat, "book 5 USD", "delete it")
    await chat.say("/currency GBP")
    await chat.press("Undo", plain)
    await chat.press("Undo", named)
    assert await money(chat) == ["12.00 GBP", "4.00 GBP", "5.00 USD"]


async def test_a_row_made_after_the_correction_is_never_corrected(chat):
    await say(chat, "lunch 12", "/currency EUR", "/currency USD", "taxi 20", "/currency EUR")
    await say(chat, "delete the taxi", "undo")
    assert await money(chat) == ["12.00 EUR", "20.00 USD"]
