"""A PDF's pages as lines of placed words."""

import cmath
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from lib.pdf_text import Word, opened, words_on

MAX_PAGES = 100
# Distances are in heights of the text.
_SAME_LINE = 0.4
_SAME_CELL = 0.7


class TooManyPagesError(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Box:
    """Some text, and the width that it takes up."""

    text: str
    left: float
    right: float
    height: float

    def overlap(self, other: "Box") -> float:
        """Negative for the distance between two that are apart."""
        return min(self.right, other.right) - max(self.left, other.left)

    def adjoins(self, following: "Box") -> bool:
        return following.left - self.right < _SAME_CELL * min(self.height, following.height)


@dataclass(frozen=True)
class Line:
    page: int
    y: float
    words: tuple[Box, ...]

    @cached_property
    def cells(self) -> list[Box]:
        return cells_of(self.words)

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def place(self) -> tuple[int, float]:
        return self.page, self.y

    def below(self, above: "Line") -> float:
        """How far, in heights of its text. From another page, infinitely."""
        height = max(word.height for word in self.words)
        return (self.y - above.y) / height if self.page == above.page else float("inf")


def joined(boxes: Sequence[Box]) -> Box:
    left, right = min(box.left for box in boxes), max(box.right for box in boxes)
    return Box(" ".join(box.text for box in boxes), left, right, boxes[0].height)


def cells_of(words: Iterable[Box]) -> list[Box]:
    cells: list[Box] = []
    for word in words:
        cells.append(joined([cells.pop(), word]) if cells and cells[-1].adjoins(word) else word)
    return cells


def lines_in(content: bytes) -> list[Line]:
    """Runs in a child process. A scan has none."""
    with opened(content) as pdf:
        if len(pdf) > MAX_PAGES:
            raise TooManyPagesError
        pages = [list(words_on(page.get_textpage())) for page in pdf]
    return [line for number, words in enumerate(pages) if words for line in _lines(number, words)]


def _lines(page: int, words: Sequence[Word]) -> list[Line]:
    """Text in another direction than most, such as a watermark, is left out."""
    angle = Counter(map(_angle, words)).most_common(1)[0][0]
    turn = cmath.rect(1, -cmath.phase(next(word.run for word in words if _angle(word) == angle)))
    placed = [(word.centre * turn, word) for word in words if _angle(word) == angle]
    lines: list[tuple[float, list[Box]]] = []
    for centre, word in sorted(placed, key=lambda each: each[0].imag):
        if not lines or centre.imag - lines[-1][0] > _SAME_LINE * word.height:
            lines.append((centre.imag, []))
        text, half = _plain(word.text), abs(word.run) / 2
        box = Box(text, centre.real - half, centre.real + half, word.height)
        # Bold type may be the same word printed twice.
        if not any(box.text == other.text and box.overlap(other) > half for other in lines[-1][1]):
            lines[-1][1].append(box)
    return [Line(page, y, tuple(sorted(boxes, key=lambda box: box.left))) for y, boxes in lines]


def _plain(text: str) -> str:
    """Without ligatures, or a footnote's mark after a date or a figure."""
    return re.sub(r"(?<=[/.,]\d\d)[*†‡]+$", "", unicodedata.normalize("NFKC", text))


def _angle(word: Word) -> float:
    return round(cmath.phase(word.run), 1)
