from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lib.statements.duplicates import Recognition, Run
from lib.statements.relations import Relation, relation
from lib.values.lines import Line
from tests.workflows.features.statements.support import bank_file

COFFEE = "2026-03-13,STARBUCKS 123,-4.50"
SHOP = "2026-03-14,SAFEWAY 456,-60.00"
RIDE = "2026-03-16,LYFT *RIDE,-12.00"
WITH_ACCOUNT = "Date,Description,Amount,Account"
BY_POSTING = "Posted,Description,Amount"


async def test_the_same_or_an_overlapping_file_adds_only_what_is_new(chat_anywhere):
    chat = chat_anywhere
    assert (await chat.bank(COFFEE, COFFEE, SHOP)).matched == 3
    again = await chat.bank(COFFEE, COFFEE, SHOP)
    assert (again.kind, again.matched) == ("imported", 0)
    assert "3 already known" in again.text
    assert (await chat.bank(COFFEE, COFFEE, COFFEE, SHOP, RIDE)).matched == 2
    assert await chat.spent() == {"USD": "85.50"}


@given(
    st.lists(st.tuples(st.integers(1, 9), st.integers(1, 2), st.sampled_from("ab")), max_size=30),
    st.lists(st.tuples(st.integers(1, 9), st.integers(0, 5)), max_size=5),
)
def test_exports_of_any_days_in_any_order_add_up_to_the_account(purchases, windows):
    imported, added, ids = [], [], count(1)
    for first, length in [*windows, (1, 9)]:
        if exported := [each for each in purchases if first <= each[0] <= first + length]:
            new = Run("a", "", [Line(*each, -1, each[2], "", next(ids), "") for each in exported])
            found = Recognition(new)
            related = [old for old in imported if relation(old, new) is Relation.ONE]
            for step in (found.by_text, found.by_likeness):
                for old in related:
                    step(old)
            added += [line[:3] for line in new.lines if line.id not in found.known]
            lines = [line._replace(id=found.known.get(line.id, line.id)) for line in new.lines]
            imported.append(Run("a", "", lines))
    assert sorted(added) == sorted(purchases)


async def test_equal_amounts_stay_apart_across_merchants_days_and_accounts(chat):
    await chat.bank(f"{COFFEE},Card 1111", header=WITH_ACCOUNT)
    await chat.bank("2026-03-13,PEETS 123,-4.50")
    assert (await chat.press("Card 1111")).matched == 1
    assert (await chat.bank("2026-03-14,STARBUCKS 123,-4.50")).matched == 1
    assert (await chat.bank(f"{COFFEE},Card 2222", header=WITH_ACCOUNT)).matched == 1


async def test_the_same_account_in_another_format_is_known(chat):
    await chat.bank(COFFEE, SHOP)
    posted = ["2026-03-10,NETFLIX,-9.00", "2026-03-14,Starbucks,-4.50", "2026-03-16,Safeway,-60.00"]
    assert (await chat.bank(*posted, header=BY_POSTING)).matched == 1
    assert (await chat.bank(*posted, header=BY_POSTING)).matched == 0


async def test_rows_that_posted_into_another_formats_days_are_known(chat):
    await chat.bank(COFFEE, SHOP, RIDE)
    posted = ["2026-03-15,Starbucks,-4.50", "2026-03-16,Safeway,-60.00", "2026-03-17,Lyft,-12.00"]
    assert (await chat.bank(*posted, "2026-03-18,Peets,-3.00", header=BY_POSTING)).matched == 1


async def test_the_next_statement_keeps_a_commuters_daily_purchases(chat):
    def day(number):
        return f"2026-03-{number},STARBUCKS 123,-4.50", f"2026-03-{number},MTA PAYGO,-2.90"

    await chat.bank(*day(13), *day(14))
    assert (await chat.bank("2026-03-14,SLOW HOTEL,-80.00", *day(15), *day(16))).matched == 5


