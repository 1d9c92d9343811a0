"""Invented receipts, and papers that are none, with what each should give.

In a sample's text " | " parts the columns, "# " opens a large line and "^ " a centred one.
"""

import tomllib
from dataclasses import dataclass
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from lib.pdf_text import Word
from lib.receipts.receipt import Hints, Receipt
from lib.values.settings import ChatSettings

NOW = datetime(2026, 3, 18, 12, tzinfo=UTC)
LETTER = 0.6  # its width, in heights of ordinary text
LARGE = 1.8


@dataclass(frozen=True)
class Sample:
    name: str
    text: str
    form: str = "photo"  # or screenshot, pdf, scan, scenery
    chat: str = "USD"
    total: str = ""  # none on what is no receipt
    currency: str | None = None
    merchant: str = ""
    day: date | None = None
    refund: bool = False
    beyond_the_rules: str = ""  # what they get wrong even on flawless text; the trial counts it

    @property
    def expected(self):
        if not self.total:
            return None
        return Receipt(Decimal(self.total), self.currency, self.merchant, self.day, (), self.refund)


class Piece(NamedTuple):
    text: str
    x: float
    y: float
    size: float
    anchor: float  # 0 if x is its left edge, 1 if its right


def batches():
    files = sorted(Path(__file__).with_name("samples").glob("*.toml"))
    read = {file.stem: tomllib.loads(file.read_text("utf-8")) for file in files}
    return {
        batch: [Sample(name, **fields) for name, fields in samples.items()]
        for batch, samples in read.items()
    }


def hints_for(currency="USD"):
    calendar = ChatSettings(currency).calendar(NOW)
    return Hints(calendar.today, currency, calendar.day_first)


def typeset(text, pitch=1.45):
    """The pieces of text, and the paper's width and height, all in heights of ordinary text."""
    lines = [_line(line) for line in text.strip("\n").split("\n")]
    width = max(_width(cells, size) for cells, size, _ in lines)
    pieces, y = [], 0
    for cells, size, centred in lines:
        y += pitch * size / 2
        gap = (width - sum(map(_length, cells)) * LETTER * size) / max(len(cells) - 1, 1)
        x = 0
        for at, cell in enumerate(cells):
            if centred:
                pieces.append(Piece(cell, width / 2, y, size, 0.5))
            elif at and at == len(cells) - 1:
                pieces.append(Piece(cell, width, y, size, 1))
            else:
                pieces.append(Piece(cell, x, y, size, 0))
            x += _length(cell) * LETTER * size + gap
        y += pitch * size / 2
    return [piece for piece in pieces if piece.text], width, y


def words_on(text):
    """What a flawless OCR would see."""
    words = []
    for piece in typeset(text)[0]:
        run = _length(piece.text) * LETTER * piece.size
        centre = complex(piece.x + (0.5 - piece.anchor) * run, piece.y)
        words.append(Word(piece.text, centre, complex(run), piece.size))
    return words


def is_wide(letter):
    return letter >= "\u3000"


def _line(line):
    centred = line.startswith(("# ", "^ "))
    cells = [cell.strip() for cell in line[2 * centred :].split("|")]
    return cells, LARGE if line.startswith("# ") else 1, centred


def _length(text):
    return len(text) + sum(map(is_wide, text))


def _width(cells, size):
    return (sum(map(_length, cells)) + 4 * (len(cells) - 1)) * LETTER * size
