"""Text and amounts as they can be drawn."""

from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.font_manager import FontProperties, get_font

from lib.translation import tr, translatable
from lib.values.money import format_amount
from lib.wording.phrases import shortened

# The fonts that matplotlib ships, so that a chart is the same on every machine.
_FONTS = Path(matplotlib.get_data_path(), "fonts", "ttf")
_REGULAR, _BOLD = _FONTS / "DejaVuSans.ttf", _FONTS / "DejaVuSans-Bold.ttf"
# Translators: an amount in billions, millions or thousands, where there is little room.
_SCALES = (
    (10**9, translatable("{amount}B")),
    (10**6, translatable("{amount}M")),
    (10**3, translatable("{amount}k")),
)
_SMALL_CHANGE_UP_TO = 100
_BRIEF_LENGTH = 7


def style(size: float, colour: str, *, bold: bool = False) -> dict[str, Any]:
    """For any text. Without `parse_math`, what stands between two dollar signs is a formula."""
    font = FontProperties(fname=_BOLD if bold else _REGULAR, size=size)
    return {"fontproperties": font, "color": colour, "parse_math": False}


@cache
def _glyphs() -> frozenset[str]:
    regular, bold = (get_font(path).get_charmap().keys() for path in (_REGULAR, _BOLD))
    return frozenset(map(chr, regular & bold))


def legible(text: str, length: int, otherwise: str = "") -> str:
    """Without the emoji that the font lacks. If it lacks letters too, `otherwise`."""
    if any(letter.isalpha() and letter not in _glyphs() for letter in text):
        return otherwise
    kept = "".join(letter for letter in text if letter in _glyphs() and letter.isprintable())
    return shortened(kept, length) or otherwise


def rounded(amount: Decimal, currency: str) -> str:
    """The caption has the cents of a large amount."""
    return format_amount(amount, currency, 0 if abs(amount) >= _SMALL_CHANGE_UP_TO else None)


def brief(amount: Decimal, currency: str) -> str:
    """For where there is room for a few letters only."""
    text = rounded(amount, currency)
    return text if len(text) <= _BRIEF_LENGTH else compact(amount, currency)


def compact(amount: float | Decimal, currency: str) -> str:
    """To three figures: "$1.25k"."""
    number = Decimal(f"{amount:.3g}")
    scale, form = next((each for each in _SCALES if abs(number) >= each[0]), (1, ""))
    number = (number / scale).normalize()
    places = len(f"{number:f}".partition(".")[2])
    text = format_amount(number, currency, places if form or not places else None)
    return tr(form).format(amount=text) if form else text
