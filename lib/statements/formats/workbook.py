"""XLSX."""

import io
import zipfile

from lib.heavy_work.confined import Limits, in_child
from lib.statements.grid import find_table
from lib.statements.sheets import DAMAGED, TOO_LARGE, visible_sheets
from lib.statements.statement import StatementError
from lib.statements.table import Table

MAX_INFLATED_BYTES = 200 * 2**20
_LIMITS = Limits(megabytes=1500, seconds=60, result_megabytes=100)


def recognises(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def read(content: bytes) -> Table:
    """The one sheet that holds transactions."""
    _check_archive(content)
    sheets = in_child(_LIMITS, StatementError(TOO_LARGE), visible_sheets, content)
    tables, refusals = {}, []
    for name, grid in sheets.items():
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
    """By its directory alone: nothing is unpacked."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = archive.infolist()
    except (zipfile.BadZipFile, EOFError, OSError, RuntimeError, ValueError) as error:
        raise StatementError(DAMAGED) from error
    if sum(part.file_size for part in parts) > MAX_INFLATED_BYTES:
        raise StatementError(f"The archive unpacks to more than {MAX_INFLATED_BYTES // 2**20} MB.")
    if not any(part.filename == "xl/workbook.xml" for part in parts):
        raise StatementError(
            "This archive is no XLSX workbook. Unpack it, or save it as XLSX or CSV."
        )
