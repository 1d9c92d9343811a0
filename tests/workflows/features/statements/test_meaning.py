from datetime import date

import pytest

from lib.language.vocabulary import Vocabulary
from lib.statements.classifying import classify
from lib.statements.merchants import without_numbers
from lib.values.money import Money
from lib.values.query import Field, Term
from lib.values.transactions import Kind, Transaction
from tests.workflows.features.statements.support import bank_file


def meaning(text, amount=-20, *, card=False, category="", aliases=None):
    kind = Kind.EXPENSE if amount < 0 else Kind.INCOME
    money = Money(abs(amount) * 100, "USD")
    row = Transaction(date(2026, 3, 1), kind, money, category=category, original=text)
    return classify([row], Vocabulary([], aliases or {}), {}, card=card)[0]


@pytest.mark.parametrize(
    ("text", "merchant", "category"),
    [
        ("SQ *BLUE BOTTLE 0423 OAKLAND CA", "Blue Bottle", "coffee"),
        ("SQ *QUILLON ROASTERS SAN LEANDRO CA", "Quillon Roasters", "coffee"),
        ("AMZN Mktp US*2K4LM9XY2", "Amazon", "shopping"),
        ("UBER *EATS HELP.UBER.COM", "Uber Eats", "dining"),
        ("UBER   *TRIP HELP.UBER.COM CA", "Uber", "transport"),
        ("PAYPAL *SPOTIFY 4029357733", "Spotify", "subscriptions"),
        ("7-ELEVEN 34512 AUSTIN TX", "7-Eleven", "groceries"),
        ("WAL-MART #1234", "Walmart", "groceries"),
        ("SHELL OIL 57442139 RENO NV", "Shell", "fuel"),
        ("PURCHASE AUTHORIZED ON 03/02 TRADER JOE S #552 CARD 1234", "Trader Joe's", "groceries"),
        ("CARD PAYMENT TO THE GREY HERON ON 02-03-2026", "The Grey Heron", "other"),
        ("DELTA DENTAL OF CA", "Delta Dental", "health"),
        ("QUILLON COFFEE CO", "Quillon Coffee", "coffee"),
        ("CB CARREFOUR 12/03 PARIS", "Carrefour", "groceries"),
        ("Kartenzahlung Bäckerei Quillon GmbH//München/DE", "Bäckerei Quillon", "other"),
        ("ORIG CO NAME:QUILLON WORKS CO ENTRY DESCR:BILL SEC:PPD", "Quillon Works", "other"),
        ("/TRTP/SEPA Incasso/CSID/NL12ZZZ/NAME/Quillon Kruis/MARF/123", "Quillon Kruis", "other"),
        ("Card transaction of 12.00 EUR issued by Lidl BERLIN", "Lidl", "groceries"),
        ("UPI-QUILLON-QUILLON8@YBL-YESB0YBLUPI-606112345678", "Quillon", "other"),
        ("UPI/DR/606212345678/QUILLON/HDFC/Payment", "Quillon", "other"),
        ("NEFT DR-CITI0000002-QUILLON LIMITED-A SHARMA", "Quillon", "other"),
        ("PURCHASE WITH CASH BACK $ 20.00 AUTHORIZED ON 03/04 KROGER #4", "Kroger", "groceries"),
        ("000123 456", "", "other"),
    ],
)
def test_a_description_gives_a_merchant_and_a_category(text, merchant, category):
    assert meaning(text)[:3] == (merchant, Kind.EXPENSE, category)


def test_short_numbers_stay_apart_in_descriptions_of_one_shape():
    assert without_numbers(["99 RANCH 1234", "88 RANCH 5678"]) == ["99 RANCH   ", "88 RANCH   "]


