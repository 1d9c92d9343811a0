"""XLSX, XLS and ODS."""

import io
import zipfile

from lib.heavy_work.confined import Limits, in_child
from lib.statements.grid import find_table
from lib.statements.sheets import DAMAGED, TOO_LARGE, visible_sheets
from lib.statements.statement import StatementError
from lib.statements.table import Table
from lib.translation import tr

MAX_INFLATED_BYTES = 200 * 2**20
_ARCHIVE, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MAIN_PARTS = ("xl/workbook.xml", "xl/workbook.bin", "content.xml")
_LIMITS = Limits(megabytes=1500, seconds=60, result_megabytes=100)


def recognises(content: bytes) -> bool:
    return content.startswith((_ARCHIVE, _OLD_EXCEL))


def read(content: bytes) -> Table:
    """The one sheet that holds transactions."""
    if content.startswith(_ARCHIVE):
        _check_archive(content)
    sheets = in_child(_LIMITS, StatementError(tr(TOO_LARGE)), visible_sheets, content)
    tables, refusals = {}, []
    for name, grid in sheets.items():
        try:
            tables[name] = find_table(grid)
        except StatementError as refusal:
            refusals.append(refusal)
    if len(tables) > 1:
        raise StatementError(
            tr("Several sheets have transactions ({names}). Send each as its own file.").format(
                names=", ".join(tables)
            )
        )
    if not tables:
        raise refusals[0] if refusals else StatementError(tr("The workbook is empty."))
    return tables.popitem()[1]


def _check_archive(content: bytes) -> None:
    """By its directory alone: nothing is unpacked."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = archive.infolist()
    except (zipfile.BadZipFile, EOFError, OSError, RuntimeError, ValueError) as error:
        raise StatementError(tr(DAMAGED)) from error
    if sum(part.file_size for part in parts) > MAX_INFLATED_BYTES:
        raise StatementError(
            tr("The archive unpacks to more than {most} MB.").format(
                most=MAX_INFLATED_BYTES // 2**20
            )
        )
    if not any(part.filename in _MAIN_PARTS for part in parts):
        raise StatementError(
            tr("This archive is no XLSX or ODS workbook. Unpack it, or save it as XLSX or CSV.")
        )
