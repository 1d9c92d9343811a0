"""Amounts as banks write them."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import NamedTuple

from lib.statements.vocabulary import currencies_of, stated_direction
from lib.values.money import Money, decimals

_LONGEST = 60
_PLAIN = re.compile(r"(-?)([0-9]+)([.,])([0-9][0-9])")
_SCIENTIFIC = re.compile(r"-?[0-9]\.[0-9]+[Ee][-+]?[0-9][0-9]?")
_PARTS = re.compile(r"(\D*?)((?:(?<![^\W\d])[.,])?[0-9](?:[0-9.,' ]*[0-9])?)(?:[.,]-+|[.,])?(\D*)")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:([.,' ])(?:[0-9]{2,3}\1)*[0-9]{3})")
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2212\u2010\u2011\u2012\u2013\u2014▲△", "-")
    | dict.fromkeys("\xa0\u202f\u2009", " ")
    | dict.fromkeys("\u2019\u02bc`", "'")
    | {chr(code + 0xFEE0): chr(code) for code in b"0123456789+-,."}  # full-width
    | dict.fromkeys("\u200b\u200e\u200f", "")
)
_OTHER_MARK = {".": ",", ",": "."}
_FLOAT_NOISE = Decimal("1e-8")


class Figure(NamedTuple):
    size: Decimal
    sign: int = 0  # as written: 0 if there is none
    mark: str = ""  # its decimal mark
    doubtful: bool = False  # as in 1.234, where the mark may separate thousands instead
    direction: int = 0  # from CR or DR
    unit: str = ""  # a currency's code or symbol

    @property
    def value(self) -> Decimal:
        return -self.size if (self.direction or self.sign) < 0 else self.size


def read_figure(cell: str) -> Figure | None:
    if len(cell) > _LONGEST:
        return None
    if plain := _PLAIN.fullmatch(cell):
        minus, whole, mark, cents = plain.groups()
        return Figure(Decimal(f"{whole}.{cents}"), -len(minus), mark)
    if _SCIENTIFIC.fullmatch(cell):
        return Figure(abs(Decimal(cell)), -cell.startswith("-"), ".")
    parts = _PARTS.fullmatch(cell.translate(_TYPOGRAPHY).lstrip("'"))
    number = _read_number(parts[2]) if parts else None
    if not parts or not number:
        return None
    around = f"{parts[1]} {parts[3]}"
    if parts[1].startswith("--") and number[1]:  # some banks negate every amount as text
        around = around.replace("--", "+", 1)
    if around.count("-") + around.count("+") > 1:
        return None
    negative = "-" in around or ("(" in parts[1] and ")" in parts[3])
    direction, unit = 0, ""
    for word in re.findall(r"[^\s()+-]+", around):
        if not unit and currencies_of(word):
            unit = word
        elif direction or not (direction := stated_direction(word)) or word in "kK":
            return None
    return Figure(number[0], -1 if negative else int("+" in around), *number[1:], direction, unit)


def _read_number(digits: str) -> tuple[Decimal, str, bool] | None:
    """The size, the decimal mark, and whether that mark might separate thousands."""
    if digits.isdigit():
        return Decimal(digits), "", False
    if grouped := _GROUPED.fullmatch(digits):
        separator = grouped[1]
        if separator in _OTHER_MARK and digits.count(separator) == 1:
            return Decimal(digits.replace(",", ".")), separator, True
        return Decimal(digits.replace(separator, "")), _OTHER_MARK.get(separator, ""), False
    mark = max(".,", key=digits.rfind)
    whole, found, fraction = digits.rpartition(mark)
    if not found or not fraction.isdigit() or mark in whole:
        return None
    if grouped := _GROUPED.fullmatch(whole):
        whole = whole.replace(grouped[1], "")
    elif whole and not whole.isdigit():
        return None
    return Decimal(f"{whole}.{fraction}"), mark, False


def read_figures(cells: Iterable[str]) -> dict[str, Figure]:
    """Each distinct cell that is an amount."""
    return {cell: figure for cell in set(cells) if (figure := read_figure(cell))}


def possible_marks(figures: Iterable[Figure], currencies: Iterable[str]) -> list[str]:
    """The decimal marks that the figures leave possible, the likeliest first."""
    certain, doubtful = set(), []
    for figure in figures:
        if figure.doubtful:
            doubtful.append(figure)
        else:
            certain.add(figure.mark)
    if not doubtful:
        return ["."]
    if len(marks := certain - {""}) == 1:
        return list(marks)
    seen, places = doubtful[0].mark, set(map(decimals, currencies))
    if not marks and len({figure.mark for figure in doubtful}) == 1:
        if 3 in places:
            return [seen]
        too_fine = any(figure.size.as_tuple().digits[-1] for figure in doubtful)
        if certain or too_fine or places == {0}:
            return [_OTHER_MARK[seen]]
    return [_OTHER_MARK[seen], seen]


def with_mark(figures: Mapping[str, Figure], mark: str) -> dict[str, Figure]:
    """The figures, with the doubtful ones read as having this decimal mark."""
    return {
        cell: figure._replace(size=figure.size.scaleb(3), doubtful=False)
        if figure.doubtful and figure.mark != mark
        else figure
        for cell, figure in figures.items()
    }


def exact_money(size: Decimal, currency: str) -> Money:
    """As `Money.of`, but forgives what binary floats leave behind, as in 0.30000000000000004."""
    try:
        return Money.of(size, currency)
    except ValueError:
        if size.adjusted() > 10:
            raise
        return Money.of(size.quantize(_FLOAT_NOISE).normalize(), currency)
