"""The tables that banks save as ".xls": HTML's, and those of Excel 2003's XML."""

import re
from html.parser import HTMLParser

from lib.statements.grid import find_table
from lib.statements.statement import StatementError
from lib.statements.table import MAX_COLUMNS, Grid, Table, check_size, within_limit
from lib.translation import tr

_ROWS, _CELLS = ("tr", "row"), ("td", "th", "cell")
_UNSEEN = ("script", "style", "comment")
_BREAKS = ("br", "p", "div")


def recognises(start: str) -> bool:
    marks = r"<(?:!doctype html|html|table|body|head|meta|style|div|(?:ss:)?workbook)\b"
    return start.startswith("<") and bool(re.search(marks, start, re.IGNORECASE))


def read(text: str) -> Table:
    parser = _Rows()
    parser.feed(text)
    parser.close()
    if not parser.rows:
        raise StatementError(tr("This is a web page with no table of transactions."))
    rows = within_limit([" ".join("".join(cell).split()) for cell in row] for row in parser.rows)
    return find_table(Grid(parser.lines, [row or [""] for row in rows]))


class _Rows(HTMLParser):
    """The rows of all tables, nested or not. Closing tags may be missing."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[int] = []
        self.rows: list[list[list[str]]] = []
        self._cell: list[str] | None = None
        self._width = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag = tag.rpartition(":")[2]
        if tag in _ROWS:
            self.lines.append(self.getpos()[0])
            self.rows.append([])
        if tag in _CELLS and self.rows:
            self._open_cell({name.rpartition(":")[2]: value or "" for name, value in attrs})
        elif tag in _BREAKS:
            self.handle_data(" ")
        elif tag in (*_ROWS, *_UNSEEN):
            self._cell = None

    def _open_cell(self, attributes: dict[str, str]) -> None:
        def count(name: str, default: int) -> int:
            digits = re.fullmatch(r"[0-9]{1,4}", attributes.get(name, ""))
            return min(int(digits[0]), MAX_COLUMNS // 2) if digits else default

        row, self._cell = self.rows[-1], []
        row += [[]] * (count("index", 0) - 1 - len(row))
        row += [self._cell, *[[]] * (count("colspan", 1) - 1 + count("mergeacross", 0))]
        self._width = max(self._width, len(row))
        check_size(len(self.rows), self._width)

    def handle_endtag(self, tag: str) -> None:
        if tag.rpartition(":")[2] in (*_CELLS, *_ROWS, "table"):
            self._cell = None

    def handle_data(self, data: str) -> None:
        if self._cell is not None:
            self._cell.append(data)
