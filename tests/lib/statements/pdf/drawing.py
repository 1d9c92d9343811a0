"""A second way to print statements: matplotlib, with embedded fonts and any drawing order."""

import io
import random
import textwrap
from collections.abc import Callable
from dataclasses import dataclass

from matplotlib import rc_context
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

FONTS = "DejaVu Sans", "DejaVu Serif", "STIXGeneral", "DejaVu Sans Mono"
ORDERS = {
    "by row": lambda piece, _: (piece[1], piece[0]),
    "by column": lambda piece, _: (piece[0], piece[1]),
    "backwards": lambda piece, _: (-piece[1], -piece[0]),
    "shuffled": lambda _, chance: chance.random(),
}
SIDES = {"<": "left", "^": "center", ">": "right"}


@dataclass
class Design:
    currency: str
    title: str
    facts: Callable  # lines above the table; cells are separated by bars
    columns: str  # each a width, the alignment of heading and of cells, and the heading
    row: Callable  # None stands for the description
    language: str = "en"
    card: bool = False
    groups: Callable = lambda books: [("", books.rows, [])]  # title, rows, and lines below them
    opening: Callable = lambda _: []
    notes: tuple = ()
    centred: bool = False  # a row's figures stand halfway down its description
    day_heading: Callable | None = None
    headings_once: bool = False
    watermark: str = ""


class Sheets:
    def __init__(self, design, seed):
        self.design, self.chance = design, random.Random(seed)
        self.font, self.order = FONTS[seed % 4], list(ORDERS)[seed // 2 % 4]
        self.size = self.chance.choice([7, 7.5, 8]) + (self.font == "STIXGeneral")
        self.leading = self.size * self.chance.choice([1.15, 1.3, 1.45])
        self.padding = self.chance.choice([2, 4, 9])
        self.columns, self.pages, self.rules, self.y, left = [], [[]], [[]], 60, 30
        for column in design.columns.split("|"):
            width, sides, *name = column.split(" ", 2)
            self.columns.append((left, int(width), sides, "".join(name)))
            left += int(width)

    def put(self, x, y, text, side="<", scale=1.0, weight="normal"):
        if text:
            self.pages[-1].append((x, y, text, SIDES[side], self.size * scale, weight))

    def cells(self, texts, *, heading=False):
        parts = [text.split("\n") for text in texts]
        tallest = max(map(len, parts))
        for (left, width, sides, _), own in zip(self.columns, parts, strict=False):
            side = sides[not heading]
            x = left + {"<": 4, "^": width / 2, ">": width - 4}[side]
            drop = (tallest - len(own)) / 2 if self.design.centred else 0
            for at, text in enumerate(own):
                y = self.y + (drop + at) * self.leading
                self.put(x, y, text, side, weight="bold" if heading else "normal")
        self.y += tallest * self.leading + self.padding
        self.rules[-1].append(self.y - self.size - self.padding / 2)

    def headings(self):
        self.cells([name for *_, name in self.columns], heading=True)

    def turn(self):
        self.put(
            30, 810, "Example Bank plc. Registered no. 1026167. Rates from 0.25% a year.", scale=0.8
        )
        self.put(565, 822, f"{len(self.pages)} / 3", ">")
        self.pages.append([])
        self.rules.append([])
        self.put(30, 45, "Example Bank", scale=1.4, weight="bold")
        self.y = 85
        if not self.design.headings_once:
            self.headings()

    def rows(self, rows):
        day = None
        for row in rows:
            if self.y > 750:
                self.turn()
            if self.design.day_heading and row.day != day:
                self.put(34, self.y, self.design.day_heading(row.day), weight="bold")
                self.y, day = self.y + self.leading + self.padding, row.day
            cells = list(self.design.row(row))
            room = int((self.columns[cells.index(None)][1] - 10) / self.size / 0.7)
            wrapped = textwrap.fill(row.text, room, break_on_hyphens=False, break_long_words=False)
            self.cells([wrapped if cell is None else cell for cell in cells])

    def save(self):
        file, kind = io.BytesIO(), self.chance.choice([3, 42])
        style = {"pdf.fonttype": kind, "font.family": self.font, "text.parse_math": False}
        with rc_context(style), PdfPages(file) as pdf:
            for pieces, rules in zip(self.pages, self.rules, strict=True):
                page = Figure((595 / 72, 842 / 72))
                page.text(0.3, 0.4, self.design.watermark, size=60, rotation=40, color="0.9")
                pieces.sort(key=lambda piece: ORDERS[self.order](piece, self.chance))
                for x, y, text, side, size, weight in pieces:
                    page.text(x / 595, 1 - y / 842, text, ha=side, size=size, weight=weight)
                for y in rules:
                    page.add_artist(Line2D([0.05, 0.95], [1 - y / 842] * 2, lw=0.3, color="0.7"))
                pdf.savefig(page)
        return file.getvalue()


def drawn(design, books, seed):
    sheets = Sheets(design, seed)
    sheets.put(30, 45, "Example Bank", scale=2.2, weight="bold")
    sheets.put(565, 45, design.title, ">", scale=1.6)
    sheets.y = 80
    for line in ["SAM SAMPLE", "48 Station Street", *design.facts(books), ""]:
        for at, text in enumerate(line.split("|")):
            sheets.put(30 + at * 135, sheets.y, text)
        sheets.y += sheets.size * 1.7
    for title, rows, below in design.groups(books):
        sheets.put(34, sheets.y, title, scale=1.25, weight="bold")
        sheets.y += sheets.size * 2
        sheets.headings()
        for cells in design.opening(books):
            sheets.cells(cells)
        sheets.rows(rows)
        for cells in below:
            sheets.cells(cells)
        sheets.y += 12
    for note in design.notes:
        sheets.put(30, sheets.y, note)
        sheets.y += sheets.leading
    return sheets.save()
