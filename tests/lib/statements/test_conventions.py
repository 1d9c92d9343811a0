"""Spellings of dates and amounts, and what is asked when a file leaves them open."""

from datetime import date

import pytest

from lib.statements.statement import Doubt
from tests.lib.statements.support import amounts, days, flows, read


def table(*rows, heading="Date\tDescription\tAmount"):
    return "\n".join([heading, *("\t".join(row) for row in rows)])


def dated(dates, **options):
    return table(*((day, "Tea", "-4.00") for day in dates.split()), **options)


def priced(*cells):
    return table(*(("2025-03-14", "Tea", cell) for cell in cells))


@pytest.mark.parametrize(
    "cell",
    [
        "-1,234.50", "-1.234,5", "−1 234,50", "-1\u202f234,50 €", "-1'234.50", "(1,234.50)",
        "1234.50-", "-$1,234.50", "$-1,234.50", "($1,234.50)", "1,234.50 DR", "EUR -1234,50",
        "-Rs.1,234.50", "-1234.5000000000002", "1.234,50 S", "-1.2345E+03", "－１，２３４.５０",
    ],
)  # fmt: skip
def test_amount_spellings(cell):
    assert flows(read(priced(cell))) == "-1234.50"


@pytest.mark.parametrize("cell", ["-1,23,4.5", "-1.2.3", "--4", "-4k", "4-5", "-1e5", "NaN", "-4%"])
def test_a_malformed_amount_is_never_guessed_at(cell):
    statement = read(priced("-1.00", "-2.00", cell))
    assert [problem.line for problem in statement.problems] == [4]


@pytest.mark.parametrize(
    "cell",
    [
        "14/03/2025", "3/14/25", "14.3.25", "2025/03/14", "2025. 03. 14.", "20250314", "14032025",
        "14-Mar-25", "14MAR2025", "March 14th, 2025", "Fri, 14 Mar 2025", "14. März 2025",
        "14 de marzo de 2025", "14 mrt. 2025", "14 marca 2025", "14 марта 2025 г.", "45730",
        "2025-03-14T23:59:59-11:00", "03/14/2025 11:59 PM", "14.03.2025 00.01", "25-03-14 10:00",
        "20250314233000[-8:PST]",
    ],
)  # fmt: skip
def test_date_spellings(cell):
    statement = read(table((cell, "Tea", "-4.00")))
    rows = statement.question.choices[-1].samples if statement.question else statement.transactions
    assert days(rows) == "2025-03-14"
    assert bool(statement.question) == cell.startswith("25-")


@pytest.mark.parametrize(
    ("text", "options", "first"),
    [
        (dated("03/04/2025 13/04/2025"), {}, "2025-04-03"),
        (dated("03/04/2025 03/13/2025"), {}, "2025-03-04"),
        (dated("03.04.2025"), {}, "2025-04-03"),
        (dated("03/11/2025"), {"today": date(2025, 4, 1)}, "2025-03-11"),
        (dated("03/04/2025"), {"default_currency": "GBP"}, "2025-04-03"),
        (dated("03/04/2025", heading="Fecha\tConcepto\tImporte"), {}, "2025-04-03"),
        (dated("03/04/2025", heading="Date\tText\tAmount (USD)"), {}, "2025-03-04"),
        (dated("03/04/2025 03/09/2025 04/02/2025 05/01/2025"), {}, "2025-03-04"),
        (dated("02/04/2025 03/04/2025 07/04/2025 11/04/2025"), {}, "2025-04-02"),
        (dated("25-03-14 25-03-15 25-03-19"), {}, "2025-03-14"),
        ("Date,Posted,Amount\n03/04/2025,03/05/2025,-4.00", {}, "2025-03-04"),
    ],
)
def test_evidence_settles_the_date_order(text, options, first):
    assert days(read(text, **options).transactions[:1]) == first


@pytest.mark.parametrize(
    "dates", ["03/04/2025", "01/01/2025 01/02/2025 01/03/2025 01/04/2025", "13/04/2025 04/13/2025"]
)
def test_an_open_date_order_is_a_question(dates):
    statement = read(dated(dates))
    assert statement.question.doubt is Doubt.DATE_ORDER
    assert not statement.transactions


def test_one_impossible_date_does_not_change_the_order():
    statement = read(dated("14/02/25 15/02/25 31/02/25"))
    assert days(statement.transactions) == "2025-02-14 2025-02-15"
    assert [problem.line for problem in statement.problems] == [4]


def test_an_answer_holds_for_the_layout_unless_the_file_refutes_it():
    question = read(dated("03/03/2025 03/04/2025")).question
    shown = {choice.answer: days(choice.samples) for choice in question.choices}
    assert shown == {"day first": "2025-04-03", "month first": "2025-03-04"}
    answers = {question.key: "day first"}
    assert days(read(dated("05/06/2025"), answers=answers).transactions) == "2025-06-05"
    assert days(read(dated("05/16/2025"), answers=answers).transactions) == "2025-05-16"
    assert read(dated("05/06/2025", heading="Day\tText\tSum"), answers=answers).question


