"""Samples as the files that people send: photos, screenshots, text PDFs and scans."""

import io
import random

import numpy
from matplotlib import font_manager, rc_context
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from tests.lib.receipts.samples import is_wide, typeset

EAST_ASIAN_FONTS = ("WenQuanYi Micro Hei", "Noto Sans CJK", "Hiragino Sans", "MS Gothic")
TELEGRAM_SIDE = 1280  # what Telegram reduces a photo to
MARGIN = 2


def render(sample, seed=0):
    """The file, or None if this machine has no font for it."""
    chance = random.Random(f"{sample.name} {seed}")
    if sample.form == "pdf":
        return text_pdf(sample.text)
    if sample.form == "scenery":
        return saved(_mottled((1280, 960), (90, 140, 110), 70, chance), "JPEG")
    families = ["DejaVu Sans"] + ["DejaVu Sans Mono"] * 3 * (sample.form == "photo")
    font = _font(sample.text, chance.choice(families))
    forms = {"photo": _photo, "screenshot": _screenshot, "scan": _scan}
    return font and forms[sample.form](sample.text, font, chance)


def saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def text_pdf(*pages):
    file = io.BytesIO()
    with rc_context({"pdf.fonttype": 42, "text.parse_math": False}), PdfPages(file) as pdf:
        for text in pages:
            figure = Figure((8.3, 11.7))
            pieces, width, _ = typeset(text, pitch=1.8)
            for piece in pieces:
                place = 0.08 + 0.84 * piece.x / width, 0.95 - piece.y / 84
                side = {0: "left", 0.5: "center", 1: "right"}[piece.anchor]
                figure.text(*place, piece.text, size=10 * piece.size, ha=side, va="center_baseline")
            pdf.savefig(figure)
    return file.getvalue()


def _font(text, family):
    if not any(map(is_wide, text)):
        return font_manager.findfont(family)
    files = sorted(font_manager.findSystemFonts())
    named = ((file, font_manager.get_font(file).family_name) for file in files)
    return next((file for file, name in named if name.startswith(EAST_ASIAN_FONTS)), None)


def _printed(text, font, ink, paper, pitch, unit=30):
    pieces, width, height = typeset(text, pitch)
    size = round((width + 2 * MARGIN) * unit), round((height + 2 * MARGIN) * unit)
    picture = Image.new("RGB", size, paper)
    for piece in pieces:
        ImageDraw.Draw(picture).text(
            ((piece.x + MARGIN) * unit, (piece.y + MARGIN) * unit),
            piece.text,
            ink,
            ImageFont.truetype(font, piece.size * unit),
            anchor={0: "lm", 0.5: "mm", 1: "rm"}[piece.anchor],
        )
    return picture


def _screenshot(text, font, chance):
    ink, paper = chance.choice([("#111", "#fff"), ("#eee", "#15171c"), ("#123", "#eef4fb")])
    picture = _printed(text, font, ink, paper, pitch=2.4)
    picture.thumbnail((TELEGRAM_SIDE, TELEGRAM_SIDE))
    return saved(picture, "JPEG", quality=80)


def _scan(text, font, chance):
    page = _printed(text, font, "#222", "#fafafa", pitch=1.7).convert("L")
    page = page.rotate(chance.uniform(-3, 3), Image.Resampling.BICUBIC, True, fillcolor=250)
    return saved(page.filter(ImageFilter.GaussianBlur(0.9)), "PDF", resolution=200)


def _photo(text, font, chance):
    """Faded, curled, seen at a slant, tilted or turned, shaded, blurred, noisy and compressed."""
    ink = (chance.randint(20, 110),) * 3
    paper = _printed(text, font, ink, (244, 241, 232), chance.uniform(1.15, 1.5)).convert("RGBA")
    paper = _slanted(_curled(paper, chance), chance)
    angle = chance.uniform(-12, 12) + chance.choice([0] * 7 + [90, 180, 270])
    paper = paper.rotate(angle, Image.Resampling.BICUBIC, expand=True)
    table = [chance.randint(40, 170) for _ in range(3)]
    photo = _mottled((paper.width + 160, paper.height + 160), table, 25, chance)
    photo.paste(paper, (80, 80), paper)
    photo.thumbnail((TELEGRAM_SIDE, TELEGRAM_SIDE), Image.Resampling.LANCZOS)
    shadow = Image.new("L", photo.size, 255)
    corners = [(chance.uniform(0, photo.width), chance.uniform(0, photo.height)) for _ in range(2)]
    ImageDraw.Draw(shadow).polygon([(0, 0), *corners, (0, photo.height)], chance.randint(120, 190))
    light = numpy.asarray(shadow.filter(ImageFilter.GaussianBlur(18)))[..., None] / 255
    pixels = numpy.asarray(photo.filter(ImageFilter.GaussianBlur(chance.uniform(0.5, 1.4)))) * light
    return saved(_noisy(pixels, 6, chance), "JPEG", quality=chance.randint(45, 80))


def _curled(paper, chance):
    pixels = numpy.array(paper)
    depth, start = chance.uniform(0, 7), chance.uniform(0, 6)
    for x in range(paper.width):
        shift = round(depth * numpy.sin(start + 3 * x / paper.width))
        pixels[:, x] = numpy.roll(pixels[:, x], shift, axis=0)
    return Image.fromarray(pixels)


def _slanted(paper, chance):
    width, height = paper.size
    outward = ((0, 0, -1, -1), (0, height, -1, 1), (width, height, 1, 1), (width, 0, 1, -1))
    corners = [
        edge + way * chance.uniform(0, 0.08 * width)
        for x, y, across, down in outward
        for edge, way in ((x, across), (y, down))
    ]
    return paper.transform(paper.size, Image.Transform.QUAD, corners, Image.Resampling.BICUBIC)


def _mottled(size, colour, depth, chance):
    return _noisy(numpy.full((24, 6, 3), colour), depth, chance).resize(size)


def _noisy(pixels, depth, chance):
    noise = numpy.random.default_rng(chance.getrandbits(32)).normal(0, depth, pixels.shape[:2])
    return Image.fromarray((pixels + noise[..., None]).clip(0, 255).astype("uint8"))
