"""The balances and the ids that files state."""

import pytest

from lib.statements.statement import BankId
from tests.lib.statements.support import read

HEAD = "Date,Description,Amount,Balance\n"
ROWS = ["2025-03-13,Tea,-4.00,96.00", "2025-03-13,Bus,-6.00,90.00", "2025-03-15,Pay,50.00,140.00"]
OFX = (
    "<OFX><STMTRS><CURDEF>USD<ACCTID>70001<ACCTTYPE>CHECKING<BANKTRANLIST>"
    "<STMTTRN><DTPOSTED>20250310<TRNAMT>-4.00<FITID>A<NAME>Tea</STMTTRN>"
    "<STMTTRN><DTPOSTED>20250311<TRNAMT>-6.00<FITID>B<CORRECTFITID>Z<CORRECTACTION>DELETE</STMTTRN>"
    "</BANKTRANLIST><AVAILBAL><BALAMT>1.00<DTASOF>20250313</AVAILBAL>"
    "<LEDGERBAL><BALAMT>-90.00<DTASOF>20250312120000</LEDGERBAL></STMTRS></OFX>"
)


def balances(text, name="statement"):
    return ", ".join(
        f"{'before ' * each.opening}{each.date.day}: {each.money.amount}"
        for each in read(text, name).balances
    )


@pytest.mark.parametrize("rows", [ROWS, ROWS[::-1]])
def test_a_column_gives_the_opening_and_each_days_balance(rows):
    assert balances(HEAD + "\n".join(rows)) == "before 13: 100.00, 13: 90.00, 15: 140.00"


@pytest.mark.parametrize("step", [1, -1])
def test_a_long_file_gives_each_days_balance(step):
    rows = [f"2025-03-{13 + n // 1000},Tea,-1.00,{8999 - n}.00" for n in range(3000)]
    expected = "before 13: 9000.00, 13: 8000.00, 14: 7000.00, 15: 6000.00"
    assert balances(HEAD + "\n".join(rows[::step])) == expected


def test_a_cards_debt_is_negative():
    text = HEAD + "2025-03-13,Tea,4.00,104.00\n2025-03-14,Payment thank you,-50.00,54.00"
    assert balances(text, "visa.csv") == "before 13: -100.00, 13: -104.00, 14: -54.00"


def test_a_day_whose_rows_posted_out_of_order_has_no_balance():
    text = HEAD + "2025-03-14,Tea,-4.00,96.00\n2025-03-13,Bus,-6.00,90.00\n" + ROWS[2]
    assert balances(text) == "before 13: 100.00, 14: 90.00, 15: 140.00"


def test_a_column_that_the_rows_do_not_move_is_no_balance():
    assert balances(HEAD + "2025-03-13,Tea,-4.00,500.00\n2025-03-14,Bus,-6.00,500.00") == ""


def test_ofx():
    statement = read(OFX)
    assert balances(OFX) == "12: -90.00"
    assert statement.balances[0].account == statement.transactions[0].account == "Checking 0001"
    assert statement.bank_ids == (BankId("A"), BankId("B", "Z", deletes=True))


def test_mt940():
    text = ":20:X\n:25:DE001\n:60F:C250301EUR10,\n:61:250305D20,50NTRFX\n:62F:D250305EUR10,50\n"
    assert balances(text) == "before 1: 10.00, 5: -10.50"


def test_camt():
    def balance(code, amount, side):
        return (
            f'<Bal><Tp><CdOrPrtry><Cd>{code}</Cd></CdOrPrtry></Tp><Amt Ccy="EUR">{amount}</Amt>'
            f"<CdtDbtInd>{side}</CdtDbtInd><Dt><Dt>2025-03-09</Dt></Dt></Bal>"
        )

    text = (
        f"<BkToCstmrStmt><Stmt>{balance('OPBD', 5, 'CRDT')}{balance('CLBD', 2, 'DBIT')}"
        f'{balance("CLAV", 900, "CRDT")}<Ntry><Amt Ccy="EUR">7</Amt><CdtDbtInd>DBIT</CdtDbtInd>'
        "<BookgDt><Dt>2025-03-04</Dt></BookgDt></Ntry></Stmt></BkToCstmrStmt>"
    )
    assert balances(text) == "before 4: 5.00, 9: -2.00"
