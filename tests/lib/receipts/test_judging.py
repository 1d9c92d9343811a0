from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lib.language.vocabulary import Vocabulary
from lib.receipts.judging import receipt_in
from lib.receipts.layout import rows_of
from lib.values.money import Money
from lib.values.transactions import Kind, Usage
from tests.lib.receipts.samples import batches, hints_for, words_on

HEAD = "# Corner Shop; Receipt; "


def read(lines, chat="USD", **hints):
    """Lines are parted by semicolons."""
    words = words_on(lines.replace("; ", "\n"))
    return receipt_in(rows_of([words]), replace(hints_for(chat), **hints))


@pytest.mark.parametrize(
    ("lines", "total"),
    [
        ("T0TAI | 12.50; Cash | 20.00", "12.50"),
        ("T O T A L | 12.50", "12.50"),
        ("TOTAL | 12. 5O", "12.50"),
        ("TOTAL.........12.50", "12.50"),
        ("TOTAL ------ 12.50", "12.50"),
        ("TOTAL *12,50", "12.50"),
        ("TOTAL12.50", "12.50"),
        ("Total | 12,-", "12"),
        ("Total | .99", "0.99"),
        ("Total | 1 234,56", "1234.56"),
        ("Total | 1,23,456.00", "123456"),
        ("Total | Rs.450.00", "450"),
        ("Total | Rs. 450/-", "450"),
        ("Tea | 4.50; Cake | 8.00; Total | 1250", "12.50"),
        ("Tea | 4.50; Cake | 8.00; Total | 12 50", "12.50"),
        ("Tea | 4.50; Cake | 8.50; Total | 13", "13"),
        ("Total (3 items) | 12.50; Total items | 3", "12.50"),
        ("Total | 3 | 12.50", "12.50"),
        ("Total incl. VAT 20% | 12.00; Total excl. VAT | 10.00; Total VAT | 2.00", "12"),
        ("Total 12.50 | Cash 20.00 | Change 7.50", "12.50"),
        ("Subtotal | Tax | Total; 10.00 | 0.80 | 10.80", "10.80"),
        ("Total; 12.50; Cash; 20.00", "12.50"),
        ("Total | 12.50; Amount paid | 20.00; Change | 7.50", "12.50"),
        ("Total | 12.50; Amount paid | 20.00; Balance | 7.50", "12.50"),
        ("Total | 12.50; Cash | 20.00; Balance | 7.50", "12.50"),
        ("Total | 50.00; Coupon | -5.00; Total | 45.00", "45"),
        ("Total | 50.00; You saved | 5.00; Visa | 50.00", "50"),
        ("Total | 50.00; Visa | 20.00; Mastercard | 30.00", "50"),
        ("Total | 50.00; Tip | 9.00; Visa | 59.00", "59"),
        ("Total | 50.00; Suggested tip | 9.00", "50"),
        ("Total | 50.00; Suggested gratuity; Tip 9.00 | Total 59.00", "50"),
        ("Total | 50.00; Tip | Amount | Total; 18% | 9.00 | 59.00; 20% | 10.00 | 60.00", "50"),
        ("Total | 50.00; Tip ________; Total ________", "50"),
        ("Subtotal | 10.00; Tax | 0.80; Cash | 20.00; Change | 9.20", "10.80"),
        ("Food | 30.00; Total | 30.00; Wine | 20.00; Total | 20.00; Grand total | 50.00", "50"),
        ("Total | 500.00; Deposit paid | 100.00; Amount due | 400.00", "500"),
        ("Total | 4.50; Your balance | 95.50", "4.50"),
        ("Total | 4.50; Card 4412; Balance | 95.50", "4.50"),
    ],
)
def test_the_total(lines, total):
    receipt = read(HEAD + lines)
    assert (receipt.total, receipt.is_refund) == (Decimal(total), False)


@pytest.mark.parametrize(
    ("lines", "total", "rivals"),
    [
        ("Subtotal | 10.00; Tax | 0.80; Total | 10.80; Visa | 10.80", "10.80", []),
        ("Subtotal | 10.00; Tax | 0.80; Total | 18.80; Visa | 10.80", "10.80", ["18.80"]),
        ("Total | 18.80; Cash | 20.00; Change | 9.20", "18.80", ["10.80"]),
        ("Total | 50.00; Tip | 9.00", "59", ["50"]),
    ],
)
def test_sums_repair_a_misread_total_and_doubt_gives_rivals(lines, total, rivals):
    receipt = read(HEAD + lines)
    assert (receipt.total, *receipt.other_totals) == tuple(map(Decimal, (total, *rivals)))


