"""Files shaped as banks and budgeting apps shape them."""

import pytest

from lib.values.transactions import Kind
from tests.lib.statements.support import days, flows, read, sample

# Each has 12.50 spent at the bakery on 14 March, and 1,200 received on 15 March.
LAYOUTS = {
    "summary above the table": """Description,,Summary Amt.
Beginning balance as of 03/01/2025,,"100.00"
Total debits,,"-12.50"

Date,Description,Amount,Running Bal.
03/01/2025,Beginning balance as of 03/01/2025,,"100.00"
03/14/2025,Bakery,"-12.50","87.50"
03/15/2025,Acme,"1,200.00","1,287.50"
""",
    "negative credits": """Status,Date,Description,Debit,Credit
Cleared,03/14/2025,Bakery,12.50,
Cleared,03/15/2025,Acme,,-1200.00
Pending,03/16/2025,Cinema,9.00,""",
    "negative debits": """Date;Libellé;Débit euros;Crédit euros
14/03/2025;"CARTE
Bakery";-12,50;
15/03/2025;Acme;;+1 200,00
;Total;-12,50;1 200,00""",
    "zeros and Indian grouping": """\
Date,Narration,Chq./Ref.No.,Value Dt,Withdrawal Amt.,Deposit Amt.,Closing Balance
14/03/25,Bakery,0001,14/03/25,12.50,0.00,"1,00,000.00"
15/03/25,Acme,0002,15/03/25,0.00,"1,200.00","1,01,200.00"
*** End of statement ***""",
    "an unknown heading beside a known one": """Date,Details,Payments,Receipts
14 Mar 2025,Bakery,12.50,
15 Mar 2025,Acme,,1200.00""",
    "direction column": """Buchungstag;Beschreibung;Umsatz;Soll/Haben
14.03.25;Bakery;12,50;S
15.03.25;Acme;1.200,00;H""",
    "direction for the balance too": """Date,Description,Amount,Dr / Cr,Balance,Dr / Cr
14-03-2025,Bakery,12.50,DR,87.50,CR
15-03-2025,Acme,1200.00,CR,1287.50,CR""",
    "marked credit": "Date,Description,Amount\n14/03/2025,Bakery,12.50\n15/03/2025,Acme,1200.00 CR",
    "marks and minuses": "Date,Text,Amount\n14/03/2025,Bakery,-12.50\n15/03/2025,Acme,1200 CR",
    "marked debits": "Date,Description,Amount\n14/03/2025,Bakery,12.50Dr\n15/03/2025,Acme,1200.00",
    "types": """Date,Description,Type,Amount
3/14/2025,Bakery,Card purchase,12.50
3/15/2025,Acme,Direct deposit,1200""",
    "only the balance has the sign": """Date,Description,Amount,Balance
2025-03-13,Opening balance,,100.00
2025-03-14,Bakery,12.50,87.50
2025-03-15,Acme,1200.00,1287.50""",
    "a card that counts charges up": """Trans. Date,Post Date,Description,Amount,Balance
03/14/2025,03/15/2025,Bakery,12.50,1212.50
03/15/2025,03/15/2025,ONLINE PAYMENT - THANK YOU,-1200.00,12.50""",
    "fees that the amount leaves out": """\
Type,Started Date,Description,Amount,Fee,Currency,State,Balance
TOPUP,2025-03-01 09:00:00,Top-up,50.00,0.00,EUR,REVERTED,100.00
CARD_PAYMENT,2025-03-14 23:59:01,Bakery,-12.00,0.50,EUR,COMPLETED,87.50
TOPUP,2025-03-15 00:00:01,Acme,1200.00,0.00,EUR,COMPLETED,1287.50""",
    "gross and net": """Date,Time,Name,Status,Currency,Gross,Fee,Net
14/03/2025,10:00:00,Bakery,Completed,GBP,-12.50,0.00,-12.50
15/03/2025,10:00:00,Acme,Completed,GBP,1230.00,-30.00,1200.00""",
    "original currency first": """\
Date,Description,Foreign amount,Foreign currency,Amount,Currency
2025-03-14,Bakery,-2000,JPY,-12.50,EUR
2025-03-15,Acme,,,1200.00,EUR""",
    "a column for each currency": """\
Transaction Date,Description 1,Description 2,CAD$,USD$
3/14/2025,POS,Bakery,-12.50,
3/15/2025,Acme,,,1200.00""",
    "trailing separators": """Details,Posting Date,Description,Amount,Type,Balance,Check or Slip #
DEBIT,03/14/2025,Bakery,-12.50,DEBIT_CARD,87.50,,
CREDIT,03/15/2025,Acme,1200.00,ACH_CREDIT,1287.50,,""",
    "repeated headings": """sep=;
#Data operacji;#Opis operacji;#Kwota
2025-03-14;Bakery;-12,50 PLN

#Data operacji;#Opis operacji;#Kwota
2025-03-15;Acme;1 200,00 PLN""",
    "a description on two rows": """Date,Description,Money out,Money in
14/03/2025,CARD,12.50,
,Bakery,,
15/03/2025,Acme,,1200.00""",
    "a pending section": """Pending transactions
Date,Description,Amount
03/16/2025,Cinema,-9.00
Posted transactions
Date,Description,Amount
03/14/2025,Bakery,-12.50
03/15/2025,Acme,1200.00""",
    "a status under any heading": """Datum;Text;Betrag;Info
14.03.25;Bakery;-12,50;Umsatz gebucht
15.03.25;Acme;1200,00;Umsatz gebucht
16.03.25;Cinema;-9,00;Umsatz vorgemerkt""",
    "a balance labelled in any column": """Datum;Referenz;Text;Umsatz;
14.03.25;;Bakery;12,50;S
15.03.25;;Acme;1200,00;H
31.03.25;Endsaldo;;1287,50;H""",
    "a dated total": """Date,Description,Amount
03/14/2025,Bakery,-12.50
03/15/2025,Acme,1200.00
03/31/2025,Total,1187.50""",
    "no headings, a card's debt": """03/14/2025,Bakery,12.50,,1212.50
03/15/2025,PAYMENT - THANK YOU,,1200.00,12.50""",
    "no headings": '"03/14/2025","-12.50","*","","Bakery"\n"03/15/2025","1200.00","*","7","Acme"',
    "no headings, two columns": "03/14/2025,Bakery,12.50,,87.50\n03/15/2025,Acme,,1200.00,1287.50",
    "no headings, credits first": "14.3.2025|Bakery||12,50|87,50\n15.3.2025|Acme|1200,00||1287,50",
    "unknown words": "Dagsetning;Skýring;Upphæð\n14.03.2025;Bakery;-12,50\n15.03.2025;Acme;1200",
    "padded": 'Date, Text, Amount\n2025-03-14, "Bakery, The", -12.50\n2025-03-15, Acme, 1200',
    "stray quote": 'Date,Amount,Description\n2025-03-14,-12.50,"Bakery\n2025-03-15,1200,Acme',
}  # fmt: skip


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_layout(text):
    statement = read(text)
    assert flows(statement) == "-12.50 1200.00"
    assert days(statement.transactions) == "2025-03-14 2025-03-15"
    assert "Bakery" in statement.transactions[0].original
    assert not statement.unbalanced