@pytest.mark.parametrize("header", ["Date,Description,Amount", BY_POSTING])
async def test_two_unnamed_cards_each_keep_a_charge_that_both_have(chat, header):
    def card(shop, price):
        rows = (f"2026-02-{day:02},{shop},-{price + day}.00" for day in range(1, 29, 3))
        return [*rows, "2026-02-15,NETFLIX.COM,-15.49"]

    await chat.bank(*card("SAFEWAY", 10))
    assert (await chat.bank(*card("SHELL", 50), header=header)).matched == 11
    assert (await chat.bank(*card("SHELL", 50), header=header)).matched == 0
    assert (await chat.bank(*card("SAFEWAY", 10))).matched == 0


async def test_downloads_cut_by_the_day_of_posting_are_of_one_account(chat):
    await chat.bank("2026-03-11,CVS,-1.00", "2026-03-12,CVS,-2.00", COFFEE, SHOP)
    later = ["2026-03-10,SLOW HOTEL,-80.00", "2026-03-13,ALDI,-7.00", SHOP, RIDE]
    assert (await chat.bank(*later)).matched == 3


async def test_an_edited_or_deleted_row_does_not_come_again(chat):
    await chat.bank(COFFEE, SHOP)
    for text in ("list this month", "delete the first one", "change the second one to 5"):
        await chat.say(text)
    assert (await chat.bank(COFFEE, SHOP)).matched == 0
    assert await chat.ledger("amount") == ["5.00"]


async def test_a_file_is_known_after_the_chats_currency_changes(chat):
    await chat.bank(COFFEE)
    await chat.say("/currency EUR")
    assert (await chat.send(bank_file(COFFEE), "visa.csv")).matched == 0


async def test_a_typed_entry_and_its_row_become_one_until_undone(chat_anywhere):
    chat, columns = chat_anywhere, ("date", "category", "note", "original")
    await chat.say("spent 60 at Safeway on candles on March 12")
    await chat.say("move it to gifts")
    typed = await chat.ledger(*columns)
    reply = await chat.bank(COFFEE, SHOP)
    assert reply.matched == 1
    assert "1 merged" in reply.text
    assert (await chat.ledger(*columns))[0] == ("2026-03-12", "gifts", "candles", "SAFEWAY 456")
    assert (await chat.bank(COFFEE, SHOP)).matched == 0

    assert (await chat.undo_import(reply)).kind == "undone"
    assert await chat.ledger(*columns) == typed
    await chat.workflow.sweep()
    assert (await chat.bank(COFFEE, SHOP)).matched == 1


async def test_a_typed_entry_stays_apart_from_another_merchant_and_from_cash(chat):
    await chat.say("60 at Target on March 13")
    await chat.say("4.50 at Starbucks in cash on March 13")
    reply = await chat.bank(COFFEE, SHOP)
    assert reply.matched == 2
    assert "the same?" not in reply.text


async def test_one_typed_entry_takes_one_of_two_identical_rows(chat):
    await chat.say("4.50 at Starbucks on March 13")
    assert (await chat.bank(COFFEE, COFFEE)).matched == 1
    assert await chat.spent() == {"USD": "9.00"}


async def test_unsure_matches_are_asked_about_and_undone_with_the_import(chat):
    await chat.say("haircut 60 on March 13")
    await chat.say("10 at Lyft on March 15")
    typed = await chat.export()
    reply = await chat.bank(SHOP, RIDE)
    assert (reply.kind, reply.matched) == ("imported", 1)
    assert "Lyft" in reply.text
    assert "haircut" in (await chat.say("yes")).text
    await chat.press("No")
    assert sorted(await chat.ledger("amount")) == ["12.00", "60.00", "60.00"]
    assert (await chat.bank(SHOP, RIDE)).matched == 0
    await chat.undo_import(reply)
    assert await chat.export() == typed


async def test_yesterdays_row_is_not_taken_for_todays_entry(chat):
    await chat.say("4.50 at Starbucks on March 14")
    reply = await chat.bank(COFFEE)
    assert reply.matched == 1
    assert "the same?" in reply.text


async def test_undoing_an_import_keeps_later_edits_and_takes_restored_rows(chat):
    await chat.say("60 at Safeway on March 13")
    reply = await chat.bank(SHOP, RIDE)
    for text in ("list this month", "move the second one to pets", "delete the first one", "undo"):
        await chat.say(text)
    await chat.undo_import(reply)
    assert await chat.ledger("category", "original") == [("pets", "")]
