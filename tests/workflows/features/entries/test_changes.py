"""Splitting a row, and changing many."""

from datetime import date
from decimal import Decimal

import pytest

from tests.workflows.features.support import statement
from tests.workflows.features.year import ROWS, TODAY, Row, as_file, spent


async def test_a_split_keeps_the_total_and_undoes_as_one(newcomer):
    await newcomer.say("Costco 120 yesterday")
    reply = await newcomer.say("30 of that was home")
    assert (reply.kind, len(reply.rows)) == ("edited", 2)
    await newcomer.say("15.50 of that was pets")
    assert await newcomer.ledger("date", "merchant", "category", "amount") == [
        ("2026-03-17", "Costco", "groceries", "74.50"),
        ("2026-03-17", "Costco", "home", "30.00"),
        ("2026-03-17", "Costco", "pets", "15.50"),
    ]
    await newcomer.say("undo")
    assert await newcomer.ledger("amount") == ["90.00", "30.00"]


@pytest.mark.parametrize("text", ["130 of that was home", "30 euros of that was home"])
async def test_a_part_that_does_not_fit_changes_nothing(newcomer, text):
    await newcomer.say("Costco 120")
    assert (await newcomer.say(text)).kind == "unknown"
    assert await newcomer.ledger("category", "amount") == [("groceries", "120.00")]


async def test_all_of_it_is_a_move(newcomer):
    await newcomer.say("Costco 120")
    await newcomer.say("120 of that was home")
    assert await newcomer.ledger("category", "amount") == [("home", "120.00")]


async def test_a_stated_home_amount_is_shared_to_the_cent(newcomer):
    await newcomer.say("groceries 30 euros (33.34 dollars)")
    await newcomer.say("10 of that was home")
    assert await newcomer.figure("home this month") == Decimal("11.11")
    assert await newcomer.figure("how much did I spend in total this month?") == Decimal("33.34")


async def test_a_split_row_is_not_imported_again_and_goes_with_its_import(newcomer):
    file = as_file([Row(TODAY, "expense", Decimal(120), "Costco", "groceries")])
    imported = await newcomer.send(file)
    await newcomer.say("show my Costco purchases")
    await newcomer.say("30 of that was home")
    await newcomer.send(file)
    assert await newcomer.ledger("amount") == ["90.00", "30.00"]
    await newcomer.press("Undo", imported)
    await newcomer.press("Yes")
    assert await newcomer.ledger("amount") == []


@pytest.mark.parametrize(("entry", "part"), [("Costco", 30), ("Costco", 60), ("groceries", 20)])
async def test_a_statement_row_is_merged_with_the_parts_of_a_typed_entry(newcomer, entry, part):
    await newcomer.say(f"{entry} 120 yesterday", message_id=7)
    await newcomer.say(f"{part} of that was home", message_id=8)
    columns = ("category", "amount", "merchant")
    typed = await newcomer.ledger(*columns)
    file = statement("2026-03-18,COSTCO WHSE #12,-120.00", "2026-03-18,SHELL,-40.00")
    imported = await newcomer.send(file)
    assert "1 merged with what you typed" in imported.text
    assert ("Are these the same?" in imported.text) == (entry != "Costco")
    await newcomer.send(file)
    assert await newcomer.ledger("amount") == [f"{120 - part}.00", f"{part}.00", "40.00"]
    await newcomer.say("undo")
    await newcomer.say("yes")
    assert await newcomer.ledger(*columns) == typed


@pytest.mark.parametrize("split_first", [True, False])
async def test_split_parts_match_again_after_the_import_is_undone(newcomer, split_first):
    file = statement("2026-03-18,COSTCO WHSE #12,-120.00")
    await newcomer.say("Costco 120 yesterday")
    if not split_first:
        await newcomer.send(file)
        await newcomer.say("list Costco")
    await newcomer.say("30 of that was home")
    if split_first:
        await newcomer.send(file)
    await newcomer.say("undo the import")
    assert (await newcomer.say("yes")).kind == "undone"
    await newcomer.send(file)
    assert await newcomer.ledger("amount") == ["90.00", "30.00"]


async def test_editing_the_message_of_a_split_row_counts_nothing_twice(newcomer):
    await newcomer.say("Costco 120", message_id=7)
    await newcomer.say("30 of that was home", message_id=8)
    await newcomer.say("Costco 125", message_id=7, edited=True)
    assert await newcomer.ledger("amount") == ["125.00"]


async def test_moving_a_merchant_asks_first_and_undoes_as_one(chat):
    before = await chat.ledger("merchant", "category")
    count = sum(row.merchant == "Costco" for row in ROWS)
    question = await chat.say("move all Costco to home")
    assert question.kind == "clarify"
    assert f"{count} entries" in question.text
    assert f"${spent((date.min, TODAY), merchant='Costco'):,}" in question.text
    await chat.say("no")
    assert await chat.ledger("merchant", "category") == before

    await chat.say("move all Costco to home")
    assert (await chat.say("yes")).matched == count
    moved = [(name, "home" if name == "Costco" else category) for name, category in before]
    assert await chat.ledger("merchant", "category") == moved
    await chat.say("undo")
    assert await chat.ledger("merchant", "category") == before


async def test_tagging_days_leaves_the_salary_alone(chat):
    await chat.say("tag 9 to 14 August as #lisbon")
    await chat.press("Yes")
    assert await chat.figure("how much on #lisbon?") == spent((date(2025, 8, 9), date(2025, 8, 14)))
    tagged = {kind for kind, tags in await chat.ledger("kind", "tags") if tags}
    assert tagged == {"expense", "refund"}


async def test_a_part_that_is_split_off_does_not_refile_its_shop(newcomer):
    for text in ("Costco 120", "30 of that was home"):
        await newcomer.say(text)
    assert (await newcomer.say("Costco 80")).rows[0].category == "groceries"
