"""Outlay's own export format."""

import csv
import io
import re
from collections.abc import Iterable

from lib.statements.statement import StatementError
from lib.values.money import decimals
from lib.values.transactions import Transaction

COLUMNS = (
    "date", "kind", "amount", "currency", "merchant", "category", "note", "tags",
    "account", "payer", "original", "home", "id",
)  # fmt: skip
REQUIRED_COLUMNS = COLUMNS[:8]

# Text that already looks guarded is guarded again, so that unguarding is exact.
_FORMULA = re.compile(r"'*(?:\s*[=+\-@]|[\t\r])")
# A spreadsheet that splits on semicolons or tabs alone ignores quotes, and starts a cell there.
_INNER_START = r"(?<=[;\t\r\n])"
_INNER_FORMULA = r"""(?='*[ "]*[=+\-@])"""
_UNGUARDED_WITHIN = re.compile(f"{_INNER_START}{_INNER_FORMULA}")
_GUARDED_WITHIN = re.compile(f"{_INNER_START}'{_INNER_FORMULA}")
_OTHER_SEPARATOR = re.compile(r"[;\t]")
_FIRST_SPREADSHEET_YEAR = 1901
_WIDTHS = (11, 9, 12, 9, 26, 15, 30, 15, 16, 12, 40, 14, 26)


def guard(text: str) -> str:
    """The text with an apostrophe wherever a spreadsheet could see a formula start."""
    return _UNGUARDED_WITHIN.sub("'", _guard_start(text))


def _guard_start(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(cell: str) -> str:
    return unguard_start(_GUARDED_WITHIN.sub("", cell))


def unguard_start(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def as_record(transaction: Transaction) -> dict[str, str]:
    """The transaction's text under each of `COLUMNS`, unguarded."""
    home = transaction.stated or transaction.home
    cells = (
        transaction.date.isoformat(),
        transaction.kind.value,
        f"{transaction.money.amount:f}",
        transaction.money.currency,
        transaction.merchant,
        transaction.category,
        transaction.note,
        " ".join(transaction.tags),
        transaction.account,
        transaction.payer,
        transaction.original,
        f"{home.amount:f} {home.currency}" if home else "",
        transaction.identity,
    )
    return dict(zip(COLUMNS, cells, strict=True))


def write_csv(transactions: Iterable[Transaction]) -> bytes:
    output = io.StringIO()
    plain, quoting = csv.writer(output), csv.writer(output, quoting=csv.QUOTE_ALL)
    plain.writerow(COLUMNS)
    for each in transactions:
        cells = list(map(guard, as_record(each).values()))
        # Many spreadsheets split on commas, semicolons and tabs at once, except within quotes.
        (quoting if _OTHER_SEPARATOR.search("".join(cells)) else plain).writerow(cells)
    # Without the byte-order mark, Excel takes UTF-8 for the system's code page.
    return output.getvalue().encode("utf-8-sig")


def write_xlsx(transactions: Iterable[Transaction]) -> bytes:
    """The same columns, with dates and amounts that a spreadsheet can calculate with."""
    import xlsxwriter  # type: ignore[import-untyped]

    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"constant_memory": True}) as book:
        sheet = book.add_worksheet("Transactions")
        sheet.freeze_panes(1, 0)
        for column, width in enumerate(_WIDTHS):
            sheet.set_column(column, column, width)
        sheet.write_row(0, 0, COLUMNS, book.add_format({"bold": True}))
        day = book.add_format({"num_format": "yyyy-mm-dd"})
        numbers = {n: book.add_format({"num_format": f"{0:.{n}f}"}) for n in (0, 2, 3)}
        for row, each in enumerate(transactions, 1):
            for column, (name, text) in enumerate(as_record(each).items()):
                if name == "date" and each.date.year >= _FIRST_SPREADSHEET_YEAR:
                    sheet.write_datetime(row, column, each.date, day)
                elif name == "amount":
                    style = numbers[decimals(each.money.currency)]
                    sheet.write_number(row, column, each.money.amount, style)
                elif text and sheet.write_string(row, column, _as_text_cell(text)):
                    raise StatementError(f"Row {row} doesn't fit in a workbook. Export as CSV.")
    return output.getvalue()


def _as_text_cell(text: str) -> str:
    """A text cell is never a formula, so only what `unguard` would change needs a guard."""
    return _GUARDED_WITHIN.sub("''", _guard_start(text) if text.startswith("'") else text)
