"""Text cut into words, numbers, dates and marks. These patterns know shapes, never words."""

import re
import unicodedata
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from lib.language.addresses import ADDRESS
from lib.values.words import fold


class Shape(StrEnum):
    """Each is also a sense that rules can ask for."""

    WORD = "WORD"
    DIGITS = "DIGITS"
    WRITTEN_DATE = "WRITTEN_DATE"  # with its year: 2026-01-12, 5/aug/16
    SLASHED = "SLASHED"  # 3/10, 11/2025
    CLOCK = "CLOCK"
    HASHTAG = "HASHTAG"
    ADDRESS = "ADDRESS"
    CODE = "CODE"
    MARK = "MARK"


_LETTERS = r"(?:[^\W\d_][\u0300-\u036f]*)+"
_MASKED = r"""
    \d{0,8} [*•]{2,16} \d{3,} (?![.,]?\d|\*) | \d{3,8} [*•]{2,16} \d*
  | (?: (?<=[^\W\d]) | (?<=[^\W\d]\ ) ) \* \d{4} (?![.,]?\d)
  | \* \d [\d*]{1,24} \#
"""
_PHONE = r"""(?<![\d.,]) (?:
    \+ \d (?:[\ ()-]{0,2}\d){8,14}
  | (?: \(\d{3}\)\ ? | \d{3}[\ .] ) \d{3} [\ .-] \d{4}
  | \d{1,6} (?:-\d{2,8}){2,5}
  | \d{3} - \d{3}[1-9]
  | 0[1-9]\d{1,3} (?:[\ -]\d{3,8}){1,3}
) (?![.,]?\d)"""
_TOKEN = re.compile(
    rf"""
    (?P<ADDRESS> {ADDRESS} )
  | (?P<WRITTEN_DATE> (?<![\d.,]) (?: \d{{4}} (?P<a>[-/.]) (?:\d\d?|[^\W\d_]{{3,9}}) (?P=a) \d\d?
        | \d\d? (?P<b>[-/.]) (?:\d\d?|[^\W\d_]{{3,9}}) (?P=b) (?:\d{{4}}|\d\d) )
        (?!\d|-\d{{3}}) )
  | (?P<SLASHED> \d{{1,4}}/\d{{1,4}} (?!\d) )
  | (?P<CLOCK> (?:(?<=\d)T)? \d\d?:\d\d (?::\d\d (?:\.\d+)? Z?)? )
  | (?P<CODE> {_MASKED} | {_PHONE} | </?3+ (?![.,]?\d|\w) )
  | (?P<DIGITS> \d+ (?:[.,'’\u00a0\u202f]\d+)* | (?<![\w./]) \.\d+ )
  | (?P<HASHTAG> \#[^\W\d_][\w-]* )
  | (?P<WORD> (?<![^\W\d_]) [A-Za-z]{{1,2}}\$ | {_LETTERS} (?:['’‘`´]{_LETTERS})* )
  | (?P<MARK> \n | [^\w\s] )
    """,
    re.VERBOSE,
)
_SHAPES = dict(Shape.__members__)
_MARKS = {"–": "-", "—": "-", "−": "-", "…": ".", "•": "-", "№": "#"}
_GROUPED = re.compile(
    r"(\d{1,3}(?:([,.'’\u00a0\u202f])\d{2,3})?(?:\2\d{2,3})*)(?:(?!\2)[.,](\d+))?"
)
MOST_DIGITS = 24


class Token(NamedTuple):
    shape: Shape
    word: str  # folded
    start: int
    end: int
    spellings: tuple[str, ...] = ()  # other forms of `word` that a pattern may name


def tokenise(text: str) -> list[Token]:
    """Emoji become commas: they part clauses as well."""
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        shape, typed = _SHAPES[match.lastgroup or "MARK"], match[0]
        if shape is not Shape.MARK:
            word = typed if shape is Shape.DIGITS else fold(typed)
        elif typed in "'’‘`´\"“”„«»" or (typed in "¿¡" and not tokens):
            continue
        else:
            picture = not typed.isascii() and unicodedata.category(typed) != "Sc"
            word = _MARKS.get(typed) or ("," if picture else typed)
        tokens.append(Token(shape, word, match.start(), match.end()))
    return tokens


def number_in(digits: str) -> Decimal | None:
    """12,50 is 12.50; 1,200 and 1.200,00 are 1200; None if the grouping makes no sense."""
    if len(digits) > MOST_DIGITS:
        return None
    if re.fullmatch(r"\d*\.?\d+|\d+,\d\d?", digits):
        return Decimal(digits.replace(",", "."))
    grouped = _GROUPED.fullmatch(digits)
    if not grouped or not re.search(r"\D\d{3}$", grouped[1]):
        return None
    whole = re.sub(r"\D", "", grouped[1])
    return Decimal(f"{whole}.{grouped[3]}" if grouped[3] else whole)
