"""Small files in which a column, a title or a word decides what a row is."""

import pytest

from lib.language.vocabulary import Vocabulary
from lib.statements.classifying import classify
from tests.lib.statements.support import read

PLAIN = "Date,Description,Amount"
TYPED = "Date,Type,Description,Amount"
FILED = "Date,Category,Description,Amount"


def meanings(head, *rows):
    names = Vocabulary([], {})
    lines = (f"2025-03-{13 + at},{row}" for at, row in enumerate(rows))
    statement = read("\n".join([head, *lines]), names=names)
    assert not statement.question
    return classify(statement.transactions, names, {}, card=statement.card, types=statement.types)


@pytest.mark.parametrize(
    ("head", "rows", "kinds"),
    [
        (
            "Date,Sender,Payee,Description,Amount",
            ["Ann Weber,Ann Weber,For later,-400", "Ann Weber,Bo Lind,For later,-30"],
            "transfer expense",
        ),
        (
            "Account holder,Ann Weber\nDate,Payee,Description,Amount",
            ["Ann Weber,Standing order,-40", "Bo Lind,Standing order,-5", "Ann Weber,Salary,900"],
            "transfer expense income",
        ),
        (
            "Date,Payee,Description,Account name,Amount",
            ["Trips,From Main to Trips,Main,-200", "Quillon,Quillon Main St,Main,-5"],
            "transfer expense",
        ),
        (
            "Date,Payee,Description,Amount",
            ["J. Vries,Sparen,-200", "Quillon Energie,Strom sparen,-50"],
            "transfer expense",
        ),
        (PLAIN, ["Til Opsparing,-200", "THE VAULT,-20"], "transfer expense"),
        (PLAIN, ["GIRO MASTERCARD EFAKTURA,-90", "GIRO QUILLON EFAKTURA,-9"], "transfer expense"),
        (PLAIN, ["Reservert transaksjon Kiwi,-9", "Hotel reservert,-90"], "expense"),
        (PLAIN, ["QUILLON,-9", "VEXLO,-9", "S A L D O,500"], "expense expense"),
        (
            "Date,Reference,Description,Amount",
            ["HOLD,QUILLON,-9", "CRD_1,QUILLON,-8", "CRD_2,VEXLO,-7"],
            "expense expense",
        ),
        (
            "Date,Reference,Description,Amount",
            ["HOLD,QUILLON,-9", "rent,QUILLON,-8", "dues,VEXLO,-7"],
            "expense expense expense",
        ),
        (TYPED, ["BGC,BEST BUY,1950", "DEB,QUILLON,-9"], "income expense"),
        (TYPED, ["Deposit,BEST BUY,19", "DEB,QUILLON,-9"], "refund expense"),
        (PLAIN, ["NHS TRUST,1950", "QUILLON,-9"], "income expense"),
        (TYPED, ["Payment,PAYMENT THANK YOU,90", "Sale,ROUND UP SALOON,-9"], "transfer expense"),
        (
            FILED,
            ["Shopping,VEXLO 12,9", "Gifts,ZORBO 12,8", "Internal transfers,X1,-9", ",QUILLON,-9"],
            "refund income transfer expense",
        ),
        (FILED, ["Funds Transfer,RAINY SAVER,-9", "Funds Transfer,BO LIND,-9"], "transfer expense"),
        (
            "Date,Description,Amount",
            ["KROGER,54", "SAFEWAY,23", "TRSF FROM ACCT,-400", "VEXLO,-10"],
            "expense expense transfer refund",
        ),
    ],
)
def test_kinds(head, rows, kinds):
    assert " ".join(each.kind for each in meanings(head, *rows)) == kinds


@pytest.mark.parametrize(
    ("head", "row", "merchant", "category"),
    [
        (PLAIN, "Internet transfer Bo Lind,-9", "Internet transfer Bo Lind", "other"),
        (TYPED, "Transfer to,070246 12345678,-9", "Transfer to …5678", "other"),
        ("Date,Action,Description,Amount", "KROGER,No Description,-9", "Kroger", "groceries"),
        ("Date,Kwota,Opis,", "-9,Tytuł: 0001,Nazwa odbiorcy: QUILLON", "Quillon", "other"),
        ("Date,Item #,Description,Amount", "1,KROGER,-9", "Kroger", "groceries"),
        (FILED, "BILLS_AND_SERVICES,QUILLON,-9", "Quillon", "bills"),
    ],
)
def test_names(head, row, merchant, category):
    [found] = meanings(head, row)
    assert (found.merchant, found.category) == (merchant, category)
