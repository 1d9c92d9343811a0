"""A reader for each format: a module with `recognises` and `read`, listed here."""

import re
import threading
import unicodedata
from contextlib import suppress
from typing import Protocol

from lib.statements.formats import camt, delimited, markup, norma43, ofx, pdf, qif, swift, workbook
from lib.statements.statement import StatementError
from lib.statements.table import Table
from lib.statements.vocabulary import is_known_heading
from lib.translation import tr, translatable


class TextFormat(Protocol):
    def recognises(self, start: str) -> bool: ...

    def read(self, text: str) -> Table: ...


# Tried in order. Text that none of them recognises is read as delimited.
TEXT_FORMATS: tuple[TextFormat, ...] = (ofx, camt, markup, qif, swift, norma43)

_DETECTING = threading.Lock()  # or each of several first imports loads its own copy of the models
_START = 4096
_CONTROL = re.compile(rb"[\0-\x08\x0e-\x1f]")
_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32",
    "cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257",
    "gb18030", "cp932", "cp949",
)  # fmt: skip
# chardet would take too many short files for these, so only headings can speak for them.
_RARER_ENCODINGS = ("cp950", "cp1255", "cp852", "cp866", "koi8-r", "mac-roman")
_CELL_END = re.compile(r'[,;|"<>\t\r\n]')
_ADVICE = translatable("Export the statement as CSV, a workbook, OFX, QIF, CAMT.053 or MT940.")
_UNREAD = {
    b"\x1f\x8b": translatable("This is a compressed file, which I can't import as a statement."),
}


def read_table(content: bytes) -> Table:
    if workbook.recognises(content):
        return workbook.read(content)
    if pdf.recognises(content):
        return pdf.read(content)
    text = _decode(content)
    start = text[:_START].lstrip()
    for text_format in TEXT_FORMATS:
        if text_format.recognises(start):
            return text_format.read(text)
    if start.startswith("<"):
        raise _refusal(tr("This is a web page or XML of a kind that I can't read."))
    return delimited.read(text)


def _refusal(cause: str) -> StatementError:
    return StatementError(f"{cause} {tr(_ADVICE)}")


def _decode(content: bytes) -> str:
    if not content.strip():
        raise StatementError(tr("The file is empty."))
    for magic, what in _UNREAD.items():
        if content.startswith(magic):
            raise _refusal(tr(what))
    with suppress(UnicodeDecodeError):
        if not _CONTROL.search(content):
            return content.decode("utf-8-sig")
    import chardet  # its models take 27 MB, and most files are plain UTF-8

    with _DETECTING:
        found = chardet.detect(content, max_bytes=len(content), include_encodings=_ENCODINGS)
    if not found["encoding"]:
        raise _refusal(tr("This file is neither text nor a workbook."))
    encodings = found["encoding"], *_ENCODINGS, *_RARER_ENCODINGS
    best = max(
        encodings, key=lambda each: _known_headings(content[:_START].decode(each, "replace"))
    )
    return content.decode(best, "replace")


def _known_headings(start: str) -> int:
    """How many headings outside ASCII it has. Just one may be chance, and counts as none."""
    cells = {cell for cell in _CELL_END.split(start) if not cell.isascii() and "\ufffd" not in cell}
    count = sum(is_known_heading(cell) for cell in cells if all(map(_is_in_words, cell)))
    return count if count > 1 else 0


def _is_in_words(character: str) -> bool:
    return character.isascii() or unicodedata.category(character)[0] in "LM"
