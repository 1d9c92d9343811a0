"""CSV, TSV and their like."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from lib.statements.grid import find_table
from lib.statements.headings import HEAD_ROWS, is_native_heading, looks_like_entry
from lib.statements.statement import StatementError
from lib.statements.table import Grid, Table, within_limit
from lib.translation import tr

_SEPARATORS = ",;\t|~"
_TEXT_FORMULA = re.compile(r'(?<![^,;\t\r\n])=("[^"\r\n]*")(?![^,;\t\r\n])')
_WRAPPED = re.compile(r'^"((?:[^"\r\n]|"")++)";*(?=\r?$)', re.MULTILINE)
_HEAD_CHARACTERS = 30_000


def read(text: str) -> Table:
    if "~|~" in text[:_HEAD_CHARACTERS]:  # one separator
        text = text.replace("~|~", "\t")
    if len(wrapped := text[:_HEAD_CHARACTERS].splitlines()[:2]) == 2 and all(
        map(_is_wrapped, wrapped)
    ):
        text = _WRAPPED.sub(lambda line: line[1].replace('""', '"'), text)
    if '="' in text:  # ="007" keeps a spreadsheet from reading a number
        text = _TEXT_FORMULA.sub(r"\1", text)
    head = text[:_HEAD_CHARACTERS]
    separator = max(_SEPARATORS, key=lambda each: _merit(head, each))
    padded = _is_padded(head, separator)
    try:
        grid = _grid(text, separator, padded)
    except csv.Error:
        # A stray quote must not swallow the rows after it.
        numbered = within_limit(_lines(text, separator, padded))
        grid = Grid([line for line, _ in numbered], [row for _, row in numbered])
    return find_table(grid)


def _is_wrapped(line: str) -> bool:
    """A spreadsheet that expects semicolons saves a whole row of commas as one quoted cell."""
    return bool(_WRAPPED.match(line)) and line.count(",") > 1


def _merit(head: str, separator: str) -> tuple[bool, int, int]:
    """`csv.Sniffer` goes by regularity, which title rows and decimal commas defeat."""
    lines = islice(_lines(head, separator, _is_padded(head, separator)), HEAD_ROWS)
    rows = [row for _, row in lines]
    return any(map(is_native_heading, rows)), sum(map(looks_like_entry, rows)), sum(map(len, rows))


def _is_padded(head: str, separator: str) -> bool:
    return all(f"{separator} " in line for line in head.splitlines()[:10] if separator in line)


def _grid(text: str, separator: str, padded: bool) -> Grid:
    # A StringIO would take four bytes for each character.
    source = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", newline="")
    reader = csv.reader(source, delimiter=separator, skipinitialspace=padded, strict=True)
    lines: list[int] = []

    def rows() -> Iterator[list[str]]:
        line = 1
        for row in reader:
            if row:
                lines.append(line)
                yield row
            line = reader.line_num + 1

    return Grid(lines, within_limit(rows()))


def _lines(text: str, separator: str, padded: bool) -> Iterator[tuple[int, list[str]]]:
    """Each line as a row of its own, whatever its quotes."""
    for line, content in enumerate(io.StringIO(text, newline=None), 1):
        if not content.strip():
            continue
        try:
            [row] = csv.reader([content.rstrip("\n")], delimiter=separator, skipinitialspace=padded)
        except csv.Error as error:
            raise StatementError(
                tr("Line {line} has a cell that is too long to read.").format(line=line)
            ) from error
        yield line, row
