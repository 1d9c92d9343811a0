import io
import random
import zipfile
from contextlib import suppress
from datetime import date, datetime

import pytest
import xlsxwriter

from lib.statements.native import write_csv
from lib.statements.statement import MAX_ROWS, StatementError
from lib.values.limits import MAX_FILE_BYTES
from lib.values.transactions import Kind
from tests.lib.statements.support import SAMPLES, days, flows, read, sample


def workbook(*sheets):
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"default_date_format": "d/m/yy"}) as book:
        for rows in sheets:
            sheet = book.add_worksheet()
            for corner, row in rows.items():
                sheet.write_row(corner, row)
    return output.getvalue()


def archive(parts):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return output.getvalue()


WORKBOOKS = SAMPLES.parent / "workbooks"
SHEET = {
    "B3": ["Date", "Description", "Amount"],
    "B4": [datetime.fromisoformat("2025-03-04T23:59"), "Tea", -(0.1 + 0.2)],
    "B5": [date(2025, 3, 5), "Fuel", -1.125],
    "B6": ["14/03/2025", "Rent", "-1.250,00"],
}


@pytest.mark.parametrize(
    ("name", "currency", "account"),
    [
        ("checking.csv", "USD", ""),
        ("giro.csv", "EUR", ""),
        ("checking.ofx", "CAD", "Checking 9911"),
        ("checking.qif", "USD", "Everyday"),
        ("giro.sta", "EUR", "Account 9911"),
    ],
)
def test_the_same_month_in_each_format(name, currency, account):
    statement = read(sample(name))
    assert flows(statement) == "-4.50 -1250.00 2100.00 -61.07"
    assert days(statement.transactions) == "2025-03-03 2025-03-05 2025-03-14 2025-03-21"
    assert {(t.money.currency, t.account) for t in statement.transactions} == {(currency, account)}
    first = statement.transactions[0]
    assert "Café Zoë" in (first.merchant, first.original)


def test_ofx_text_is_unescaped():
    rows = read(sample("checking.ofx")).transactions
    assert (rows[1].original, rows[1].note) == ("Harbour & Homes", "March")
    assert rows[3].original == "Grocer <2>"


def test_camt_splits_a_batch_and_skips_what_is_pending():
    statement = read(sample("giro.xml"))
    assert flows(statement) == "-4.50 -1250.00 2100.00"
    assert days(statement.transactions) == "2025-03-05 2025-03-05 2025-03-14"
    assert [each.original for each in statement.transactions] == [
        "Café Zoë",
        "Rent for March",
        "Acme",
    ]
    assert statement.skipped == 1


def test_qif_splits_and_transfers():
    statement = read("!Type:CCard\nD3/14/25\nT-30\nPMarket\nSFood\n$-20\nS[Cash]\nEback\n$-10\n^")
    food, cash = statement.transactions
    assert (food.category, str(food.money), statement.card) == ("Food", "$20.00", True)
    assert (cash.kind, cash.note) == (Kind.TRANSFER, "back")


@pytest.mark.parametrize(
    ("name", "good", "bad", "line"),
    [
        ("checking.ofx", b"20250314", b"20251414", 11),
        ("checking.qif", b"T2,100.00", b"Tlots", 20),
        ("giro.sta", b"C2100,00", b"C2.100,00", 10),
        ("giro.sta", b"250314C", b"251414C", 10),
        ("giro.xml", b"CRDT", b"", 10),
    ],
)
def test_a_bad_entry_costs_only_itself(name, good, bad, line):
    statement = read(sample(name).replace(good, bad))
    assert [problem.line for problem in statement.problems] == [line]
    assert len(statement.transactions) == len(read(sample(name)).transactions) - 1