@pytest.mark.parametrize(
    ("lines", "chat", "currency"),
    [
        ("Total | 12.50", "EUR", None),
        ("Total | $12.50", "NZD", "NZD"),
        ("Total | $12.50", "EUR", "USD"),
        ("Total | US$12.50", "CAD", "USD"),
        ("Total | $12.50; All prices in AUD", "USD", "AUD"),
        ("Buffalo, NY 14201; Total | $12.50", "CAD", "USD"),
        ("Total | 120,00 kr", "NOK", "NOK"),
        ("Total | R 120.00", "USD", "ZAR"),
        ("CUP | 2.50; PEN | 1.00 R; Total | 3.50; TRY OUR APP", "USD", None),
        ("Total | 3.50; Win a trip to Paris worth €500", "USD", None),
    ],
)
def test_the_currency(lines, chat, currency):
    assert read(HEAD + lines, chat).currency == currency


@pytest.mark.parametrize(
    ("lines", "chat", "day"),
    [
        ("01/02/2026", "USD", date(2026, 1, 2)),
        ("01/02/2026", "GBP", date(2026, 2, 1)),
        ("01/02/2026; Tea | £1.00", "USD", date(2026, 2, 1)),
        ("01.02.26", "USD", date(2026, 2, 1)),
        ("11/03/2026", "USD", date(2026, 3, 11)),  # November is still to come
        ("26/03/09 12:00", "JPY", date(2026, 3, 9)),
        ("03/04/202617:42", "USD", date(2026, 3, 4)),
        ("17:4203/04/26", "USD", date(2026, 3, 4)),
        ("Mar04'26 07:15PM", "USD", date(2026, 3, 4)),
        ("Dec 30 at 9:15 PM", "USD", date(2025, 12, 30)),
        ("Return by 03/01/2026; 02/01/2026", "USD", date(2026, 2, 1)),
        ("Due date | Date; 03/01/2026 | 02/01/2026", "USD", date(2026, 2, 1)),
        ("Date 02/01/2026; Paid on 02/09/2026", "USD", date(2026, 2, 9)),
        ("2 Mars bars | 1.00; Tel 01.42.03.11.25", "EUR", None),
        ("12/31/2026", "USD", None),
    ],
)
def test_the_date(lines, chat, day):
    assert read(f"{HEAD}{lines}; Total | 1.00; Card | 1.00", chat).date == day


@pytest.mark.parametrize(
    ("lines", "merchant"),
    [
        ("# CAFE ROMA", "Cafe Roma"),
        ("^ TAX INVOICE; ^ Acme Widgets Pty Ltd", "Acme Widgets"),
        ("^ Fresh every day; # Millers", "Millers"),
        ("^ STARBUCKS Store #10223", "Starbucks"),
        ("^ Millers; Thank you for shopping with us", "Millers"),
        ("Bill to; Sam Rivera; Acme Widgets", "Acme Widgets"),
        ("Receipt from Acme Widgets", "Acme Widgets"),
        ("^ 12 High Street", ""),
    ],
)
def test_the_merchant(lines, merchant):
    assert read(f"{lines}; Total | 1.00; Card | 1.00").merchant == merchant


def test_a_merchant_is_spelt_as_the_chat_spells_it():
    usage = Usage(Kind.EXPENSE, "McKinnon's", "", "", "", "", "", "", rows=1, last_id=1)
    receipt = read("# MCKINNONS; Total | 1.00; Card | 1.00", vocabulary=Vocabulary([usage], {}))
    assert receipt.merchant == "McKinnon's"


@pytest.mark.parametrize(
    ("lines", "is_refund"),
    [
        ("*** REFUND ***; Total | 12.50", True),
        ("Total | 12.50-", True),
        ("Total | (12.50)", True),
        ("Total refund | 12.50", True),
        ("Total | 12.50; Refund policy: 30 days", False),
        ("Total | 12.50; No refund", False),
        ("Total | 12.50; Refund | 0.00", False),
        ("Total | 12.50; Visa | -12.50", False),
        ("Total - $12.50", False),
    ],
)
def test_a_refund_is_marked(lines, is_refund):
    receipt = read(HEAD + lines)
    assert (receipt.total, receipt.is_refund) == (Decimal("12.50"), is_refund)


@pytest.mark.parametrize(
    "lines",
    [
        "Total | 12.50",
        HEAD + "Tea | 4.50; Coupon | -4.50; Total | 0.00",
        HEAD + "Total | 99999999999999.00",
        HEAD + "Total | 12.50; Visa | 12.50; ^ DECLINED",
    ],
)
def test_nothing_is_offered_where_nothing_shows_a_payment(lines):
    assert read(lines) is None


def test_a_long_report_is_no_receipt():
    assert read(HEAD + "Tea | 1.00; " * 400 + "Total | 400.00").total == 400
    assert read(HEAD + "Tea | 1.00; " * 600 + "Total | 600.00") is None


LINES = sorted({line for sample in batches()["first"] for line in sample.text.splitlines()})


@given(st.lists(st.sampled_from(LINES) | st.text("019.,-$:/% a|", min_size=1), max_size=25))
def test_any_total_and_rival_is_an_amount_that_a_ledger_can_keep(lines):
    if receipt := read("; ".join([HEAD, *lines, "Total | 5.00"])):
        for total in (receipt.total, *receipt.other_totals):
            assert Money.of(total, receipt.currency or "USD").minor > 0
