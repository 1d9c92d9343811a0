"""A PDF's words, and where they stand. PDFium is native code, so this runs in a child process."""

import cmath
import io
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pypdfium2 import PdfDocument, PdfTextPage

_HYPHENS = {"\x02": "-", "\ufffe": "-", "\xad": "-"}  # PDFium marks one that ends a line
_FARTHEST_LETTER = 1.5  # from the one before it, in heights of the text


class LockedPdfError(Exception):
    """It needs a password, or another one."""


class DamagedPdfError(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Word:
    """A word, or several that were read together. A point is x + yj, with y growing downwards."""

    text: str
    centre: complex
    run: complex  # from the start of the text to its end
    height: float


def is_pdf(content: bytes) -> bool:
    return b"%PDF-" in content[:1024]


@contextmanager
def opened(content: bytes, password: str | None = None) -> Iterator["PdfDocument"]:
    from pypdfium2 import PdfDocument, PdfiumError, raw

    try:
        with closing(PdfDocument(content, password)) as pdf:
            yield pdf
    except PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise (LockedPdfError if is_locked else DamagedPdfError) from None


def without_password(content: bytes, password: str) -> bytes:
    from pypdfium2 import raw

    saved = io.BytesIO()
    with opened(content, password) as pdf:
        pdf.save(saved, flags=raw.FPDF_REMOVE_SECURITY)
    return saved.getvalue()


def words_on(page: "PdfTextPage") -> Iterator[Word]:
    letters: list[Word] = []
    for letter in _letters(page):
        if letters and not (letter and _follows(letter, letters[-1])):
            yield _joined(letters)
            letters = []
        if letter:
            letters.append(letter)
    if letters:
        yield _joined(letters)


def _letters(page: "PdfTextPage") -> Iterator[Word | None]:
    """None for a space."""
    from pypdfium2 import raw

    for at in range(page.count_chars()):
        text = chr(raw.FPDFText_GetUnicode(page, at))
        text = _HYPHENS.get(text, text)
        if text <= " " or not text.isprintable():
            yield None
            continue
        left, bottom, right, top = page.get_charbox(at, loose=True)
        direction = cmath.rect(1, raw.FPDFText_GetCharAngle(page, at))
        width, height = right - left, top - bottom
        if abs(direction.imag) > abs(direction.real):
            width, height = height, width
        if height > 0:
            yield Word(text, complex(left + right, -bottom - top) / 2, direction * width, height)


def _follows(letter: Word, before: Word) -> bool:
    """PDFium may put no space between cells that were drawn out of order."""
    return abs(letter.centre - before.centre) < _FARTHEST_LETTER * letter.height


def _joined(letters: list[Word]) -> Word:
    first, last = letters[0], letters[-1]
    start, end = first.centre - first.run / 2, last.centre + last.run / 2
    run = cmath.rect(abs(end - start), cmath.phase(first.run))
    return Word("".join(each.text for each in letters), (start + end) / 2, run, first.height)
