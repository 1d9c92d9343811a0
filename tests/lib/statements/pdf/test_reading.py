from datetime import date
from decimal import Decimal

import pytest

from lib.statements.formats.pdf.pages import lines_in
from lib.statements.formats.pdf.papers import is_a_statement
from lib.statements.formats.pdf.readings import best_reading
from lib.statements.reading import read_statement
from lib.statements.statement import Doubt, StatementError
from lib.values.transactions import Kind
from tests.lib.statements.pdf.books import books
from tests.lib.statements.pdf.layouts import LAYOUTS, printed, statement
from tests.lib.statements.pdf.printing import paper
from tests.lib.statements.pdf.trial import DESIGNS, example, verdict

pytestmark = pytest.mark.usefixtures("no_child_process")

PERIOD = "1 March 2026 to 15 March 2026"
PAIR = "Date|Description|Debit|Credit|Balance"
ROWS = "2 Mar|CAFE|4.50", "3 Mar|SHELL|40.00", "9 Mar|PAYROLL||900.00"


def read(content, **more):
    return read_statement(content, "file.pdf", today=date(2026, 3, 18), **more)


def flows(found):
    return [
        (row.date, row.money.amount * (-1 if row.kind is Kind.EXPENSE else 1), row.original)
        for row in found.transactions
    ]


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_statement_of_several_pages_is_read_exactly(name):
    content, truth = statement(name, seed=2, count=50)
    found = read(content)
    assert truth.start.year < truth.end.year
    assert sorted(flows(found)) == sorted((row.day, row.amount, row.text) for row in truth.rows)
    assert not found.unproven
    assert {row.money.currency for row in found.transactions} == {LAYOUTS[name].currency}
    assert found.card == LAYOUTS[name].card
    first, *_, last = (each.money.amount for each in found.balances)
    assert (first, last) == (truth.opening, truth.closing)


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_missing_row_is_noticed_with_its_amount(name):
    layout = LAYOUTS[name]
    truth = books(3, layout.language, card=layout.card, count=12)
    reading = best_reading(lines_in(printed(layout, truth, leaving_out=truth.rows[5])))
    assert reading.check.difference == abs(truth.rows[5].amount)


@pytest.mark.parametrize(
    ("ending", "holds"),
    [
        (["|Total|44.50|900.00"], True),
        (["|Total|54.50|900.00"], False),
        (["|Total|44.50"], False),
        (["|Closing balance|||855.50"], False),
        ([], False),
    ],
)
def test_totals_prove_a_statement_with_no_balances(ending, holds):
    assert (
        best_reading(lines_in(paper("Statement", PERIOD, PAIR, *ROWS, *ending))).check.holds
        is holds
    )


def test_dates_that_may_be_either_way_round_are_asked_about():
    rows = (
        "01/02/2026|CAFE|4.50||95.50",
        "01/03/2026|CAFE|5.00||90.50",
        "01/04/2026|INN|1.00||89.50",
    )
    found = read_statement(paper("Statement", PAIR, *rows), "file.pdf")
    assert found.question.doubt is Doubt.DATE_ORDER


def test_a_year_is_never_guessed():
    with pytest.raises(StatementError, match="which year"):
        read(paper("Statement", PAIR, *ROWS, "|Total|44.50|900.00"))


@pytest.mark.parametrize("title", ["Guest folio", "Invoice 4711", "Loan agreement", "Receipt"])
def test_other_papers_with_dated_rows_and_balances_are_no_statements(title):
    rows = "2 Mar|Room|90.00||90.00", "3 Mar|Room|90.00||180.00", "4 Mar|Visa||180.00|0.00"
    assert not is_a_statement(best_reading(lines_in(paper(title, PERIOD, PAIR, *rows))))


def test_cheques_set_side_by_side_are_all_read():
    found = read(
        paper(
            "Statement",
            PERIOD,
            "Opening balance|100.00",
            "Closing balance|40.00",
            "Checks paid",
            "Number|Date|Amount|Number|Date|Amount",
            "101|Mar 2|10.00|103|Mar 9|30.00",
            "102|Mar 4|20.00",
            places=(50, 150, -270, 310, 400, -550),
        )
    )
    assert not found.unproven
    assert sorted(row[1:] for row in flows(found)) == [(-30, "103"), (-20, "102"), (-10, "101")]


def test_rows_with_no_year_may_run_for_months_after_the_only_date():
    rows = "2 Nov|CAFE|4.50||95.50", "3 Jan|CAFE|5.00||90.50", "20 Feb|INN|1.00||89.50"
    found = read(paper("Statement", "Statement starts 1 November 2025", PAIR, *rows))
    assert [str(day) for day, *_ in flows(found)] == ["2025-11-02", "2026-01-03", "2026-02-20"]


def test_a_row_that_was_not_read_is_noticed_with_no_closing_balance():
    rows = "2 Mar|CAFE|4.50||95.50", "3 Mar|CAFE|5.00||90.50", "4 Mar|INN|1.00||89.50"
    assert read(paper("Statement", PERIOD, PAIR, *rows, "5 Mar|FEE OF 2.00 CHARGED")).unproven


def test_pending_rows_are_left_out():
    pending = "Pending transactions", PAIR, "14 Mar|TAXI|9.00", "Posted", PAIR
    found = read(paper("Statement", PERIOD, *pending, *ROWS, "|Total|44.50|900.00"))
    assert [text for *_, text in flows(found)] == ["CAFE", "SHELL", "PAYROLL"]
    assert not found.unproven


@pytest.mark.parametrize(("currency", "amount"), [("IDR", "-12500"), ("KWD", "-12.5")])
def test_three_digits_after_a_point_go_by_the_currency(currency, amount):
    rows = "2 Mar|A|12.500||87.500", "3 Mar|B|5.000||82.500", "4 Mar|C|1.000||81.500"
    found = read(paper("Statement", PERIOD, f"Currency: {currency}", PAIR, *rows))
    if found.question:
        assert Decimal(amount) in [-each.samples[0].money.amount for each in found.question.choices]
    else:
        assert flows(found)[0][1] == Decimal(amount)


def test_a_rising_balance_is_not_taken_for_income_unasked():
    rows = "1 Mar|Opening balance|||10.00", "2 Mar|A|4.00||14.00", "3 Mar|B|5.00||19.00"
    found = read(paper("Statement", PERIOD, "Date|Description|Amount||Balance", *rows))
    assert found.question.doubt is Doubt.SIGN


@pytest.mark.parametrize("seed", [102, 104, 109, 112, 114])
def test_statements_with_embedded_fonts_drawn_in_any_order(seed):
    name = list(DESIGNS)[seed % 100]
    assert verdict(*example(name, seed), DESIGNS[name].currency) == "exact"


@pytest.mark.parametrize(
    "top",
    [
        ("Grand Hotel", "Room 204"),
        ("City Power", "Billing statement"),
        ("Northern", "The borrower"),
    ],
)
def test_a_bill_that_does_not_call_itself_one_is_no_statement(top):
    rows = "2 Mar|Room|90.00||90.00", "3 Mar|Room|90.00||180.00", "4 Mar|Visa||180.00|0.00"
    assert not is_a_statement(best_reading(lines_in(paper(*top, PERIOD, PAIR, *rows))))


def test_a_shop_may_be_called_like_a_balance_or_a_total():
    rows = "2 Mar|CAFE|4.50||95.50", "3 Mar|NEW BALANCE|5.00||90.50", "4 Mar|TOTAL 4411|1.00||89.50"
    found = best_reading(lines_in(paper("Statement", PERIOD, PAIR, *rows)))
    assert found.check.holds
    assert len(found.entries) == 3
