import io
import subprocess
import sys
import threading
from pathlib import Path

import pypdfium2
import pytest
from PIL import ExifTags, Image

from lib.receipts import pages
from lib.receipts.local import LocalReader, read_own_text
from lib.receipts.receipt import ReceiptError
from lib.values.limits import MAX_FILE_BYTES
from tests.lib.heavy_work.files import LINE, pdf_of
from tests.lib.receipts.rendering import saved, text_pdf
from tests.lib.receipts.samples import batches, hints_for

pytestmark = pytest.mark.usefixtures("no_child_process")

SAMPLES = {sample.name: sample for sample in batches()["first"]}
INVOICE = SAMPLES["pdf_subscription"]
NOISE = Image.effect_noise((200, 200), 60)
# Its password hashes fit no password, so neither the empty one.
LOCKED = b"""%%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[]/Count 0>> endobj
3 0 obj <</Filter/Standard/V 1/R 2/P -4/O(%s)/U(%s)>> endobj
trailer <</Root 1 0 R/Encrypt 3 0 R/ID[(a)(a)]>>""" % (b"o" * 32, b"u" * 32)


def blank_pdf(count, side=600):
    pdf, file = pypdfium2.PdfDocument.new(), io.BytesIO()
    for _ in range(count):
        pdf.new_page(side, side)
    pdf.save(file)
    return file.getvalue()


def header_of_a_picture(side):
    """With no pixels after it, only a refusal before decoding can name its size."""
    return saved(Image.new("1", (side, side)), "PNG")[:100]


async def read_text_pdf(content, hints):
    return (await read_own_text(content, hints)).receipt


async def for_model(content):
    return [Image.open(io.BytesIO(jpeg)) for jpeg in await pages.jpegs_for_model(content)]


@pytest.mark.parametrize("name", [name for name in SAMPLES if name.startswith("pdf_")])
async def test_a_text_pdf_is_read_without_ocr(name):
    sample = SAMPLES[name]
    assert await read_text_pdf(text_pdf(sample.text), hints_for(sample.chat)) == sample.expected


async def test_the_total_may_be_on_a_later_page():
    head, _, rest = INVOICE.text.partition("| Subtotal")
    content = text_pdf(head, "| Subtotal" + rest)
    assert await LocalReader().read(content, hints_for()) == INVOICE.expected


@pytest.mark.parametrize("degrees", [90, 180, 270])
async def test_a_pdf_may_lie_on_its_side(degrees):
    pdf, file = pypdfium2.PdfDocument(text_pdf(INVOICE.text)), io.BytesIO()
    page = pdf[0]
    turn = pypdfium2.PdfMatrix().translate(-300, -420).rotate(degrees).translate(420, 420)
    for each in list(page.get_objects()):
        each.transform(turn)
    page.set_mediabox(0, 0, 840, 840)
    page.gen_content()
    pdf.save(file)
    assert await read_text_pdf(file.getvalue(), hints_for()) == INVOICE.expected


async def test_a_text_pdf_that_is_no_receipt_differs_from_one_that_needs_ocr():
    letter, scan = text_pdf(SAMPLES["letter"].text), saved(NOISE, "PDF")
    photo = saved(NOISE, "JPEG")
    texts = [await read_own_text(each, hints_for()) for each in (letter, scan, photo)]
    assert [text.is_there for text in texts] == [True, False, False]
    assert [text.receipt for text in texts] == [None] * 3


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "can't open"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(100), "JPEG, PNG"),
        (lambda: saved(NOISE, "JPEG")[:2000], "damaged"),
        (lambda: saved(NOISE, "PNG")[:2000], "damaged"),
        (lambda: bytes(MAX_FILE_BYTES + 1), "20 MB"),
        (lambda: header_of_a_picture(8_100), "65 megapixels"),
        (lambda: header_of_a_picture(14_000), "65 megapixels"),
        (lambda: blank_pdf(pages.MAX_PAGES + 1), "6 pages"),
        (lambda: blank_pdf(1)[:200], "damaged"),
        (lambda: LOCKED, "locked"),
    ],
)
async def test_a_bad_file_is_refused_with_its_cause(make, cause):
    content = make()
    with pytest.raises(ReceiptError, match=cause):
        await LocalReader().read(content, hints_for())
    with pytest.raises(ReceiptError, match=cause):
        await pages.jpegs_for_model(content)


async def test_a_page_dense_with_text_is_refused():
    with pytest.raises(ReceiptError, match="too much text"):
        await read_text_pdf(pdf_of(LINE * (pages.MAX_CHARACTERS // 10)), hints_for())


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
async def test_a_photo_is_turned_upright_and_loses_its_metadata(kind):
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Make: "a camera"})
    lying = Image.new("RGB", (300, 100), "white")
    lying.paste("black", (0, 0, 100, 100))
    [page] = await for_model(saved(lying, kind, exif=exif))
    assert page.size == (100, 300)
    assert page.getpixel((50, 50)) < (20, 20, 20)
    assert not page.getexif()


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "grey"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", 255),
        ("LA", (0, 0), "PNG", 255),
        ("I;16", 128 * 257, "PNG", 128),
        ("CMYK", (0, 0, 0, 127), "JPEG", 128),
        ("1", 0, "TIFF", 0),
    ],
)
async def test_every_kind_of_pixel_keeps_its_look(mode, colour, kind, grey):
    [page] = await for_model(saved(Image.new(mode, (50, 50), colour), kind))
    assert page.getpixel((25, 25)) == pytest.approx((grey,) * 3, abs=3)


async def test_pages_are_reduced_by_area_so_that_a_long_receipt_stays_legible():
    [long] = await for_model(saved(Image.new("L", (500, 3800)), "PNG"))
    [photo] = await for_model(saved(Image.new("L", (3000, 4000)), "JPEG"))
    posters = await for_model(blank_pdf(2, side=14_000))
    assert long.size == (500, 3800)
    assert [page.width * page.height for page in (photo, *posters)] == pytest.approx(
        [2e6] * 3, rel=0.01
    )


async def test_the_work_has_a_thread_of_its_own():
    assert (await pages.off_the_loop(threading.current_thread)).name.startswith("receipts")


def test_importing_the_reader_loads_nothing_heavy():
    script = "import sys, lib.receipts.local; print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[3], text=True
    )
    assert not {"PIL", "numpy", "pypdfium2", "rapidocr", "onnxruntime", "cv2"} & set(loaded.split())
