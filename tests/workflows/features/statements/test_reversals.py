"""Income and its reversal in two files, and rows that come again in another shape."""

import pytest

from tests.workflows.features.statements.support import bank_file

FIRST = ("2026-01-14,ZORBO LLC INVOICE,700.00", "2026-01-15,SAFEWAY 12,-20.00")
SECOND = ("2026-02-14,ZORBO LLC INVOICE,700.00", "2026-02-15,SAFEWAY 12,-21.00")
REVERSAL = ("2026-02-24,REVERSAL ZORBO LLC INVOICE,-700.00", "2026-02-25,POS SAFEWAY,-22.00")


async def kinds(chat):
    rows = sorted(await chat.ledger("date", "amount", "kind"))
    return [kind for _, amount, kind in rows if amount == "700.00"]


@pytest.mark.parametrize(
    "files",
    [
        (FIRST, SECOND, REVERSAL),
        (REVERSAL, SECOND, FIRST),
        (FIRST, SECOND, SECOND + REVERSAL),
        (FIRST, SECOND + REVERSAL),
    ],
)
async def test_a_reversal_cancels_one_payment_whichever_file_has_it(chat, files):
    for rows in files:
        await chat.bank(*rows)
    assert await kinds(chat) == ["income", "transfer", "transfer"]


async def test_the_income_is_back_while_the_reversal_is_undone(chat):
    await chat.bank(*SECOND)
    await chat.undo_import(await chat.bank(*REVERSAL))
    assert await kinds(chat) == ["income"]
    await chat.say("redo")
    assert await kinds(chat) == ["transfer", "transfer"]


async def test_a_reversal_of_someone_elses_payment_leaves_the_income(chat):
    await chat.bank(*SECOND)
    await chat.bank("2026-02-24,REVERSAL VEXLO,-700.00", REVERSAL[1])
    assert await kinds(chat) == ["income", "expense"]


async def test_a_row_reworded_between_two_downloads_counts_once(chat):
    rows = [f"2026-03-{day},SAFEWAY 12,-{day}.00" for day in (13, 14, 16, 17)]
    await chat.send(bank_file(*rows, "2026-03-15,QLN HLDGS,-9.00"), "visa.csv")
    await chat.send(bank_file(*rows, "2026-03-15,THE GREY HERON,-9.00"), "visa.csv")
    assert (await chat.ledger("amount")).count("9.00") == 1


async def test_a_split_row_in_an_imported_export_is_known_in_its_statement(chat):
    rows = [f"2026-03-{day},SAFEWAY 12,-{day}.00" for day in (13, 14, 16)]
    file = bank_file(*rows, "2026-03-15,COSTCO 4,-80.00")
    await chat.send(file, "visa.csv")
    await chat.say("show costco")
    await chat.say("30 of that was gifts")
    other = chat.another()
    await other.send(await chat.export())
    assert "4 already known" in (await other.send(file, "visa.csv")).text
    assert sorted(await other.ledger("amount")) == ["13.00", "14.00", "16.00", "30.00", "50.00"]


MORE = ("2026-02-26,SAFEWAY 12,-23.00",)


@pytest.mark.parametrize("first_undone", [0, 1])
async def test_income_stays_cancelled_until_no_file_has_its_reversal(chat, first_undone):
    await chat.bank(*SECOND)
    files = [await chat.bank(*REVERSAL), await chat.bank(*REVERSAL, *MORE)]
    await chat.undo_import(files.pop(first_undone))
    assert await kinds(chat) == ["transfer", "transfer"]
    await chat.undo_import(files.pop())
    assert await kinds(chat) == ["income"]
    await chat.say("redo")
    assert await kinds(chat) == ["transfer", "transfer"]


async def test_a_reversal_stays_no_spending_while_a_file_has_its_income(chat):
    await chat.bank(*REVERSAL)
    first = await chat.bank(*SECOND)
    await chat.bank(*SECOND, "2026-02-16,SAFEWAY 12,-23.00")
    await chat.undo_import(first)
    assert await kinds(chat) == ["transfer", "transfer"]


@pytest.mark.parametrize("rows", [REVERSAL, SECOND + REVERSAL])
async def test_income_counts_when_the_earlier_file_with_its_reversal_goes(chat, rows):
    first = await chat.bank(*rows)
    await chat.bank(*SECOND)
    await chat.undo_import(first)
    assert await kinds(chat) == ["income"]
    await chat.say("redo")
    assert await kinds(chat) == ["transfer", "transfer"]


async def test_a_transfer_stays_one_when_its_reversal_goes(chat):
    await chat.bank("2026-02-14,TRANSFER FROM SAVINGS,700.00", SECOND[1])
    reply = await chat.bank("2026-02-24,REVERSAL TRANSFER FROM SAVINGS,-700.00", REVERSAL[1])
    await chat.undo_import(reply)
    assert await kinds(chat) == ["transfer"]
