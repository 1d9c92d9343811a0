"""A workbook's cells as text, by calamine. It is native code, so this runs in a child process."""

import io
from datetime import date
from decimal import Decimal

from lib.statements.statement import StatementError
from lib.statements.table import MAX_CELLS, Grid, check_size, within_limit

MAX_SHEETS = 100
MAX_CHARACTERS = 50_000_000  # many cells can share one stored string
DAMAGED = "The workbook is damaged. Download it again, or export it as CSV."
TOO_LARGE = "The workbook is too large for me to read. Export it as CSV, or a shorter period."


def visible_sheets(content: bytes) -> dict[str, Grid]:
    """Those that have cells, by name."""
    try:
        return _grids(content)
    except (StatementError, MemoryError):
        raise
    except BaseException as error:  # noqa: BLE001 - a panic in its Rust code is no `Exception`
        past_its_own_limit = "limit exceeded" in str(error)
        raise StatementError(TOO_LARGE if past_its_own_limit else DAMAGED) from None


def _grids(content: bytes) -> dict[str, Grid]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    names = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
    _check_count(len(names), MAX_SHEETS, "sheets")
    grids, cells, characters = {}, 0, 0
    for name in names:
        sheet = book.get_sheet_by_name(name)
        if sheet.end is None:
            continue
        height, width = (last + 1 for last in sheet.end)
        check_size(height, width)
        cells += height * width
        _check_count(cells, MAX_CELLS, "cells")
        values = sheet.to_python(skip_empty_area=False)
        rows = within_limit(tuple(map(_text, row)) for row in values)
        characters += sum(sum(map(len, row)) for row in rows)
        _check_count(characters, MAX_CHARACTERS, "characters")
        grids[name] = Grid(range(1, len(rows) + 1), rows)
    return grids


def _check_count(count: int, most: int, things: str) -> None:
    if count > most:
        raise StatementError(f"The workbook has more than {most:,} {things}.")


def _text(cell: object) -> str:
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    if isinstance(cell, float):
        number = f"{Decimal(f'{cell:.15g}'):f}"
        # A fourth decimal keeps 1.234 from being taken for thousands.
        return f"{number}0" if number[-4:-3] == "." else number
    return str(cell)
