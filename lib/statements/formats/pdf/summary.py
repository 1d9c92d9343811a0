"""The balances and totals that a statement gives of itself, wherever they are printed."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from lib.statements.amounts import Figure
from lib.statements.dates import read_date
from lib.statements.formats.pdf.figures import Sum, sums_in
from lib.statements.formats.pdf.pages import Box, Line, cells_of
from lib.statements.formats.pdf.wording import besides, says
from lib.statements.vocabulary import fold

_LABEL_ABOVE = 4  # in heights of the text
_LONGEST_LABEL = 12  # words


class Label(StrEnum):
    OPENING = auto()
    CLOSING = auto()
    BALANCE = auto()  # of some day, or carried to another page
    TOTAL = auto()


class Summary(NamedTuple):
    openings: list[Figure]
    closings: list[Figure]
    totals: list[Figure]
    above: list[Figure]  # other balances, before the first row
    below: list[Figure]  # and after the last


def label_of(text: str) -> Label | None:
    if len(text.split()) > _LONGEST_LABEL:
        return None
    return next((label for label in Label if says(text, label)), None)


def label_of_row(text: str, *, dated: bool) -> Label | None:
    """Shops are called Total and New Balance too, so a label has no word of its own."""
    label = label_of(text)
    if not label:
        return None
    rest = besides(text, *Label, "money_in", "money_out", "payments", "listing", "filler")
    if all(read_date(f"1 {word} 2000") for word in rest):
        is_a_shop = dated and label is Label.TOTAL and not fold(text).split()[1:]
        return None if is_a_shop or (dated and re.search(r"#\d", text)) else label
    return None if dated or label is not Label.TOTAL or text.isupper() else label


def summary_of(prose: Sequence[Line], first: Line, last: Line, *, cents: bool) -> Summary:
    """`first` and `last` are the lines of the table's first and last rows."""
    found = Summary([], [], [], [], [])
    lists = {
        Label.OPENING: found.openings,
        Label.CLOSING: found.closings,
        Label.TOTAL: found.totals,
    }
    for at, line in enumerate(prose):
        for label, figure in _labelled(prose, at, cents=cents):
            if label in lists:
                lists[label].append(figure)
            elif not first.place < line.place < last.place:
                (found.above if line.place <= first.place else found.below).append(figure)
    return found


def _labelled(prose: Sequence[Line], at: int, *, cents: bool) -> Iterator[tuple[Label, Figure]]:
    """A label stands before its figures, or else above or below each."""
    words, end, texts = prose[at].words, 0, list[str]()
    sums = sums_in(words, cents=cents)
    for each in sums:
        before = cells_of(words[end : each.words.start])
        texts = [cell.text for cell in before if re.search(r"[^\W\d]", cell.text)] or texts
        end = each.words.stop
        beside = label_of("".join(texts[-1:])) or label_of(" ".join(texts[-2:]))
        if label := beside if texts else _label_near(each, sums, prose, at):
            yield label, each.figure


def _label_near(own: Sum, sums: Sequence[Sum], prose: Sequence[Line], at: int) -> Label | None:
    def over(line: Line) -> list[Box]:
        if len(line.cells) == len(sums) > 1:
            return [line.cells[sums.index(own)]]
        return [cell for cell in line.cells if cell.overlap(own.digits) > -cell.height]

    def text_in(lines: Sequence[Line]) -> str:
        near = (line for line in lines if abs(prose[at].below(line)) < _LABEL_ABOVE)
        return " ".join(cell.text for line in near for cell in over(line))

    above = (text_in(prose[max(at - count, 0) : at]) for count in (2, 3))
    if text := next(above):
        label = label_of(text)
        # "Opening" may stand a line higher than "balance".
        return label_of(next(above)) if label is Label.BALANCE else label
    return label_of(text_in(prose[at + 1 : at + 2]))
