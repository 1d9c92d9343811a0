"""A file's pages, as upright pictures or as words.

PDFium and Pillow are native code, so whatever calls them must run through `confined`.
"""

import io
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from lib.heavy_work import OwnThread
from lib.heavy_work.confined import Limits, in_child
from lib.pdf_text import DamagedPdfError, LockedPdfError, Word, is_pdf, opened, words_on
from lib.receipts.receipt import ReceiptError
from lib.translation import tr, tr_count, translatable
from lib.values.limits import MAX_FILE_BYTES

if TYPE_CHECKING:
    from PIL.Image import Image
    from pypdfium2 import PdfDocument, PdfTextPage

MAX_PIXELS = 65_000_000  # holds the photo of a 64-megapixel camera
MAX_PAGES = 5
MAX_CHARACTERS = 20_000  # on one page of a PDF

# A picture is reduced by area, so that a long receipt keeps a legible width.
_READING_PIXELS = 2_000_000
_READING_SIDE = 4_000
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
_UNSUPPORTED = translatable(
    "I can't open that kind of file. Send it as a photo, or as a JPEG, PNG, WebP or PDF."
)
_TOO_HEAVY = translatable(
    "That file takes too much memory or time to read. Send a screenshot of it instead."
)
_DRAWING = Limits(megabytes=1800, seconds=30)

_Result = TypeVar("_Result")

off_the_loop = OwnThread("receipts")


async def confined(limits: Limits, read: Callable[[bytes], _Result], content: bytes) -> _Result:
    """In a child process, one at a time. Raises ReceiptError."""
    if len(content) > MAX_FILE_BYTES:
        raise ReceiptError(
            tr("That file is over {megabytes} MB. Send a smaller one.").format(
                megabytes=MAX_FILE_BYTES // 2**20
            )
        )
    return await off_the_loop(lambda: in_child(limits, ReceiptError(tr(_TOO_HEAVY)), read, content))


async def jpegs_for_model(content: bytes) -> list[bytes]:
    """One reduced JPEG a page, without the metadata of the original, such as where it was taken."""
    return await confined(_DRAWING, _jpegs, content)


def _jpegs(content: bytes) -> list[bytes]:
    return [_jpeg(picture) for picture in pictures(content)]


def pictures(content: bytes) -> list["Image"]:
    """One RGB picture a page, no larger than reading needs."""
    if not is_pdf(content):
        return [_picture(content)]
    with _pdf(content) as pdf:
        return [page.render(_scale(*page.get_size())).to_pil().convert("RGB") for page in pdf]


def pdf_words(content: bytes) -> list[list[Word]]:
    """The words that each page of a PDF holds as text. A scan has none."""
    with _pdf(content) as pdf:
        return [list(_words(page.get_textpage())) for page in pdf]


def _scale(width: float, height: float) -> float:
    return min(math.sqrt(_READING_PIXELS / (width * height)), _READING_SIDE / max(width, height))


def _picture(content: bytes) -> "Image":
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        image = Image.open(io.BytesIO(content), formats=_FORMATS)  # reads only the header
        if image.width * image.height > MAX_PIXELS:
            raise _too_many_pixels()
        scale = _scale(*image.size)
        size = math.ceil(image.width * scale), math.ceil(image.height * scale)
        image.draft("RGB", size)
        picture = _in_colour(image)
        picture.thumbnail(size, Image.Resampling.LANCZOS)
        picture.info["exif"] = image.getexif().tobytes()
        picture = ImageOps.exif_transpose(picture)
    except UnidentifiedImageError:
        raise ReceiptError(tr(_UNSUPPORTED)) from None
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except (OSError, ValueError, SyntaxError, RuntimeError):  # each decoder has its own
        raise ReceiptError(tr("That picture is damaged. Try sending it again.")) from None
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture.convert("RGBA"))
    return paper


def _too_many_pixels() -> ReceiptError:
    refusal = tr("That picture is over {megapixels} megapixels. Send a smaller one.")
    return ReceiptError(refusal.format(megapixels=MAX_PIXELS // 10**6))


def _in_colour(picture: "Image") -> "Image":
    if picture.mode.startswith("I;16"):  # a scanner's greys, which `convert` would clip to white
        picture = picture.convert("I").point(lambda grey: grey / 257)
    return picture.convert("RGBA" if picture.has_transparency_data else "RGB")


def _jpeg(picture: "Image") -> bytes:
    saved = io.BytesIO()
    picture.save(saved, "JPEG", quality=85)
    return saved.getvalue()


@contextmanager
def _pdf(content: bytes) -> Iterator["PdfDocument"]:
    try:
        with opened(content) as pdf:
            if len(pdf) > MAX_PAGES:
                refusal = tr_count(
                    "That PDF has {count} page, and I read receipts of up to {most}."
                    " Send the page with the total.",
                    "That PDF has {count} pages, and I read receipts of up to {most}."
                    " Send the page with the total.",
                    len(pdf),
                )
                raise ReceiptError(refusal.format(count=len(pdf), most=MAX_PAGES))
            yield pdf
    except LockedPdfError:
        raise ReceiptError(tr("That PDF is locked. Send a screenshot of it instead.")) from None
    except DamagedPdfError:
        raise ReceiptError(tr("That PDF is damaged. Try saving it again.")) from None


def _words(page: "PdfTextPage") -> Iterator[Word]:
    if page.count_chars() > MAX_CHARACTERS:
        raise ReceiptError(tr("That PDF holds too much text for a receipt."))
    return words_on(page)