@pytest.mark.parametrize(
    ("layout", "currencies"),
    [
        ("negative debits", ["EUR", "EUR"]),
        ("original currency first", ["EUR", "EUR"]),
        ("a column for each currency", ["CAD", "USD"]),
        ("repeated headings", ["PLN", "PLN"]),
        ("summary above the table", ["AUD", "AUD"]),
    ],
)
def test_the_files_currency_wins_over_the_default(layout, currencies):
    statement = read(LAYOUTS[layout], default_currency="AUD")
    assert [each.money.currency for each in statement.transactions] == currencies


@pytest.mark.parametrize(("default", "currency"), [("NZD", "NZD"), ("EUR", "USD")])
def test_a_dollar_sign_is_the_users_own_dollar(default, currency):
    [row] = read("Date,Amount\n2025-03-14,-$5.00", default_currency=default).transactions
    assert row.money.currency == currency


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_encodings_and_line_ends(encoding, newline):
    saved = sample("giro.csv").decode().replace("\n", newline).encode(encoding)
    assert read(saved) == read(sample("giro.csv"))


def test_a_title_names_the_card_and_the_currency():
    statement = read(
        "Credit card:,4000 **** **** 7788\nLimit:,900.00 CHF\n\n"
        "Date,Text,Amount\n2025-03-14,Tea,4.00"
    )
    [row] = statement.transactions
    assert (statement.card, row.account, str(row.money)) == (True, "Card 7788", "CHF 4.00")
    assert row.kind is Kind.EXPENSE


def test_rows_that_moved_no_money_are_counted():
    assert read(LAYOUTS["negative credits"]).skipped == 1
    assert read(LAYOUTS["summary above the table"]).skipped == 1


def test_shops_named_like_footers_are_transactions():
    text = "Date,Description,Amount\n2025-03-14,TOTAL,-40.00\n2025-03-14,Balance Yoga,-9.00"
    assert flows(read(text)) == "-40.00 -9.00"


def test_unreadable_rows_are_reported_with_their_lines():
    statement = read(
        "Date,Description,Amount,Memo\n"
        '2025-03-14,"Tea\nand cake",-4.00,\n'
        "2025-02-30,Tea,-4.00,\n"
        "2025-03-15,Tea,four,\n"
        "2025-03-16,Rent,-1,250.00,\n"
        "2025-03-17,Tea,-4.005,\n"
        ",Tea,-4.00,\n"
        "2025-03-18;Tea;-4.00\n"
        "2025-03-19,Tea,-3.00,\n"
    )
    assert len(statement.transactions) == 2
    assert [problem.line for problem in statement.problems] == [4, 5, 6, 7, 8, 9]
    assert statement.problems[0].reason == "“2025-02-30” is not a valid date"


