"""Telling Outlay what an import's rows are."""

from lib.store.sql import Sql
from tests.workflows.features.statements.support import bank_file

ROWS = (
    "2026-01-13,ZORBO 123,-100.00",
    "2026-02-13,ZORBO 124,-50.00",
    "2026-03-14,COSTCO WHSE #12,-20",
)
LATER = "2026-03-16,ZORBO 125,-7.00", "2026-03-17,COSTCO WHSE #12,-4"


async def test_the_transfer_button_refiles_a_merchant_and_its_later_rows(chat):
    await chat.bank(*ROWS)
    await chat.press("Transfer")
    await chat.bank(*LATER)
    assert await chat.ledger("kind") == ["transfer", "transfer", "expense", "transfer", "expense"]


async def test_a_rule_makes_transfers_of_new_rows_and_of_old_ones_when_told_to(chat):
    await chat.bank(*ROWS)
    offer = await chat.say("Zorbo is always a transfer")
    await chat.bank(*LATER)
    await chat.say("9 at Zorbo")
    assert await chat.spent("spending this year") == {"USD": "174.00"}
    await chat.press("Yes", offer)
    assert await chat.spent("spending this year") == {"USD": "24.00"}
    await chat.say("undo")
    assert await chat.spent("spending this year") == {"USD": "174.00"}


async def test_a_rule_about_a_word_makes_transfers(chat):
    await chat.say("parking is always a transfer")
    await chat.bank("2026-03-13,QUILLON PARKING 123,-8")
    assert await chat.ledger("kind") == ["transfer"]


async def test_renaming_a_merchant_covers_all_its_rows_and_later_ones(chat):
    await chat.bank("2026-01-13,COSTCO WHSE #12,-9", ROWS[2])
    await chat.say("rename costco to Big Box")
    await chat.say("yes")
    await chat.bank(LATER[1])
    await chat.say("costco 11")
    assert await chat.ledger("merchant", "category") == [("Big Box", "groceries")] * 4


async def test_the_uncategorised_are_those_of_all_time(chat):
    await chat.bank(*ROWS)
    assert (await chat.say("show uncategorised")).matched == 2


async def test_a_transfer_names_the_account_that_its_words_do(chat, database):
    await chat.say("dinner 9 on my Amex")
    rows = "2026-03-13,AMEX EPAYMENT,-90", "2026-03-14,ATM WITHDRAWAL 1234,-20"
    await chat.send(bank_file(*rows), caption="my checking account")
    ends = await database.execute(
        Sql("SELECT lower(other_account), inward FROM transactions WHERE import_id ORDER BY date")
    )
    assert [tuple(each) for each in ends] == [("amex", 0), ("cash", 0)]


async def test_well_known_shops_show_that_unsigned_amounts_are_spending(chat):
    await chat.bank("2026-03-13,SAFEWAY 12,60.00", "2026-03-14,STARBUCKS 7,4.00")
    assert await chat.spent() == {"USD": "64.00"}


async def test_a_file_with_no_transaction_is_asked_about(chat):
    reply = await chat.bank("2026-03-13,Tea,-4.00,Pending", header="Date,Text,Amount,Status")
    assert reply.kind == "clarify"