@pytest.mark.parametrize(
    ("text", "amount", "card", "kind"),
    [
        ("CHASE CREDIT CRD AUTOPAY PPD ID: 4760039224", -100, False, Kind.TRANSFER),
        ("AMEX EPAYMENT ACH PMT", -100, False, Kind.TRANSFER),
        ("PAYMENT TO VISA 4421", -100, False, Kind.TRANSFER),
        ("Kreditkartenabrechnung 03/26", -100, False, Kind.TRANSFER),
        ("Online Transfer to SAV ...1234", -100, False, Kind.TRANSFER),
        ("TRANSFER FROM SAVINGS", 100, False, Kind.TRANSFER),
        ("AUTOMATIC PAYMENT - THANK YOU", 100, True, Kind.TRANSFER),
        ("Deposit from 360 Performance Savings XXXXXXX9876", 100, False, Kind.TRANSFER),
        ("Exchanged to USD", -100, False, Kind.TRANSFER),
        ("Converted 100.00 EUR to 108.00 USD", -100, False, Kind.TRANSFER),
        ("Top-Up by *1234", 100, False, Kind.TRANSFER),
        ("Overføring Mellom Egne Konti", -100, False, Kind.TRANSFER),
        ("ATM WITHDRAWAL 004512", -100, False, Kind.TRANSFER),
        ("VODAFONE TOP UP", -10, False, Kind.EXPENSE),
        ("VISA DEBIT PAYMENT QUILLON", -100, False, Kind.EXPENSE),
        ("CAPITAL ONE AUTO FINANCE PMT", -100, False, Kind.EXPENSE),
        ("CREDIT CARD PAYMENT FEE", -5, False, Kind.EXPENSE),
        ("TRANSFER TO JOHN SMITH", -100, False, Kind.EXPENSE),
        ("QUILLON", 20, True, Kind.REFUND),
        ("AMZN Mktp US", 20, False, Kind.REFUND),
        ("REFUND QUILLON", 20, False, Kind.REFUND),
        ("TESCO STORES", 1800, False, Kind.INCOME),
        ("AMAZON.COM SERVICES PAYROLL", 200, False, Kind.INCOME),
        ("IRS TREAS 310 TAX REFUND", 200, False, Kind.INCOME),
        ("Zelle payment from Maria Lopez", 20, False, Kind.INCOME),
        ("CASHBACK REWARD", 20, True, Kind.INCOME),
    ],
)
def test_kinds(text, amount, card, kind):
    assert meaning(text, amount, card=card).kind is kind


@pytest.mark.parametrize(
    ("cell", "category"),
    [
        ("Food & Drink", "dining"),
        ("Everyday: Groceries", "groceries"),
        ("Scuba Club", "scuba club"),
        ("Merchandise & Supplies-Groceries", "groceries"),
        ("Quoits-Quoits", "quoits"),
        ("Non-Food", "non-food"),
        ("Food", "groceries"),
        ("Card Purchase", "shopping"),
        ("Uncategorized", "shopping"),
    ],
)
def test_the_files_category_comes_before_the_lexicons(cell, category):
    assert meaning("AMAZON.COM", category=cell).category == category


def test_a_rule_comes_before_the_files_category():
    rule = {"costco": Term(Field.MERCHANT, "Costco", ("Costco",), "home")}
    assert meaning("COSTCO WHSE #0123", category="Shopping", aliases=rule).category == "home"


async def test_a_rule_that_the_chat_was_told_files_a_statements_rows(chat):
    await chat.say("remember that Costco is always pets")
    await chat.say("remember that Uber is always travel")
    await chat.bank(
        "2026-03-13,COSTCO WHSE #01,-80", "2026-03-13,UBER *EATS,-9", "2026-03-14,UBER,-7"
    )
    assert await chat.ledger("category") == ["pets", "dining", "travel"]


async def test_a_rule_about_a_word_files_the_rows_that_mention_it(chat):
    await chat.say("remember that parking is always travel")
    await chat.bank("2026-03-13,QUILLON PARKING 123,-8")
    assert await chat.ledger("category") == ["travel"]


async def test_history_comes_before_the_files_category(chat):
    await chat.say("30 at Costco")
    await chat.say("move it to pets")
    await chat.bank(
        "2026-02-20,COSTCO WHSE #01,-80.00,Shopping", header="Date,Text,Amount,Category"
    )
    assert await chat.ledger("merchant", "category") == [("Costco", "pets")] * 2


async def test_a_purchase_and_its_payoff_count_once_and_the_card_has_a_name(chat):
    card = bank_file("2026-03-02,SAFEWAY 123,-100.00", "2026-03-14,PAYMENT THANK YOU,100.00")
    await chat.send(card, "visa-march.csv")
    await chat.bank("2026-03-13,VISA PAYMENT,-100.00", "2026-03-15,NETFLIX.COM,-9.00")
    assert await chat.spent() == {"USD": "109.00"}
    assert await chat.spent("how much did I spend on my Visa this month?") == {"USD": "100.00"}


