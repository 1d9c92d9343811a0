"""From words and where they stand to the rows that a reader sees, at whatever angle they lie."""

import cmath
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean, median

from lib.pdf_text import Word

# Distances are in heights of the text.
_SAME_ROW = 0.5
_SAME_CELL = 1.0
_NEARBY = 6.0
_LONG = 3.0
_ASTRAY = 0.25  # radians from the page's direction: a stamp, or a note in the margin
_TIME_RUN_ON = re.compile(r"(\d:\d\d)(?=\d)")
_SPACED_OUT = re.compile(r"\b(?:[^\W\d_] ){3,}[^\W\d_]\b")


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    left: float
    right: float
    height: float


@dataclass(frozen=True, slots=True)
class Row:
    cells: tuple[Cell, ...]

    @property
    def text(self) -> str:
        return "  ".join(cell.text for cell in self.cells)

    def under(self, above: Cell) -> Cell | None:
        """The first cell that shares some of its width with `above`."""
        return next((c for c in self.cells if c.left < above.right and above.left < c.right), None)


def rows_of(pages: Iterable[Sequence[Word]]) -> list[Row]:
    return [row for words in pages if words for row in _rows(_flattened(_upright(words)))]


def usual_height(rows: Sequence[Row]) -> float:
    return median(cell.height for row in rows for cell in row.cells)


def _upright(words: Sequence[Word]) -> list[Word]:
    """Turned so that the text runs to the right."""
    turn = cmath.rect(1, -cmath.phase(sum(word.run * abs(word.run) for word in words)))
    return [replace(word, centre=word.centre * turn, run=word.run * turn) for word in words]


def _flattened(words: Sequence[Word]) -> list[Word]:
    """Perspective and curled paper give each stretch a slope of its own: long words show it."""
    guides = [
        word
        for word in words
        if word.run.real > _LONG * word.height and abs(cmath.phase(word.run)) < _ASTRAY
    ]
    if not any(guide.run.imag for guide in guides):
        return list(words)
    middle = fmean(word.centre.real for word in words)
    reach = _NEARBY * median(word.height for word in words)

    def slope(at: float) -> float:
        weights = [g.run.real**2 / (1 + ((g.centre.imag - at) / reach) ** 4) for g in guides]
        return fmean([guide.run.imag / guide.run.real for guide in guides], weights)

    return [
        replace(
            word, centre=word.centre - 1j * slope(word.centre.imag) * (word.centre.real - middle)
        )
        for word in words
    ]


def _rows(words: Sequence[Word]) -> list[Row]:
    lines: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.centre.imag):
        if lines and _continues(lines[-1], word):
            lines[-1].append(word)
        else:
            lines.append([word])
    return [Row(_cells(line)) for line in lines]


def _continues(line: Sequence[Word], word: Word) -> bool:
    drop = word.centre.imag - fmean(other.centre.imag for other in line)
    return drop < _SAME_ROW * fmean((word.height, line[-1].height)) and not any(
        abs(other.centre.real - word.centre.real) < max(other.run.real, word.run.real) / 2
        for other in line
    )


def _cells(line: Sequence[Word]) -> tuple[Cell, ...]:
    cells: list[Cell] = []
    for word in sorted(line, key=lambda word: word.centre.real):
        half = abs(word.run) / 2
        cell = Cell(word.text, word.centre.real - half, word.centre.real + half, word.height)
        if cells and cell.left - cells[-1].right < _SAME_CELL * min(cell.height, cells[-1].height):
            last = cells.pop()
            cell = Cell(
                f"{last.text} {cell.text}", last.left, cell.right, max(last.height, cell.height)
            )
        cells.append(cell)
    return tuple(replace(cell, text=_plain(cell.text)) for cell in cells)


def _plain(text: str) -> str:
    """Without wide forms, ligatures or the spacing of T O T A L, and with a space after a time."""
    text = _TIME_RUN_ON.sub(r"\1 ", " ".join(unicodedata.normalize("NFKC", text).split()))
    return _SPACED_OUT.sub(lambda word: word[0].replace(" ", ""), text)
