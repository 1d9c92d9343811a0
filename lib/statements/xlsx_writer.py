"""Outlay's own export format, as a workbook.

The one sheet is written here: XlsxWriter takes three times as long, which is seconds for a ledger.
"""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import lru_cache
from html import escape
from itertools import islice
from string import ascii_uppercase
from zipfile import ZIP_DEFLATED, ZipFile

from lib.statements.native import COLUMNS, ClosingBalances, as_records, guard_text_cell
from lib.statements.statement import StatementError
from lib.translation import tr
from lib.values.money import decimals
from lib.values.transactions import Transaction

_FIRST_YEAR, _DAY_ZERO = 1901, date(1899, 12, 30)  # of a spreadsheet's dates
_MOST_ROWS, _LONGEST_CELL = 1_048_576, 32_767
_ROWS_AT_ONCE = 25  # compressing them lets other threads run
_WIDTHS = (11, 9, 12, 9, 26, 15, 30, 15, 16, 12, 40, 14, 26, 16, 9, 26, 16, 16, 20, 40)
_NOT_PLAIN = re.compile(r"[^A-Za-z0-9 .,*#/-]")
_NOT_IN_XML = re.compile("_(?=x[0-9a-fA-F]{4})|[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")

_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_RELATION = f"{_SCHEMAS}/officeDocument/2006/relationships"
_RELATIONS = f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{{}}</Relationships>'
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_BOLD, _DAY, _BY_DECIMALS = 1, 2, {0: 3, 2: 4, 3: 5, 4: 0}  # places in `cellXfs`
_OTHER_PARTS = {
    "[Content_Types].xml": f"""<Types xmlns="{_SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="{_TYPE}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{_TYPE}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="{_TYPE}.styles+xml"/></Types>""",
    "_rels/.rels": _RELATIONS.format(
        f'<Relationship Id="rId1" Type="{_RELATION}/officeDocument" Target="xl/workbook.xml"/>'
    ),
    "xl/_rels/workbook.xml.rels": _RELATIONS.format(
        f'<Relationship Id="rId1" Type="{_RELATION}/worksheet" Target="worksheets/sheet1.xml"/>'
        f'<Relationship Id="rId2" Type="{_RELATION}/styles" Target="styles.xml"/>'
    ),
    "xl/workbook.xml": f"""<workbook {_MAIN} xmlns:r="{_RELATION}">
<bookViews><workbookView/></bookViews>
<sheets><sheet name="Transactions" sheetId="1" r:id="rId1"/></sheets></workbook>""",
    "xl/styles.xml": f"""<styleSheet {_MAIN}>
<numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/>
<numFmt numFmtId="165" formatCode="0.000"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="6"><xf xfId="0"/><xf xfId="0" fontId="1" applyFont="1"/>
<xf xfId="0" numFmtId="164" applyNumberFormat="1"/><xf xfId="0" numFmtId="1" applyNumberFormat="1"/>
<xf xfId="0" numFmtId="2" applyNumberFormat="1"/><xf xfId="0" numFmtId="165" applyNumberFormat="1"/>
</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>""",
}


def write_xlsx(
    transactions: Sequence[Transaction], balances: ClosingBalances | None = None
) -> bytes:
    """The same columns, with dates and amounts that a spreadsheet can calculate with."""
    output, pieces = io.BytesIO(), _sheet(transactions, balances)
    with ZipFile(output, "w", ZIP_DEFLATED, compresslevel=4) as book:
        for name, text in _OTHER_PARTS.items():
            book.writestr(name, _DECLARATION + text)
        with book.open("xl/worksheets/sheet1.xml", "w") as sheet:
            while text := "".join(islice(pieces, _ROWS_AT_ONCE)):
                sheet.write(text.encode())
    return output.getvalue()


def _sheet(transactions: Sequence[Transaction], balances: ClosingBalances | None) -> Iterator[str]:
    yield f'{_DECLARATION}<worksheet {_MAIN}><sheetViews><sheetView workbookViewId="0">'
    yield '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
    yield "</sheetView></sheetViews><cols>"
    for column, width in enumerate(_WIDTHS, 1):
        yield f'<col min="{column}" max="{column}" width="{width}" customWidth="1"/>'
    yield "</cols><sheetData>"
    yield _row(1, [f's="{_BOLD}" {_text(name)}' for name in COLUMNS])
    records = zip(transactions, as_records(transactions, balances), strict=True)
    for number, (each, record) in enumerate(records, 2):
        if number > _MOST_ROWS or max(map(len, record.values())) > _LONGEST_CELL:
            refusal = tr("Row {number} doesn't fit in a workbook. Export as CSV.")
            raise StatementError(refusal.format(number=number - 1))
        numbers = {"amount": _number(record["amount"], _BY_DECIMALS[decimals(each.money.currency)])}
        if each.date.year >= _FIRST_YEAR:
            numbers["date"] = _number((each.date - _DAY_ZERO).days, _DAY)
        cells = [text and (numbers.get(name) or _text(text)) for name, text in record.items()]
        yield _row(number, cells)
    yield "</sheetData></worksheet>"


def _row(number: int, cells: Iterable[str]) -> str:
    """Each cell is the rest of its opening tag, and its content."""
    row = str(number)
    placed = zip(ascii_uppercase, cells, strict=False)
    written = [f'<c r="{column}{row}" {cell}</c>' for column, cell in placed if cell]
    return f'<row r="{row}">{"".join(written)}</row>'


def _number(value: object, style: int) -> str:
    return f's="{style}"><v>{value}</v>'


@lru_cache(maxsize=4096)
def _text(text: str) -> str:
    if _NOT_PLAIN.search(text):
        text = _NOT_IN_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", guard_text_cell(text))
        text = escape(text, quote=False)
    return f't="inlineStr"><is><t xml:space="preserve">{text}</t></is>'
