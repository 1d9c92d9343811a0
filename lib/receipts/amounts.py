"""A receipt's amounts, each with the label that stands beside or over it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from lib.receipts.dates import TIME, dates_in
from lib.receipts.labels import OF_AMOUNTS, Label, Wording, wording_of
from lib.receipts.layout import Cell, Row, usual_height
from lib.statements.amounts import Figure, read_figure
from lib.statements.vocabulary import currencies_of, locales
from lib.values.money import MAX_AMOUNT

_UNIT = re.compile(r"(?<![^\W\d])[A-Z]{1,2}\$|[$€£¥₹₩₽₴₺₪₱฿₦₫円]|[^\W\d_]+\.?")
_THINGS_ON_RECEIPTS = ("PEN", "GEL", "MAD")
_NUMBER = re.compile(
    r"(?<![\d#/])(?<!\d[-.,])"
    r"(?:\d{1,3}(?: \d{3})+(?:[.,]\d\d)?(?![\d.,])|\d+(?:[.,'’]\d+)*|(?<![\w.,])\.\d\d)"
    r"(?:[.,]-+)?"
    r"(?![\d/]|[-.,]\d)"
)
_PERCENTAGE = re.compile(r"\d+(?:[.,]\d+)? ?%")
_CARD_NUMBER = re.compile(r"(?i)(?:[*•·]|xx|\.\.) ?\d{4}\b(?![.,]\d)")
_SPLIT_AT_MARK = re.compile(r"(?<=\d) ?([.,]) ?(?=\d\d(?![\d.,:/]))")
_LETTER_FOR_ZERO = re.compile(r"(?<=\d)[Oo](?=[\d.,Oo]|$)|(?<=\d[.,])[Oo]|(?<=\d[.,][Oo])[Oo]")
_DIGIT_IN_A_WORD = re.compile(r"[A-Za-z]\d[A-Za-z]")
_FADED_POINT = re.compile(r"^(\D?\d+) (\d\d)$")
# A dash with a space after it only leads from a label to its figure, unless it opens the cell.
_MINUS_BEFORE = re.compile(r"(?:^[-−–△▲] ?|(?<![-−–])[-−–△▲])$")
_LONGEST_ROW = 300


@dataclass(frozen=True, slots=True)
class Amount:
    figure: Figure
    wording: Wording
    row: int
    prominence: float  # its height, over the usual
    has_percentage: bool = False
    stands_alone: bool = False  # nothing else is in its row

    @property
    def size(self) -> Decimal:
        return self.figure.size

    @property
    def label(self) -> Label | None:
        return next((label for label in OF_AMOUNTS if label in self.wording.labels), None)

    @property
    def is_bare(self) -> bool:
        """With no mark or unit it could as well be a count, or a card's last digits."""
        return not (self.figure.mark or self.figure.unit)


def amounts_in(rows: Sequence[Row], today: date) -> list[Amount]:
    """From the top. Of a label with several figures, the one that it names."""
    usual = usual_height(rows)
    amounts: list[Amount] = []
    heading = Row(())
    for at, row in enumerate(rows):
        own = list(_in_row(row, at, usual, today))
        if all(not amount.wording.labels and not amount.wording.unknown for _, amount in own):
            own = [(cell, _under(heading, cell, amount)) for cell, amount in own]
        amounts += _named([amount for _, amount in own])
        heading = Row(()) if any(not amount.is_bare for _, amount in own) else row
    return amounts


def labelled(amounts: Sequence[Amount], *labels: Label | None) -> list[Amount]:
    return [amount for amount in amounts if amount.label in labels and amount.size]


def units_in(text: str) -> list[str]:
    """Codes and signs that mean a currency wherever they stand, which "R" and "Ft" don't."""
    return [
        unit
        for unit in _UNIT.findall(text)
        if _is_unit(unit) and (len(unit) > 2 or not unit.isascii() or "$" in unit)
    ]


def _is_unit(word: str) -> bool:
    """Most codes of three letters are also words: ALL, CUP, PEN."""
    code = word.upper().rstrip(".")
    currencies = currencies_of(word)
    is_well_known = code in locales("currencies") and code not in _THINGS_ON_RECEIPTS
    return bool(currencies) and (currencies != (code,) or (is_well_known and not word.istitle()))


