"""Reading receipts on this machine: a PDF's own text always, pictures with the `local` extra."""

from collections.abc import Sequence
from importlib.util import find_spec

from lib.heavy_work import switch_telemetry_off
from lib.receipts.layout import Word, rows_of
from lib.receipts.pages import is_pdf, off_the_loop, pdf_words, pictures
from lib.receipts.receipt import Hints, Receipt

_WORDS_IN_A_MARK = 6  # such as a scanning app leaves on its pages
_WORDS_AROUND_A_SCAN = 30  # a page may have a header too


def is_installed() -> bool:
    """Whether `LocalReader` can read pictures and scans."""
    return all(map(find_spec, ("rapidocr", "onnxruntime")))


async def read_text_pdf(content: bytes, hints: Hints) -> Receipt | None:
    """The receipt in a PDF's own text. None for any other file. Needs no extra."""
    return await off_the_loop(lambda: _receipt_on(_own_words(content), hints))


async def is_text_pdf(content: bytes) -> bool:
    """Whether any page has text of its own."""
    pages = await off_the_loop(_own_words, content)
    return any(len(words) > _WORDS_IN_A_MARK for words in pages)


class LocalReader:
    async def read(self, content: bytes, hints: Hints) -> Receipt | None:
        return await off_the_loop(_read, content, hints)


def _read(content: bytes, hints: Hints) -> Receipt | None:
    pages = _own_words(content)
    receipt = _receipt_on(pages, hints)
    if receipt or _is_all_text(pages):
        return receipt
    seen = pictures(content)
    switch_telemetry_off()
    from lib.receipts.ocr import words_in

    with_text = zip(seen, pages, strict=True)
    read = [own if _is_all_text([own]) else words_in(picture) for picture, own in with_text]
    return _receipt_on(read, hints)


def _receipt_on(pages: Sequence[list[Word]], hints: Hints) -> Receipt | None:
    from lib.receipts.judging import receipt_in  # its tables would slow every start

    return receipt_in(rows_of(pages), hints)


def _own_words(content: bytes) -> list[list[Word]]:
    return pdf_words(content) if is_pdf(content) else [[]]


def _is_all_text(pages: Sequence[Sequence[Word]]) -> bool:
    return all(len(words) > _WORDS_AROUND_A_SCAN for words in pages)
