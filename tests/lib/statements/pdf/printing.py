"""A page printer over PDFium and its standard fonts."""

import ctypes
import io

import pypdfium2
from pypdfium2 import raw


class Printer:
    def __init__(self, font="Helvetica", size=9, pitch=13):
        self.font, self.size, self.pitch = font, size, pitch
        self.pdf, self.page, self.y = pypdfium2.PdfDocument.new(), None, 0
        self.new_page()

    def new_page(self):
        if self.page:
            self.page.gen_content()
        self.page, self.y = self.pdf.new_page(595, 842), 50

    def put(self, x, text, *, size=None, y=None):
        """A negative `x` is where the text ends."""
        if not text:
            return
        handle = raw.FPDFPageObj_NewTextObj(self.pdf, self.font.encode(), size or self.size)
        wide = ctypes.create_string_buffer(f"{text}\0".encode("utf-16-le"))
        raw.FPDFText_SetText(handle, ctypes.cast(wide, raw.FPDF_WIDESTRING))
        left, bottom, right, top = (ctypes.c_float() for _ in range(4))
        raw.FPDFPageObj_GetBounds(handle, left, bottom, right, top)
        start = x if x >= 0 else -x - right.value
        raw.FPDFPageObj_Transform(handle, 1, 0, 0, 1, start, 842 - (y or self.y))
        raw.FPDFPage_InsertObject(self.page, handle)

    def line(self, places, texts, **style):
        for x, text in zip(places, texts, strict=False):
            self.put(x, text, **style)
        self.y += self.pitch

    def save(self):
        self.page.gen_content()
        saved = io.BytesIO()
        self.pdf.save(saved)
        return saved.getvalue()


def paper(title, *lines, places=(50, 130, -420, -480, -550)):
    """Cells are separated by bars."""
    printer = Printer()
    printer.line([50], [title], size=14)
    printer.y += 10
    for line in lines:
        printer.line(places, line.split("|"))
    return printer.save()
