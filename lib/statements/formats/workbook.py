"""XLSX."""

import io
import re
import zipfile
import zlib
from datetime import date
from decimal import Decimal

from lib.statements.grid import find_table
from lib.statements.headings import HEAD_ROWS
from lib.statements.statement import MAX_ROWS, StatementError
from lib.statements.table import MAX_CELLS, Grid, Table, check_row_count, check_size, within_limit

MAX_INFLATED_BYTES = 200 * 2**20
_DAMAGED = "The workbook is damaged. Download it again, or export it as CSV."
_CELL = re.compile(rb"<(?:\w+:)?c(?=[\s>])")
_ROW = re.compile(rb"<(?:\w+:)?row(?=[\s>])")
_NUMBERED_ROW = re.compile(_ROW.pattern + rb"[^<>]*?\sr=.(\d{1,30})")
_UNPLACED_CELL = re.compile(_CELL.pattern + rb"(?![^<>]*?\sr=)")
_FILLED_CELL = re.compile(rb"""\sr=["']([A-Za-z]{1,30})(\d{1,30})[^<>]*+(?<!/)>""")


def recognises(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def read(content: bytes) -> Table:
    """The one sheet that holds transactions."""
    _check_archive(content)
    tables, refusals = {}, []
    for name, grid in _sheets(content).items():
        try:
            tables[name] = find_table(grid)
        except StatementError as refusal:
            refusals.append(refusal)
    if len(tables) > 1:
        raise StatementError(
            f"Several sheets have transactions ({', '.join(tables)}). Send each as its own file."
        )
    if not tables:
        raise refusals[0] if refusals else StatementError("The workbook is empty.")
    return tables.popitem()[1]


def _check_archive(content: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = archive.infolist()
            if sum(part.file_size for part in parts) > MAX_INFLATED_BYTES:
                limit = MAX_INFLATED_BYTES // 2**20
                raise StatementError(f"The archive unpacks to more than {limit} MB.")
            if "xl/workbook.xml" not in archive.namelist():
                raise StatementError(
                    "This archive is no XLSX workbook. Unpack it, or save it as XLSX or CSV."
                )
            cells = 0
            for part in parts:
                with archive.open(part) as stream:
                    cells += _extent(stream.read(part.file_size))
                if cells > MAX_CELLS:
                    raise StatementError(f"The workbook has more than {MAX_CELLS:,} cells.")
    except StatementError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise StatementError(_DAMAGED) from error


def _extent(xml: bytes) -> int:
    """calamine allocates the whole rectangle around a sheet's cells, and aborts if it can't."""
    if b"sheetData" not in xml:
        return 0
    rows, letters = 0, set()
    for cell in _FILLED_CELL.finditer(xml):
        letters.add(cell[1])
        rows = max(rows, int(cell[2]))
    columns = max(map(_column_number, letters), default=0)
    if _UNPLACED_CELL.search(xml):
        widths = [len(_CELL.findall(row)) for row in _ROW.split(xml, MAX_ROWS * 2)]
        numbered = (int(row[1]) for row in _NUMBERED_ROW.finditer(xml))
        rows, columns = max(len(widths) - 1, rows, *numbered), columns + max(widths)
    check_row_count(rows - HEAD_ROWS)
    check_size(rows, columns)
    return rows * columns


def _column_number(letters: bytes) -> int:
    return sum(26**place * (code - 64) for place, code in enumerate(letters.upper()[::-1]))


def _sheets(content: bytes) -> dict[str, Grid]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            sheets = {
                sheet.name: book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                for sheet in book.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible
            }
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in its Rust code is no `Exception`
        raise StatementError(_DAMAGED) from error
    return {
        name: Grid(range(1, len(rows) + 1), within_limit(tuple(map(_text, row)) for row in rows))
        for name, rows in sheets.items()
        if rows
    }


def _text(cell: object) -> str:
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    if isinstance(cell, float):
        number = f"{Decimal(f'{cell:.15g}'):f}"
        # A fourth decimal keeps 1.234 from being taken for thousands.
        return f"{number}0" if number[-4:-3] == "." else number
    return str(cell)