def test_a_second_table_is_not_read_by_the_firsts_columns():
    statement = read(
        "Date,Description,Amount,Balance\n03/16/2025,Tea,-4.00,96.00\n"
        "Date,Description,Limit,Total\n03/17/2025,Bus,93.00,-3.00"
    )
    assert (len(statement.transactions), statement.problems[0].line) == (1, 4)


def test_a_balance_that_only_rises_may_be_a_debt():
    assert read("03/14/2025,Tea,2.00,102.00\n03/15/2025,Bus,3.00,105.00").question


def test_the_payees_account_is_not_the_users():
    text = "Date,Payee,IBAN,Amount\n2025-03-14,Shop,DE00123456780000001111,-4.00"
    assert read(text).transactions[0].account == ""


def test_a_row_that_the_balance_does_not_follow_is_pointed_out():
    assert read(sample("checking.csv").replace(b"-61.07", b"-16.07")).unbalanced == (5,)


def test_a_layout_outlasts_its_rows():
    first = read(sample("checking.csv"))
    assert first.layout == read("Date,Description,Amount,Balance\n2025-04-01,Tea,-1.00,5.00").layout
    assert first.layout != read(sample("giro.csv")).layout


def test_mint():
    [row] = read(
        "Date,Description,Original Description,Amount,Transaction Type,Category,"
        "Account Name,Labels,Notes\n"
        "3/14/2025,Bakery,SQ *BAKERY 12,12.50,debit,Coffee Shops,Blue Card,Work,with Sam"
    ).transactions
    assert (row.kind, row.merchant, row.original) == (Kind.EXPENSE, "Bakery", "SQ *BAKERY 12")
    assert (row.category, row.account) == ("Coffee Shops", "Blue Card")
    assert (row.tags, row.note) == (("work",), "with Sam")


def test_ynab():
    spent, moved = read(
        "Account,Flag,Date,Payee,Category Group/Category,Category Group,Category,"
        "Memo,Outflow,Inflow,Cleared\n"
        "Main,,03/01/2025,Starting Balance,Inflow: Ready,Inflow,Ready,,$0.00,$500.00,Reconciled\n"
        "Main,,03/14/2025,Bakery,Daily: Food,Daily,Food,rolls,$12.50,$0.00,Uncleared\n"
        "Main,,03/15/2025,Transfer : Savings,,,,,$100.00,$0.00,Cleared"
    ).transactions
    assert (spent.kind, spent.category, spent.note) == (Kind.EXPENSE, "Food", "rolls")
    assert moved.kind is Kind.TRANSFER


def test_actual_counts_a_split_once():
    statement = read(
        "Account,Date,Payee,Notes,Category,Amount,Split_Amount,Cleared\n"
        "Main,2025-03-14,Market,(SPLIT INTO 2),,0,-30,Cleared\n"
        "Main,2025-03-14,Market,(SPLIT 1 OF 2),Food,-20,0,Cleared\n"
        "Main,2025-03-14,Market,(SPLIT 2 OF 2),Home,-10,0,Not cleared"
    )
    assert flows(statement) == "-20.00 -10.00"
    assert [each.category for each in statement.transactions] == ["Food", "Home"]


def test_firefly():
    statement = read(
        "journal_id,created_at,type,amount,foreign_amount,currency_code,foreign_currency_code,"
        "description,date,source_name,source_type,destination_name,destination_type,category\n"
        "1,2025-04-01T08:00:00+02:00,Withdrawal,-12.500000000000,,EUR,,Rolls,"
        "2025-03-14T00:00:00+01:00,Main,Asset account,Bakery,Expense account,Food\n"
        "2,2025-04-01T08:00:00+02:00,Deposit,1200.000000000000,,EUR,,Pay,"
        "2025-03-15T00:00:00+01:00,Acme,Revenue account,Main,Asset account,\n"
        "3,2025-04-01T08:00:00+02:00,Transfer,100.000000000000,,EUR,,Put by,"
        "2025-03-16T00:00:00+01:00,Main,Asset account,Savings,Asset account,"
    )
    assert flows(statement) == "-12.50 1200.00 100.00"
    spent, earned, moved = statement.transactions
    assert (spent.date.day, spent.merchant, spent.account) == (14, "Bakery", "Main")
    assert (earned.merchant, earned.account, moved.kind) == ("Acme", "Main", Kind.TRANSFER)


def test_a_banks_transfer_is_spending_and_its_return_a_refund():
    statement = read(
        "Date,Description,Type,Amount\n2025-03-14,Landlord,Transfer,-900\n2025-03-15,Shop,Return,20"
    )
    assert [each.kind for each in statement.transactions] == [Kind.EXPENSE, Kind.REFUND]
