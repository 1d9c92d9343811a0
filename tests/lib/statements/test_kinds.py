"""What rows mean beside each other, and in each language."""

import pytest

from lib.language.vocabulary import Vocabulary
from lib.statements.classifying import classify
from lib.statements.vocabulary import shipped
from tests.lib.statements.support import read

LANGUAGES = shipped("kinds.toml")


def meanings(*rows):
    records = ("D2025-03-14\nP{}\nT{}\n^\n".format(*row.split(",")) for row in [*rows, "Tea,-1"])
    statement = read("".join(["!Type:Bank\n", *records]))
    return classify(statement.transactions, Vocabulary([], {}), {}, card=False)[: len(rows)]


def test_every_language_with_headings_has_every_list():
    assert LANGUAGES.keys() == shipped("headers.toml").keys()
    assert all(lists.keys() == LANGUAGES["en"].keys() for lists in LANGUAGES.values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phrase_of_a_transfer_makes_one_unless_it_is_a_fee(language):
    lists = {
        name: [" ".join(each.split()) for each in text.split(",")]
        for name, text in LANGUAGES[language].items()
    }
    names = "cash_machine", "card_bill", "own_transfer", "investing"
    for phrase in (phrase for name in names for phrase in lists[name]):
        moved, fee = meanings(f"{phrase},-50", f"{lists['fee'][0]} {phrase},-2")
        assert (phrase, moved.kind, moved.inward, fee.kind) == (
            phrase,
            "transfer",
            False,
            "expense",
        )


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["QUILLON 12,-40", "REVERSAL,40"], "expense Quillon, refund Quillon"),
        (["ACME,900", "REVERSAL ACME,-900"], "transfer Acme, transfer Acme"),
        (["REVERSAL ACME PAYROLL,-900"], "transfer Acme"),
        (["QUILLON 12,-40", "REVERSAL VEXLO,40"], "expense Quillon, refund Vexlo"),
        (["Sam Jones,-40", "Sam Jones,15"], "expense Sam Jones, income Sam Jones"),
        (["QUILLON 123,-40", "QUILLON 123,15"], "expense Quillon, refund Quillon"),
        (["BEST BUY 12,899"], "refund Best Buy"),
        (["AMAZON,2400", "AMAZON,2410"], "income Amazon, income Amazon"),
        (["TESCO ATM,-40"], "transfer ATM"),
        (["VANGUARD BUY INVESTMENT,-40"], "transfer Vanguard Buy Investment"),
        (["QUILLON INVESTMENTS,-900"], "expense Quillon Investments"),
        (["ROBINHOOD DIVIDEND,4"], "income Robinhood Dividend"),
    ],
)
def test_rows_together(rows, expected):
    assert ", ".join(f"{each.kind} {each.merchant}" for each in meanings(*rows)) == expected


@pytest.mark.parametrize(
    ("moved", "spent"),
    [
        ("QUILLON 12 MCC6011", "QUILLON 6011"),
        ("QUILLON MCC: 6211", "QUILLON MCC: 5411"),
        ("QUILLON MCC 6540", "QUILLON FEE MCC 6540"),
        ("CASH NATWEST KINGS X", "CASH CONVERTERS LEEDS"),
        ("CIBC MASTERCARD", "CIBC MASTERCARD QUILLON"),
        ("PGTO FAT CARTAO C6", "PGTO FAT CARTAO QUILLON"),
        ("Pagamento de fatura", "Pagamento de fatura QUILLON"),
        ("TRANSFER TO RD A/C 8821", "TRANSFER TO QUILLON MILL RD"),
        ("IMPS-P2A-88213-SELF-ICIC", "IMPS-P2A-88213-SELF STORAGE"),
        ("Retiro de Cajita", "Tacos La Cajita"),
        ("TRASPASO 12", "TRASPASO A TERCEROS"),
        ("NACH DR GROWW QUILLON", "VANGUARD CLEANING"),
        ("LOAN PRINCIPAL PAYMENT", "LOAN PRINCIPAL AND INTEREST"),
        ("Penarikan saldo GoPay", "GOPAY QUILLON"),
    ],
)
def test_own_money_and_its_look_alike(moved, spent):
    assert [each.kind for each in meanings(f"{moved},-50", f"{spent},-9")] == [
        "transfer",
        "expense",
    ]
