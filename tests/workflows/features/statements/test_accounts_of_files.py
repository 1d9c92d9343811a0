"""Which account a file is from, and which of its rows that account has had."""

import pytest

from tests.workflows.features.statements.support import bank_file

BOTH = ("2026-03-05,NETFLIX.COM,-15.00", "2026-03-09,MTA NYCT,-3.00")
ONE = bank_file("2026-03-02,SAFEWAY 12,-60.00", *BOTH, "2026-03-13,CVS 4,-8.00")
OTHER = bank_file("2026-03-03,SHELL 7,-40.00", *BOTH, "2026-03-14,TARGET 9,-22.00")


def ofx(*rows):
    entries = "".join(
        f"<STMTTRN><DTPOSTED>202603{day}<TRNAMT>{amount}<FITID>{named}<NAME>{name}</STMTTRN>"
        for day, amount, named, name in rows
    )
    head = "OFXHEADER:100\n<OFX><STMTRS><CURDEF>USD<ACCTID>70001<BANKTRANLIST>"
    return f"{head}{entries}</OFX>".encode()


FIRST = ofx((10, -40, "A1", "SHELL"), (11, -9, "A2", "CVS"), (11, -7, "A3", "BAKERY"))
CORRECTED = ofx(
    (10, -45, "B1<CORRECTFITID>A1<CORRECTACTION>REPLACE", "SHELL"),
    (11, -9, "B2<CORRECTFITID>A2<CORRECTACTION>DELETE", "CVS"),
    (13, -7, "A3", "MILL ST"),
)


async def amounts(chat):
    return sorted(map(float, await chat.ledger("amount")))


@pytest.mark.parametrize("caption", ["my Visa", ""])
async def test_equal_rows_of_what_may_be_two_cards_are_asked_about(chat, caption):
    await chat.send(ONE, caption=caption)
    assert (await chat.send(OTHER)).kind == "clarify"
    assert (await chat.press("Another account")).matched == 4
    assert [(await chat.send(file)).matched for file in (ONE, OTHER)] == [0, 0]


async def test_named_cards_keep_equal_rows(chat):
    await chat.send(bank_file(*BOTH), caption="my Visa")
    assert (await chat.send(bank_file(*BOTH), caption="my Amex")).matched == 2


async def test_the_answer_holds_until_the_layout_is_another_accounts_too(chat):
    await chat.send(ONE, caption="my Visa")
    await chat.bank("2026-01-15,ALDI,-1.00")
    await chat.press("Visa")
    assert "Account: Visa" in (await chat.bank("2025-12-15,ALDI,-2.00")).text
    await chat.send(OTHER, caption="my Amex")
    assert (await chat.bank("2025-11-15,ALDI,-3.00")).kind == "clarify"


async def test_a_numbered_account_is_remembered_by_the_name_that_it_was_given(chat):
    await chat.send(bank_file("2026-01-15,ALDI,-1.00"), caption="my checking account")
    await chat.send(FIRST)
    await chat.press(chat.last.buttons[0].label)
    await chat.send(ofx((17, -5, "A9", "ALDI")))
    assert len(set(await chat.ledger("account"))) == 1


@pytest.mark.parametrize("app_first", [True, False])
async def test_an_apps_export_and_the_banks_own_file_are_one(chat, app_first):
    app = bank_file(
        "2026-03-01,Grocer,-60.00,Sapphire",
        "2026-03-04,Streaming,-15.00,Sapphire",
        "2026-03-06,Landlord,-900.00,Everyday",
        "2026-03-08,Subway fare,-3.00,Sapphire",
        "2026-03-12,Pharmacy,-8.00,Sapphire",
        header="Date,Payee,Amount,Account",
    )
    files = [(app, ""), (ONE, "my Visa")]
    for file, caption in files if app_first else reversed(files):
        await chat.send(file, caption=caption)
    assert await amounts(chat) == [3, 8, 15, 60, 900]


@pytest.mark.parametrize("step", [1, -1])
async def test_a_row_whose_date_moved_is_known(chat, step):
    files = [ONE, ONE.replace(b"03-13", b"03-14") + b"\n2026-03-16,ALDI,-1.00"]
    for file in files[::step]:
        await chat.send(file)
    assert await amounts(chat) == [1, 3, 8, 15, 60]


async def test_a_row_that_may_have_moved_into_the_next_file_is_asked_about(chat):
    await chat.send(ONE, "a.csv", "my Visa")
    await chat.send(bank_file("2026-03-15,CVS 4,-8.00"), "b.csv", "my Visa")
    await chat.say("yes")
    assert await amounts(chat) == [3, 8, 15, 60]
    await chat.say("undo the import of a.csv")
    await chat.say("yes")
    assert await amounts(chat) == [8]


@pytest.mark.parametrize("step", [1, -1])
async def test_corrections_hold_in_either_order_and_when_sent_again(chat, step):
    for file in [FIRST, CORRECTED][::step] * 2:
        await chat.send(file)
    assert await amounts(chat) == [7, 45]


async def test_corrections_are_undone_with_their_import(chat_anywhere):
    chat = chat_anywhere
    await chat.send(FIRST)
    was = await chat.export()
    await chat.undo_import(await chat.send(CORRECTED))
    assert await chat.export() == was
    await chat.say("redo")
    assert await amounts(chat) == [7, 45]


@pytest.mark.parametrize(("ids", "rows"), [("X1 X1 X2", 2), ("X1 X1 X1", 3), ("1 1 2", 3)])
async def test_an_id_names_a_row_unless_the_bank_reuses_it(chat, ids, rows):
    first, second, third = ids.split()
    file = ofx((10, -4, first, "PEETS"), (10, -4, second, "PEETS"), (11, -9, third, "CVS"))
    assert (await chat.send(file)).matched == rows


async def test_a_renamed_account_keeps_its_rows_known(chat):
    await chat.send(ONE, caption="my Visa")
    await chat.say("rename my Visa account to Sapphire")
    for caption in ("my Sapphire", "my Visa", ""):
        assert (await chat.send(ONE, caption=caption)).matched == 0
    assert set(await chat.ledger("account")) == {"Sapphire"}
