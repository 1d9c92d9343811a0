"""A workbook's cells as text, by calamine. It is native code, so this runs in a child process."""

import io
from datetime import date
from decimal import Decimal

from lib.statements.statement import StatementError
from lib.statements.table import MAX_CELLS, Grid, check_size, within_limit
from lib.translation import tr, translatable

MAX_SHEETS = 100
MAX_CHARACTERS = 50_000_000  # many cells can share one stored string
_LOCKED = translatable("The workbook has a password. Save it without one, or as CSV.")
DAMAGED = translatable("The workbook is damaged. Download it again, or export it as CSV.")
TOO_LARGE = translatable(
    "The workbook is too large for me to read. Export it as CSV, or a shorter period."
)


def visible_sheets(content: bytes) -> dict[str, Grid]:
    """Those that have cells, by name."""
    try:
        return _grids(content)
    except (StatementError, MemoryError):
        raise
    except BaseException as error:  # noqa: BLE001 - a panic in its Rust code is no `Exception`
        past_its_own_limit = "limit exceeded" in str(error)
        cause = _LOCKED if "password" in str(error).lower() else DAMAGED
        raise StatementError(tr(TOO_LARGE if past_its_own_limit else cause)) from None


def _grids(content: bytes) -> dict[str, Grid]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    names = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
    _check_count(len(names), MAX_SHEETS, tr("The workbook has more than {most} sheets."))
    grids, cells, characters = {}, 0, 0
    for name in names:
        sheet = book.get_sheet_by_name(name)
        if sheet.end is None:
            continue
        height, width = (last + 1 for last in sheet.end)
        check_size(height, width)
        cells += height * width
        _check_count(cells, MAX_CELLS, tr("The workbook has more than {most} cells."))
        values = sheet.to_python(skip_empty_area=False)
        rows = within_limit(tuple(map(_text, row)) for row in values)
        characters += sum(sum(map(len, row)) for row in rows)
        _check_count(
            characters, MAX_CHARACTERS, tr("The workbook has more than {most} characters.")
        )
        grids[name] = Grid(range(1, len(rows) + 1), rows)
    return grids


def _check_count(count: int, most: int, refusal: str) -> None:
    if count > most:
        raise StatementError(refusal.format(most=f"{most:,}"))


def _text(cell: object) -> str:
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    if isinstance(cell, float):
        number = f"{Decimal(f'{cell:.15g}'):f}"
        # A fourth decimal keeps 1.234 from being taken for thousands.
        return f"{number}0" if number[-4:-3] == "." else number
    return str(cell)
