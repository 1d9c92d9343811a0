import csv
import io
from datetime import date

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from lib.statements.native import write_csv
from lib.statements.statement import StatementError
from lib.statements.xlsx_writer import write_xlsx
from lib.values.money import Money
from lib.values.transactions import Kind, Transaction
from tests.lib.statements.support import read, sample

pytestmark = pytest.mark.usefixtures("no_child_process")

TRICKY = [*"'=+-@\"\t\r\n,; \0\ufeff", "_x000D_", "<r>", "</r>", "1.234", "\x1b$B"]
TEXT = st.text(max_size=200) | st.lists(st.sampled_from(TRICKY), max_size=25).map("".join)
TRANSACTIONS = st.builds(
    Transaction,
    date=st.dates(),
    kind=st.sampled_from(Kind),
    money=st.builds(Money, st.integers(0, 10**10 - 1), st.sampled_from(["USD", "JPY", "KWD"])),
    tags=st.lists(st.text("ab=é'-", min_size=1), max_size=3).map(tuple),
    **dict.fromkeys(["merchant", "category", "note", "account", "payer", "original"], TEXT),
)


def noted(note):
    return Transaction(date(2025, 3, 14), Kind.EXPENSE, Money(1250, "KWD"), note=note)


@pytest.mark.parametrize("write", [write_csv, write_xlsx])
@settings(derandomize=True, deadline=None, max_examples=100)
@given(rows=st.lists(TRANSACTIONS, max_size=4))
@example(rows=[noted("<r>a & b</r>"), noted("'=1"), noted(" \r\n"), noted("_x000D_\ufffe")])
@example(rows=[noted("a;'=1"), noted("a;=1"), noted("\n=1"), noted("\t'\t=1")])
def test_export_then_import_is_the_identity(write, rows):
    statement = read(write(rows))
    assert (statement.native, statement.problems) == (True, ())
    assert list(statement.transactions) == rows


@pytest.mark.parametrize("note", ["=SUM(A1)", "+1", "-1", "@A1", " =1", "\t1"])
def test_a_formula_stays_text(note):
    [record] = csv.DictReader(io.StringIO(write_csv([noted(note)]).decode("utf-8-sig")))
    assert record["note"] == f"'{note}"


def test_a_workbook_has_real_dates_and_numbers_and_no_formulas():
    book = CalamineWorkbook.from_filelike(io.BytesIO(write_xlsx([noted("=SUM(A1)")])))
    row = book.get_sheet_by_index(0).to_python()[1]
    assert (row[0], row[2], row[6]) == (date(2025, 3, 14), 1.25, "=SUM(A1)")


def test_text_too_long_for_a_workbook_is_not_cut():
    with pytest.raises(StatementError, match="Export as CSV"):
        write_xlsx([noted("x" * 40_000)])


def test_an_export_saved_again_by_a_spreadsheet():
    saved = (
        "Date;Kind;Amount;Currency;Merchant;Category;Note;Tags;Account;Payer;Original\r\n"
        "03.03.25;expense;4,5;EUR;Café Zoë;coffee;'=SUM(A1);lisbon work;Visa;Robin;SQ *CAFE ZOE\r\n"
        "05.03.25;transfer;1.250,00;USD;;;;;;;\r\n"
        ";;;;;;;;;;\r\n"
        "14.03.25;income;2100;JPY;Acme;salary\r\n"
        "21.03.25;refund;61,075;KWD;Corner Grocer;groceries;eggs, cracked;;;;\r\n"
    )
    assert read(saved.encode("utf-16")) == read(sample("export.csv"))


def test_eight_columns_are_enough_and_bad_rows_are_reported():
    statement = read(
        "date,kind,amount,currency,merchant,category,note,tags\n"
        "2025-03-14,expense,4.00,USD,Opening balance,,,\n"
        "soon,expense,4.00,USD,,,,\n"
        "2025-03-14,gift,4.00,USD,,,,\n"
        "2025-03-14,expense,-4.00,USD,,,,\n"
        "2025-03-14,expense,4.00,ZZZ,,,,\n"
        "2025-03-14,expense,4.50,JPY,,,,\n"
    )
    assert [each.merchant for each in statement.transactions] == ["Opening balance"]
    assert [problem.line for problem in statement.problems] == [3, 4, 5, 6, 7]


@pytest.mark.parametrize("note", ["x;=5+5;y", "x\t=5+5\ty", 'x;"=5+5";y', "x\n@A1", "x; -1"])
def test_no_separator_makes_a_formula_of_a_part_of_a_cell(note):
    text = write_csv([noted(note)]).decode("utf-8-sig")
    for separator in ";\t":
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        assert not [cell for row in rows for cell in row if cell.lstrip(' "')[:1] in list("=+-@")]
    assert ',"x' in text
    assert read(text).transactions[0].note == note


def test_an_export_without_ids_has_no_guards_within_cells():
    text = (
        "date,kind,amount,currency,merchant,category,note,tags\n2025-03-14,expense,4,USD,,,a;'=b,"
    )
    assert read(text).transactions[0].note == "a;'=b"
