"""The sums of money on a line, each with the sign, the currency and the CR or DR beside it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lib.statements.amounts import Figure, read_figure
from lib.statements.formats.pdf.pages import Box, joined
from lib.statements.vocabulary import currencies_of

_WITH_CENTS = re.compile(r"[^\d/]*(?:\d[\d.,'\u2019]*)?[.,]\d\d(?![\d%])[^\d/%]*")
_WHOLE = re.compile(r"\D{0,4}\d{1,3}(?:[.,]\d{3})*[^\d%]{0,3}")
_THOUSANDS = re.compile(r"\D{0,2}\d{1,3}")
_SIGNS = frozenset("-+\u2212\u2013()")
_MARKS = re.compile(r"(?i)\(?(?:cr|dr|db|od)\.?\)?|[CDSH+\u2212\u2013)-]")
_FARTHEST_MARK = 3  # in heights of the text: it may have a narrow column of its own


class Sum(NamedTuple):
    figure: Figure
    digits: Box  # these line up in a column, whatever stands beside them
    words: range  # of its line


def sums_in(words: Sequence[Box], *, cents: bool) -> list[Sum]:
    """In a currency with no `cents`, any grouped number may be one."""
    found: list[Sum] = []
    for at, word in enumerate(words):
        if (_WITH_CENTS if cents else _WHOLE).fullmatch(word.text) and _read([word]):
            found.append(_grown(words, at, found[-1].words.stop if found else 0))
    return found


def _grown(words: Sequence[Box], at: int, earliest: int) -> Sum:
    start, end = at, at + 1
    while start > earliest and _leads(words, start - 1) and _read(words[start - 1 : end]):
        start -= 1
    while end < len(words) and _trails(words, end) and _read(words[start : end + 1]):
        end += 1
    figure = _read(words[start:end])
    assert figure
    return Sum(figure, words[at], range(start, end))


def _leads(words: Sequence[Box], at: int) -> bool:
    word = words[at]
    if not word.adjoins(words[at + 1]):
        return len(word.text) < 3 and _is_unit(word.text) and not word.text.isalpha()
    starts_a_cell = not at or not words[at - 1].adjoins(word)
    is_thousands = starts_a_cell and _THOUSANDS.fullmatch(word.text)
    return bool(is_thousands or word.text in _SIGNS or _is_unit(word.text.strip("-+\u2212(")))


def _trails(words: Sequence[Box], at: int) -> bool:
    word, before = words[at], words[at - 1]
    if before.adjoins(word):
        return bool(_MARKS.fullmatch(word.text) or _is_unit(word.text))
    # A lone dash further off stands for an empty cell.
    reach = 1.2 if word.text in _SIGNS else _FARTHEST_MARK
    is_alone = at + 1 == len(words) or not word.adjoins(words[at + 1])
    is_near = word.left - before.right < reach * word.height
    return is_alone and is_near and bool(_MARKS.fullmatch(word.text))


def _is_unit(text: str) -> bool:
    return bool(currencies_of(text)) and (not text.isalpha() or text.isupper() or len(text) < 3)


def _read(words: Sequence[Box]) -> Figure | None:
    text = re.sub(r"(?i)\((cr|dr)\)", r" \1", joined(words).text)
    figure = read_figure(re.sub(r"(?<![A-Z])OD$", "DR", text))
    if figure and figure.doubtful:
        return figure._replace(size=figure.size.scaleb(3), mark="")
    return figure