@pytest.mark.parametrize(
    ("cells", "currency", "expected"),
    [
        (["-1.250", "-4,50"], "EUR", "-1250.00 -4.50"),
        (["-1.250", "-4.50"], "EUR", "-1.25 -4.50"),
        (["-1.250", "-40"], "EUR", "-1250.00 -40.00"),
        (["-1,234"], "USD", "-1234.00"),
        (["-1,250"], "JPY", "-1250"),
        (["-1.250"], "KWD", "-1.250"),
        (["-1.2345"], "CLF", "-1.2345"),
        (["-1.250"], "UYI", "-1250"),
    ],
)
def test_evidence_settles_the_decimal_mark(cells, currency, expected):
    assert flows(read(priced(*cells), default_currency=currency)) == expected


def test_questions_come_one_at_a_time():
    text, answers, asked = table(("03/04/2025", "Sam", "1.250")), {}, []
    while question := (statement := read(text, answers=answers)).question:
        asked.append((question.doubt, [amounts(choice.samples) for choice in question.choices]))
        answers[question.key] = question.choices[0].answer
    assert asked == [
        (Doubt.DECIMAL_MARK, ["-1250.00", "-1.25"]),
        (Doubt.DATE_ORDER, ["-1250.00", "-1250.00"]),
        (Doubt.SIGN, ["-1250.00", "1250.00"]),
    ]
    assert flows(statement) == "-1250.00"


def signed(*rows):
    return table(*(("2025-03-14", *row.rsplit(" ", 1)) for row in rows))


@pytest.mark.parametrize(
    ("rows", "name", "expected"),
    [
        (["Tea 4", "Bus 2", "Payment received -6"], "a.csv", "-4.00 -2.00 6.00"),
        (["Salary 900", "Sam 20", "Tea -4"], "a.csv", "900.00 20.00 -4.00"),
        (["Tea 4", "Bus 2", "Shop refund 9"], "visa_march.csv", "-4.00 -2.00 9.00"),
        (["Tea 4", "Sam +20"], "a.csv", "-4.00 20.00"),
        (["Interest earned 4"], "a.csv", "4.00"),
    ],
)
def test_evidence_settles_the_sign(rows, name, expected):
    assert flows(read(signed(*rows), name)) == expected


@pytest.mark.parametrize("rows", [["Sam 4", "Kim 2"], ["Sam 4", "Kim 2", "Lee 3", "Ash -1"]])
def test_an_open_sign_is_a_question(rows):
    assert read(signed(*rows)).question.doubt is Doubt.SIGN


@pytest.mark.parametrize(
    ("heading", "chat", "currency"),
    [("Dato\tTekst\tBeløb", "SEK", "DKK"), ("Date\tText\tAmount", "NOK", "NOK")],
)
def test_kr_goes_by_the_headings_and_then_by_the_chat(heading, chat, currency):
    text = table(("2025-03-14", "Tea", "-4,00 kr"), heading=heading)
    assert read(text, default_currency=chat).transactions[0].money.currency == currency


def test_anyones_kr_is_a_question():
    question = read(priced("-4,00 kr")).question
    assert [choice.answer for choice in question.choices] == ["SEK", "NOK", "DKK", "ISK"]


def test_a_file_of_only_income_is_asked_about_each_time():
    text = table(("2025-03-14", "Sam", "4.00"), heading="Date\tText\tCredit")
    question = read(text).question
    assert question.doubt is Doubt.ONLY_INCOME
    answers = {question.key: question.choices[1].answer}
    assert flows(read(text, answers=answers)) == "-4.00"
    assert read(text, remembered=answers).question


@pytest.mark.parametrize("text", ["03/04/2025,Tea,-4.00", "!Type:Bank\nD03/04/2025\nT-4.00\n^"])
def test_a_file_that_could_be_any_banks_takes_no_other_files_date_order(text):
    assert read(text, remembered={read(text).question.key: "day first"}).question


def test_a_column_of_zeros_is_not_the_amount():
    text = table(("2025-03-14", "0.00", "-4.00"), heading="Date\tAmount\tPurchase amount")
    assert flows(read(text)) == "-4.00"


def test_an_unreadable_amount_is_not_replaced_by_its_fee():
    rows = ("2025-03-14", "-4.00", "0.50"), ("2025-03-15", "n/a", "0.50")
    statement = read(table(*rows, heading="Date\tAmount\tFee"))
    assert (amounts(statement.transactions), statement.problems[0].line) == ("-4.50", 3)
