"""Reading receipts on this machine: a PDF's own text always, pictures with the `local` extra."""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import NamedTuple

from lib.heavy_work import switch_telemetry_off
from lib.heavy_work.confined import Limits
from lib.pdf_text import is_pdf
from lib.receipts.layout import Row, rows_of
from lib.receipts.pages import confined, off_the_loop, pdf_words, pictures
from lib.receipts.receipt import Hints, Receipt

_READING_TEXT = Limits(megabytes=500, seconds=15)
_READING_PICTURES = Limits(megabytes=1800, seconds=120)
_WORDS_IN_A_MARK = 6  # such as a scanning app leaves on its pages
_WORDS_AROUND_A_SCAN = 30  # a page may have a header too


def is_installed() -> bool:
    """Whether `LocalReader` can read pictures and scans."""
    return all(map(find_spec, ("rapidocr", "onnxruntime")))


class OwnText(NamedTuple):
    """What a file holds as text, and not as a picture of it."""

    receipt: Receipt | None = None
    words: Sequence[int] = (0,)  # how many on each page

    @property
    def is_there(self) -> bool:
        return any(count > _WORDS_IN_A_MARK for count in self.words)

    @property
    def fills_every_page(self) -> bool:
        return all(count > _WORDS_AROUND_A_SCAN for count in self.words)


async def read_own_text(content: bytes, hints: Hints) -> OwnText:
    """Only a PDF has any. Needs no extra."""
    if not is_pdf(content):
        return OwnText()
    rows, words = await confined(_READING_TEXT, _rows_of_text, content)
    return OwnText(await off_the_loop(_receipt_in, rows, hints), words)


class LocalReader:
    async def read(self, content: bytes, hints: Hints) -> Receipt | None:
        text = await read_own_text(content, hints)
        if text.receipt or text.fills_every_page:
            return text.receipt
        rows = await confined(_READING_PICTURES, _rows_seen, content)
        return await off_the_loop(_receipt_in, rows, hints)


def _rows_of_text(pdf: bytes) -> tuple[list[Row], list[int]]:
    pages = pdf_words(pdf)
    return rows_of(pages), [len(words) for words in pages]


def _rows_seen(content: bytes) -> list[Row]:
    seen = pictures(content)
    switch_telemetry_off()
    from lib.receipts.ocr import words_in

    with_text = zip(seen, pdf_words(content) if is_pdf(content) else [[]], strict=True)
    return rows_of(
        own if len(own) > _WORDS_AROUND_A_SCAN else words_in(picture) for picture, own in with_text
    )


def _receipt_in(rows: list[Row], hints: Hints) -> Receipt | None:
    from lib.receipts.judging import receipt_in  # its tables would slow every start

    return receipt_in(rows, hints)
