"""A row stays for as long as any file that held it is imported."""

from itertools import permutations

import pytest

from tests.workflows.features.statements.support import bank_file

CVS = "2026-03-02,CVS 4,-8.00"
SHOP = "2026-03-13,SAFEWAY 12,-60.00"
FUEL = "2026-03-14,SHELL 7,-35.20"
COFFEE = "2026-03-16,STARBUCKS 3,-4.00"
FILES = {"a.csv": (CVS, SHOP, FUEL), "b.csv": (SHOP, FUEL, COFFEE), "c.csv": (FUEL,)}


async def send(chat, *names):
    for name in names:
        await chat.send(bank_file(*FILES[name]), name)


async def take_back(chat, name):
    await chat.say(f"undo the import of {name}")
    return await chat.press("Yes")


async def amounts(chat):
    return sorted(await chat.ledger("amount"))


def held_by(names):
    return sorted({row.rpartition("-")[2] for name in names for row in FILES[name]})


@pytest.mark.parametrize("order", list(permutations(FILES)))
async def test_the_ledger_is_the_files_that_stand_through_undo_and_redo(chat, order):
    await send(chat, *FILES)
    for done, name in enumerate(order, 1):
        await take_back(chat, name)
        assert await amounts(chat) == held_by(order[done:])
    for left in reversed(range(len(order))):
        await chat.say("redo")
        assert await amounts(chat) == held_by(order[left:])


async def test_kept_rows_are_told_of_and_stay_known(chat_anywhere):
    chat = chat_anywhere
    await send(chat, "a.csv", "b.csv")
    assert "Kept 2 rows" in (await take_back(chat, "a.csv")).text
    await chat.workflow.sweep()
    assert await chat.spent() == {"USD": "99.20"}
    await chat.say("redo")
    await take_back(chat, "a.csv")
    assert (await chat.bank(SHOP, SHOP, FUEL)).matched == 1


async def test_a_row_in_two_files_stands_for_one_purchase(chat):
    await send(chat, "a.csv", "b.csv")
    assert (await chat.bank(SHOP, SHOP, FUEL)).matched == 1


async def test_the_same_file_twice_is_one_import(chat):
    await send(chat, "a.csv", "a.csv")
    await take_back(chat, "a.csv")
    assert await amounts(chat) == []


async def test_a_merged_entry_is_as_typed_only_when_both_files_are_gone(chat_anywhere):
    chat = chat_anywhere
    await chat.say("50 at Safeway on March 12")
    await send(chat, "a.csv")
    await chat.say("yes")
    await send(chat, "b.csv")
    await take_back(chat, "a.csv")
    assert ("60.00", "SAFEWAY 12") in await chat.ledger("amount", "original")
    await take_back(chat, "b.csv")
    assert await chat.ledger("amount", "original") == [("50.00", "")]


async def test_edited_and_split_rows_stay_as_they_are(chat):
    await send(chat, "a.csv")
    for text in ("list Safeway this month", "20 of the first one was home"):
        await chat.say(text)
    for text in ("list Shell this month", "change the first one to 36"):
        await chat.say(text)
    await send(chat, "b.csv")
    await take_back(chat, "a.csv")
    assert await amounts(chat) == ["20.00", "36.00", "4.00", "40.00"]


async def test_a_question_about_a_statement_counts_all_that_it_held(chat):
    await send(chat, "a.csv", "b.csv")
    await chat.press("Ask about this statement")
    assert await chat.spent() == {"USD": "99.20"}


async def test_an_export_holds_its_rows_too(chat):
    await send(chat, "a.csv")
    await chat.send(await chat.export(), "export.csv")
    await take_back(chat, "a.csv")
    assert await amounts(chat) == held_by(["a.csv"])
    await take_back(chat, "export.csv")
    assert await amounts(chat) == []