async def test_unknown_merchants_are_offered_biggest_first_and_then_known(chat):
    reply = await chat.bank(
        "2026-03-02,VEXLO 1234,-5.00",
        "2026-03-13,QUILLON 123,-40.00",
        "2026-03-14,QUILLON 456,-2.00",
    )
    assert reply.kind == "imported"
    assert "Quillon ($42.00 in 2 purchases)" in reply.text
    assert "Vexlo" in (await chat.press("Dining")).text
    assert not (await chat.press("Skip")).buttons
    await chat.bank("2026-03-16,QUILLON 789,-8.00")
    assert await chat.spent("dining this month") == {"USD": "50.00"}


async def test_an_answer_about_a_category_says_when_much_is_unsorted(chat):
    await chat.bank("2026-03-13,QUILLON,-40.00", "2026-03-14,SAFEWAY,-60.00")
    assert "unsorted" not in (await chat.say("how much did I spend this month?")).note
    assert "$40.00 in this period is still unsorted" in (await chat.say("groceries")).note
    await chat.press("Sort the unsorted")
    await chat.press("Groceries")
    assert "unsorted" not in (await chat.say("groceries this month")).note


def test_a_category_that_spans_several_leaves_the_choice_to_the_merchant():
    assert meaning("STARBUCKS 123", category="Food").category == "coffee"


async def test_a_processor_gives_way_to_the_shop_that_the_description_names(chat):
    row = "2026-03-13,PayPal Europe,PP.1234.PP Ihr Einkauf bei Spotify AB,-10.99"
    await chat.bank(row, header="Date,Payee,Description,Amount")
    assert await chat.ledger("merchant") == ["Spotify"]


async def test_a_payee_is_an_account_only_if_that_account_has_the_other_side(chat):
    await chat.bank(
        "2026-03-13,Main,Rainy Day,-100.00",
        "2026-03-13,Rainy Day,Main,100.00",
        "2026-03-14,Target,Target,-30.00",
        "2026-03-15,Main,Target,-20.00",
        header="Date,Account,Payee,Amount",
    )
    assert await chat.ledger("kind") == ["transfer", "transfer", "expense", "expense"]


async def test_a_hold_and_its_payment_count_once(chat):
    await chat.bank(
        "2026-03-13,Etsy,General Authorization,-40.00",
        "2026-03-14,Etsy,Express Checkout Payment,-40.00",
        header="Date,Name,Type,Amount",
    )
    assert await chat.spent() == {"USD": "40.00"}


async def test_a_column_of_types_is_no_part_of_the_description(chat):
    await chat.bank(
        "DEBIT,2026-03-13,SAFEWAY 1,-40.00",
        "CHECK,2026-03-14,CHECK 1042,-90.00",
        "CREDIT,2026-03-15,ACME PAYROLL,90.00",
        header="Details,Date,Description,Amount",
    )
    assert await chat.ledger("original") == ["SAFEWAY 1", "CHECK 1042", "ACME PAYROLL"]


async def test_a_number_beside_every_payee_is_the_files_own_account(chat):
    rows = [f"2026-03-13,{shop},NL20INGB0001234567,-4.00" for shop in ("Jumbo", "HEMA")]
    await chat.bank(*rows, header="Date,Name,Account,Amount")
    assert await chat.ledger("account") == ["Account 4567"] * 2


async def test_a_fee_is_spent_too_if_the_amount_is_said_to_leave_it_out(chat):
    await chat.bank(
        "2026-03-13,OUT,Lawson,0.05,9.26",
        "2026-03-14,IN,Acme,1.00,900.00",
        header="Date,Direction,Name,Fee,Amount (after fees)",
    )
    assert await chat.ledger("amount") == ["9.31", "900.00"]


async def test_one_transfer_to_savings_does_not_make_every_transfer_ones_own(chat):
    await chat.bank("2026-03-13,ONLINE TRANSFER 1234 TO SAVINGS,-100.00")
    await chat.bank("2026-03-14,ONLINE TRANSFER 5678 TO JOHN SMITH,-40.00")
    assert await chat.ledger("kind") == ["transfer", "expense"]