def _in_row(row: Row, at: int, usual: float, today: date) -> Iterator[tuple[Cell, Amount]]:
    before: list[str] = []
    unit = ""
    for cell in row.cells:
        text, start = _figures_only(cell.text[:_LONGEST_ROW], today), 0
        for figure, begins, ends in _figures(text):
            before.append(text[start:begins])
            start = ends
            wording, named_unit = _nearest_label(before)
            priced = figure._replace(unit=figure.unit or named_unit or unit)
            alone = len(row.cells) == 1 and not re.search(
                r"\w", without_units(cell.text[:begins] + cell.text[ends:])
            )
            amount = Amount(priced, wording, at, cell.height / usual, "%" in row.text, alone)
            yield cell, amount
            if not amount.is_bare:
                before = []
        before.append(text[start:])
        unit = text.strip() if _is_unit(text.strip()) else ""


def _figures_only(text: str, today: date) -> str:
    """With other numbers blanked, and those that OCR broke mended."""
    for printed in dates_in(text, today):
        if printed.has_year:
            text = text[: printed.start].ljust(printed.end) + text[printed.end :]
    for pattern in (TIME, _PERCENTAGE, _CARD_NUMBER):
        text = pattern.sub(lambda found: " " * len(found[0]), text)
    text = _FADED_POINT.sub(r"\1.\2", re.sub(r"(\.\d\d)/-", r"\1", text).replace("/-", ",-"))
    return _SPLIT_AT_MARK.sub(r"\1", _LETTER_FOR_ZERO.sub("0", text))


def _figures(text: str) -> Iterator[tuple[Figure, int, int]]:
    for number in _NUMBER.finditer(text):
        figure, (start, end) = read_figure(number[0]), number.span()
        if (
            not figure
            or figure.size >= MAX_AMOUNT
            or _DIGIT_IN_A_WORD.fullmatch(text[start - 1 : end + 1])
        ):
            continue
        head, tail = text[:start], text[end:]
        leading = re.search(rf"(?:{_UNIT.pattern})$", head.rstrip("-−– "))
        beside = (found[0] for found in (leading, _UNIT.match(tail.lstrip())) if found)
        unit = next(filter(_is_unit, beside), "")
        sign = _sign(re.sub(rf"{re.escape(unit)} ?$", "", head) if unit else head, tail)
        mark = figure.mark or ("," if number[0].endswith("-") else "")  # as in 12,-
        yield figure._replace(sign=sign, unit=unit, mark=mark), start, end


def _sign(head: str, tail: str) -> int:
    bracketed = head.endswith("(") and tail.startswith(")")
    if bracketed or tail.startswith("-") or _MINUS_BEFORE.search(head):
        return -1
    return int(head.rstrip().endswith("+"))


def without_units(text: str) -> str:
    return _UNIT.sub(lambda word: " " if _is_unit(word[0]) else word[0], text)


def _nearest_label(cells: Sequence[str]) -> tuple[Wording, str]:
    """Further left may stand another column's text. Gives any unit too, as in "Total (EUR)"."""
    for start in reversed(range(len(cells))):
        text = " ".join(cells[start:])
        wording = wording_of(without_units(text))
        if wording.says(*OF_AMOUNTS):
            return wording, next(iter(units_in(text)), "")
    return wording, ""


def _under(heading: Row, cell: Cell, amount: Amount) -> Amount:
    """A figure with no words beside it takes those over it."""
    over = heading.under(cell) or (heading.cells[0] if len(heading.cells) == 1 else None)
    return replace(amount, wording=wording_of(without_units(over.text))) if over else amount


def _named(amounts: Sequence[Amount]) -> list[Amount]:
    """A label names the last figure after it or, in a row of net, tax and gross, the gross."""
    groups: list[list[Amount]] = []
    for amount in [amount for amount in amounts if not amount.is_bare] or amounts[-1:]:
        if groups and not (amount.label and groups[-1][0].label):
            groups[-1].append(amount)
        else:
            groups.append([amount])
    named = []
    for group in groups:
        worded = next((amount for amount in group if amount.label), group[0])
        largest = max(group, key=lambda amount: amount.size)
        adds_up = len(group) > 2 and 2 * largest.size == sum(amount.size for amount in group)
        converted = worded.figure.unit and worded.figure.unit != group[-1].figure.unit
        chosen = (
            worded
            if converted
            else largest
            if adds_up and worded.label is not Label.TAX
            else group[-1]
        )
        named.append(replace(chosen, wording=worded.wording))
    return named
