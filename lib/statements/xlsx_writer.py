"""Outlay's own export format, as a workbook."""

import io
from collections.abc import Iterable

from lib.statements.native import COLUMNS, as_record, guard_text_cell
from lib.statements.statement import StatementError
from lib.values.money import decimals
from lib.values.transactions import Transaction

_FIRST_SPREADSHEET_YEAR = 1901
_WIDTHS = (11, 9, 12, 9, 26, 15, 30, 15, 16, 12, 40, 14, 26)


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
                elif text and sheet.write_string(row, column, guard_text_cell(text)):
                    raise StatementError(f"Row {row} doesn't fit in a workbook. Export as CSV.")
    return output.getvalue()