@pytest.mark.parametrize("path", sorted(WORKBOOKS.iterdir()), ids=lambda path: path.name)
def test_what_banks_call_a_spreadsheet(path):
    statement = read(path.read_bytes())
    assert flows(statement) == "-4.50 -1250.00"
    assert days(statement.transactions) == "2025-03-03 2025-03-14"
    assert [each.original for each in statement.transactions] == ["Café Zoë", "Harbour & Homes"]


def test_a_qif_class_is_a_tag_and_no_part_of_the_category():
    food, moved = read(
        "!Type:Bank\nD3/14/25\nT-3\nLFood/Work\n^\nD3/15/25\nT9\nL[A/C 2]/Home\n^"
    ).transactions
    assert (food.category, food.tags) == ("Food", ("work",))
    assert (moved.other_account, moved.inward) == ("A/C 2", True)


def test_a_workbooks_numbers_and_dates_need_no_guessing():
    statement = read(workbook({"A1": ["About this export"]}, SHEET), default_currency="KWD")
    assert flows(statement) == "-0.300 -1.125 -1250.000"
    assert days(statement.transactions) == "2025-03-04 2025-03-05 2025-03-14"
    assert [problem.line for problem in read(workbook(SHEET)).problems] == [5]


REFUSALS = {
    "empty": lambda: b" \n",
    "over 20 MB": lambda: b"x" * (MAX_FILE_BYTES + 1),
    "more than 250,000 rows": lambda: b"2025-03-14,-1\n" * (MAX_ROWS + 200),
    "200 columns": lambda: b"2025-03-14,-1" + b"," * 300,
    "too long": lambda: b"2025-03-14,-1," + b"x" * 200_000,
    "PDF is damaged": lambda: b"%PDF-1.7",
    "web page": lambda: b"<html><table></table></html>",
    "no row with both a full date": lambda: b"Dear customer,\nthank you.",
    "cut short": lambda: sample("checking.ofx")[:-80],
    "broken at line": lambda: sample("giro.xml")[:-80],
    "entities": lambda: b'<!DOCTYPE d [<!ENTITY a "b">]><BkToCstmrStmt>&a;</BkToCstmrStmt>',
    "damaged": lambda: workbook(SHEET)[:-80],
    "no XLSX": lambda: archive({"a.csv": "x"}),
    "unpacks to more": lambda: archive({"xl/workbook.xml": bytes(201 * 2**20)}),
    "too large": lambda: workbook(SHEET | {"XFD200000": ["far"]}),
    "Several sheets": lambda: workbook(SHEET, SHEET),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(StatementError, match=cause):
        read(REFUSALS[cause]())


def mutated(content, chance):
    content = bytearray(content)
    for _ in range(chance.randint(1, 6)):
        at, source = chance.randrange(len(content) + 1), chance.randrange(len(content) + 1)
        pieces = b"", chance.randbytes(1), content[source : source + 30], b"9" * 30
        punctuation = bytes([chance.choice(b"\n\"',;.-<>:/^0")])
        content[at : at + chance.choice((0, 1, 12))] = chance.choice((*pieces, punctuation))
    return bytes(content)


def mutated_workbook(content, chance):
    with zipfile.ZipFile(io.BytesIO(content)) as packed:
        parts = {name: packed.read(name) for name in packed.namelist()}
    name = chance.choice(["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/workbook.xml"])
    return archive(parts | {name: mutated(parts[name], chance)})


@pytest.mark.parametrize(
    ("content", "mutate"),
    [pytest.param(path.read_bytes(), mutated, id=path.name) for path in sorted(SAMPLES.iterdir())]
    + [pytest.param(workbook(SHEET), way, id=way.__name__) for way in (mutated, mutated_workbook)],
)
def test_a_damaged_file_is_read_or_refused(content, mutate):
    chance = random.Random(5)
    for _ in range(20 if content.startswith(b"PK") else 120):  # a workbook takes a child process
        with suppress(StatementError):
            rows = read(mutate(content, chance)).transactions
            assert write_csv(read(write_csv(rows)).transactions) == write_csv(rows)
