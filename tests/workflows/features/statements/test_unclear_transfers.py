"""Transfers that name only a person or an account number."""

import pytest

SHOP = "2026-03-13,SAFEWAY 12,-100.00"


async def test_they_are_summed_and_asked_about_first_and_largest_first(chat):
    reply = await chat.bank(
        SHOP,
        "2026-03-14,QUILLON 12,-2000.00",
        "2026-03-14,Zelle payment to Bo Lind,-300.00",
        "2026-03-15,Zelle payment to Ann Weber,-600.00",
    )
    assert "$900.00 of the $3,000.00 spent may be transfers" in reply.text
    assert "Ann Weber ($600.00" in reply.text
    assert "Bo Lind ($300.00" in (await chat.press("Transfer")).text
    assert "Which category is Quillon" in (await chat.press("Groceries")).text
    assert await chat.spent() == {"USD": "2400.00"}


@pytest.mark.parametrize(
    "text",
    [
        "Перевод Ивану П.",
        "TRSF E-BANKING DB 1403/FTSCY/WS95031 BUDI SANTOSO",
        "SPEI ENVIADO 0021800700",
        "Transferência enviada pelo Pix - CARLOS LIMA",
        "Überweisung Hans Meier",
        "Transfer to holiday",
        "IMPS/P2A/606212345678",
        "PEACH FINANCIAL",
        "Pagamento de fatura QUILLON",
        "QUILLON MCC 4829",
    ],
)
async def test_in_any_language(chat, text):
    assert "$900.00 of the" in (await chat.bank(SHOP, f"2026-03-14,{text},-900.00")).text


async def test_the_type_column_may_be_all_that_says_so(chat):
    rows = "2026-03-13,DEB,SAFEWAY,-9", "2026-03-14,TFR,B LIND,-900"
    assert "$900.00 of the" in (await chat.bank(*rows, header="Date,Type,Details,Amount")).text


@pytest.mark.parametrize(
    "row",
    [
        "Transfer to Bo Lind rent,-900",
        "TRANSFER PIZZERIA,-90",
        "WIRE TRANSFER FEE,-30",
        "ACME PAYROLL TRANSFER,900",
        "Transfer to Bo Lind,-0.50",
    ],
)
async def test_not_those_that_are_explained_or_small(chat, row):
    assert "your own accounts" not in (await chat.bank(SHOP, f"2026-03-14,{row}")).text


async def test_the_answer_holds_for_that_account_number_alone(chat):
    await chat.bank(SHOP, "2026-03-14,Online Transfer to 12345678 ref 900111,-900")
    await chat.press("Transfer")
    reply = await chat.bank(
        "2026-03-16,Online Transfer to 12345678 ref 900222,-800",
        "2026-03-17,Online Transfer to 87654321 ref 900333,-70",
    )
    assert "…4321 ($70.00" in reply.text
    assert await chat.spent() == {"USD": "170.00"}


@pytest.mark.parametrize("answer", ["Transfer", "Groceries"])
async def test_rows_that_name_no_one_are_answered_one_by_one(chat, answer):
    await chat.bank(SHOP, "2026-03-14,Online Transfer,-900", "2026-03-15,Online Transfer,-50")
    assert "($50.00" in (await chat.press(answer)).text
    await chat.press(answer)
    assert "($70.00" in (await chat.bank("2026-03-17,Online Transfer,-70")).text


async def test_an_own_account_is_one_in_both_directions(chat):
    await chat.bank(SHOP, "2026-03-14,Zelle to Bo Lind,-900", "2026-03-15,Zelle from Bo Lind,400")
    assert "Bo Lind (" not in (await chat.press("Transfer")).text
    await chat.bank("2026-03-17,Zelle to Bo Lind,-70")
    assert await chat.ledger("kind") == ["expense", "transfer", "transfer", "transfer"]


async def test_a_sender_is_asked_about_once(chat):
    reply = await chat.bank(SHOP, "2026-03-14,Zelle from Bo Lind,400")
    assert "$400.00 of the $400.00 received" in reply.text
    await chat.press("Income")
    reply = await chat.bank("2026-03-16,SAFEWAY 12,-9", "2026-03-17,Zelle from Bo Lind,300")
    assert "Bo Lind" not in reply.text


async def test_a_column_of_merchant_codes_tells_cash_and_money_sent(chat):
    rows = "2026-03-13,QUILLON,6011,-200", "2026-03-14,VEXLO,5411,-9", "2026-03-15,ZORBO,4829,-50"
    reply = await chat.bank(*rows, header="Date,Description,MCC,Amount")
    assert "$50.00 of the $59.00 spent" in reply.text
