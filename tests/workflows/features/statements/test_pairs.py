"""The same money counts once, whichever row came first, and other money is never merged."""

from datetime import timedelta

import pytest

from tests.workflows.features.statements.support import bank_file

SHELL = "2026-03-02,SHELL 7,-40.00"
SAKURA = "2026-03-14,TST* SAKURA,-96.00"
LEAVING = bank_file("2026-03-13,ONLINE TRANSFER TO SAVINGS,-300.00", SHELL)
ARRIVING = bank_file("2026-03-14,ONLINE TRANSFER FROM CHECKING,300.00", "2026-03-15,FEE,-1.00")


async def total(chat, question="how much did I spend this year?"):
    return float((await chat.spent(question))["USD"])


@pytest.mark.parametrize("typed_first", [True, False])
@pytest.mark.parametrize(
    ("entry", "row", "unanswered", "asks"),
    [
        ("96 at Sakura on March 13", SAKURA, 96, False),
        ("dinner 80 at Sakura on March 13", SAKURA, 96, True),
        ("dinner 80 sakura on March 13", SAKURA, 96, True),
        ("96 at Sakura on March 4", SAKURA, 96, True),
        ("80: 50 groceries 30 home at Costco", "2026-03-18,COSTCO WHSE 1,-80.00", 80, False),
        ("haircut 96 on March 13", SAKURA, 192, True),
        ("96 at Sakura on March 15", SAKURA, 192, True),
        ("96 at Sakura on January 13", SAKURA, 192, False),
        ("96 at Sakura in cash on March 13", SAKURA, 192, False),
        ("96 at Sakura on my Amex on March 13", SAKURA, 192, False),
    ],
)
async def test_the_order_makes_no_difference(chat, typed_first, entry, row, unanswered, asks):
    steps = [lambda: chat.say(entry), lambda: chat.send(bank_file(row), caption="my Visa")]
    for step in steps if typed_first else reversed(steps):
        reply = await step()
    assert ("the same?" in reply.text) is asks
    assert await total(chat) == unanswered


@pytest.mark.parametrize("typed_first", [True, False])
async def test_a_likely_pair_comes_apart_and_is_undone_exactly(chat_anywhere, typed_first):
    chat = chat_anywhere
    steps = [lambda: chat.say("dinner 80 at Sakura on March 13"), lambda: chat.bank(SAKURA)]
    for step in steps if typed_first else reversed(steps):
        await step()
    one = await chat.export()
    await chat.say("/duplicates")
    await chat.say("no")
    assert sorted(await chat.ledger("amount", "original")) == [
        ("80.00", ""),
        ("96.00", "TST* SAKURA"),
    ]
    assert "no open question" in (await chat.say("review duplicates")).text
    await chat.say("undo")
    assert await chat.export() == one
    assert "the same?" in (await chat.say("/duplicates")).text
    await chat.say("redo")
    assert await total(chat) == 176


async def test_an_entry_typed_after_its_row_can_be_undone_or_told_apart(chat):
    imported = await chat.bank(SAKURA)
    was = await chat.export()
    assert "counts once" in (await chat.say("96 at Sakura on March 13")).text
    await chat.say("undo")
    assert await chat.export() == was
    await chat.say("96 at Sakura on March 13")
    await chat.press("They differ")
    assert await total(chat) == 192
    await chat.say("undo")
    await chat.undo_import(imported)
    assert await chat.ledger("amount", "original") == [("96.00", "")]


async def test_a_pair_comes_apart_in_the_currency_that_was_chosen_since(chat):
    await chat.say("dinner 80 at Sakura on March 13")
    await chat.bank(SAKURA)
    for text in ("/currency GBP", "/duplicates", "no"):
        await chat.say(text)
    assert await chat.ledger("amount", "currency") == [("80.00", "GBP"), ("96.00", "GBP")]


async def test_a_total_tells_of_a_weaker_pair_until_it_is_answered(chat):
    await chat.say("haircut 96 on March 13")
    await chat.bank(SAKURA)
    chat.now += timedelta(days=2)
    assert "twice" not in (await chat.say("how much did I spend last month?")).text
    assert "counted twice" in (await chat.say("how much did I spend this month?")).text
    await chat.press("Review")
    await chat.say("yes")
    reply = await chat.say("how much did I spend this month?")
    assert (reply.figures[0].value, "twice" in reply.text) == (96, False)


async def test_every_pair_is_kept_and_yes_to_all_answers_the_likely_ones(chat):
    days = [chat.now.date() - timedelta(days=8 * n) for n in range(1, 56)]
    for day in days:
        await chat.say(f"spent 10 at Chipotle on {day:%B} {day.day} {day.year}")
    reply = await chat.bank(*(f"{day},CHIPOTLE,-12.00" for day in days))
    assert "54 more pairs" in reply.text
    assert "55 pairs count once" in (await chat.say("yes to all")).text
    assert await total(chat, "how much did I spend ever?") == 55 * 12
    assert "no open question" in (await chat.say("/duplicates")).text


async def test_daily_coffees_that_post_a_day_late_pair_off_whole(chat):
    await chat.say("\n".join(f"4.50 at Starbucks on March {day}" for day in range(1, 13)))
    reply = await chat.bank(*(f"2026-03-{day:02},STARBUCKS,-4.50" for day in range(2, 14)))
    assert (reply.matched, "the same?" in reply.text) == (0, False)


@pytest.mark.parametrize("undone", ["a.csv", "b.csv"])
async def test_a_transfer_is_one_while_either_of_its_files_stands(chat, undone):
    await chat.send(LEAVING, "a.csv", "my checking account")
    await chat.send(ARRIVING, "b.csv", "my savings account")
    both = await chat.export()
    assert await total(chat, "transfers this month") == 300
    await chat.say(f"undo the import of {undone}")
    await chat.say("yes")
    assert await total(chat, "transfers this month") == 300
    await chat.say("redo")
    assert await chat.export() == both


async def test_a_scheduled_payment_at_a_new_price_counts_once(chat):
    await chat.say("Netflix 15.49 every month on the 20th")
    chat.now += timedelta(days=3)
    await chat.bank("2026-03-20,NETFLIX.COM,-17.99")
    assert await total(chat) == 17.99


async def test_a_skipped_payment_is_not_logged_unless_that_is_undone(chat):
    for text in ("gym 30 every month on the 25th", "skip the next gym", "undo"):
        await chat.say(text)
    assert "25 Mar" in (await chat.say("show scheduled payments")).text
    await chat.say("redo")
    chat.now += timedelta(days=45)
    await chat.say("/help")
    assert await chat.ledger("date") == ["2026-04-25"]
