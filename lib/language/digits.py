"""Digits among their neighbours: which belong to a code or a date, and which touch what."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from lib.language.dictionary import ChatDictionary
from lib.language.lexicon import Lexicon
from lib.language.senses import S
from lib.language.spans import Senses, Span, neighbours, values
from lib.language.written_dates import Written, packed_date
from lib.values.locales import has_decimal_comma
from lib.values.money import decimals

_ONE_SEPARATOR = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_FIRST_GROUP = re.compile(r"\d{1,3}")
_LATER_GROUP = re.compile(r"\d{3}(?:[.,]\d\d?)?")
_SHORT_YEAR = re.compile(r"['’][0-9]{2}")
_CENTURY = 2000
_SHORTEST_REFERENCE = 8
_MOST_PIECES = 4  # "Rs500k", "2x18k"
_SHORTEST_NAME = 4
_FOLLOWS_A_NUMBER = (
    *(S.CURRENCY, S.SCALE, S.MAYBE_SCALE, S.SUFFIX, S.UNIT, S.CENTS),
    *(S.GRAIN, S.MONTH, S.TERM, S.EACH),
)


def with_codes(spans: Sequence[Span], dictionary: ChatDictionary) -> list[Span]:
    """Digits that are no number become one span with whatever is glued to them."""
    glued = [span for run in _runs(spans) for span in _read_run(run, dictionary)]
    return [_reference_or_number(*three, dictionary.lexicon.locale) for three in neighbours(glued)]


def with_thousands_settled(spans: Sequence[Span], lexicon: Lexicon, currency: str) -> list[Span]:
    """1.500 is fifteen hundred where decimals follow a comma, and there 1,500 may not be."""
    named = (codes[0] for codes in values(spans, S.CURRENCY) if currency not in codes)
    in_use, as_locals_do = next(named, currency), lexicon.numbers_as_locals_write_them

    def read(span: Span) -> Span:
        if not _ONE_SEPARATOR.fullmatch(span.word) or not span.has(S.DIGITS):
            return span
        if "," in span.word:
            is_plain = as_locals_do or in_use in lexicon.without_small_change
            is_unsure = not is_plain and has_decimal_comma(lexicon.locale, in_use)
            return span.meaning({**span.senses, S.UNSURE: True}) if is_unsure else span
        if decimals(in_use) == 3:
            return span
        if decimals(in_use) and not has_decimal_comma(
            lexicon.locale, in_use, as_locals_do=as_locals_do
        ):
            return span.meaning({S.SUFFIX: True})
        return span.meaning({S.DIGITS: Decimal(span.word.replace(".", ""))})

    return [read(span) for span in spans]


def with_spacing(spans: Sequence[Span], text: str) -> list[Span]:
    """What a pattern can't see: spaces (as ATTACHED and THOUSANDS), and the mark of March '25."""

    # The 4 of "M4 860" belongs to its letter, and heads no thousands.
    lettered = {
        span
        for before, span, _ in neighbours(spans)
        if before.end == span.start and _is_a_letter(before)
    }

    def spaced(before: Span, span: Span) -> Span:
        if before.has(S.MONTH) and _SHORT_YEAR.fullmatch(text, span.start - 1, span.end):
            return span.meaning({S.DIGITS: _CENTURY + Decimal(span.word)})
        if before.end == span.start > 0 and (before.has(S.DIGITS) or span.has(S.DIGITS)):
            return span.meaning({**span.senses, S.ATTACHED: True})
        in_groups = _FIRST_GROUP.fullmatch(before.word) and _LATER_GROUP.fullmatch(span.word)
        is_spaced = text[before.end : span.start] == " " and before not in lettered
        if in_groups and is_spaced and span.has(S.DIGITS):
            return span.meaning({**span.senses, S.THOUSANDS: span[S.DIGITS]})
        return span

    return [spaced(before, span) for before, span, _ in neighbours(spans)]


def _is_a_letter(span: Span) -> bool:
    return len(span.word) == 1 and span.word.isalpha() and not span.has(S.CURRENCY)


def without_spacing(span: Span) -> Span:
    if not span.has(S.ATTACHED, S.THOUSANDS):
        return span
    senses = span.senses.items()
    return span.meaning({key: each for key, each in senses if key not in (S.ATTACHED, S.THOUSANDS)})


def with_doubt_of_its_parts(span: Span) -> Span:
    """A sum or an amount of money is as unsure as any number in it."""
    waiting = list(span.parts)
    while waiting:
        if (part := waiting.pop()).has(S.UNSURE):
            return span.meaning({**span.senses, S.UNSURE: True})
        waiting += part.parts
    return span


def _runs(spans: Sequence[Span]) -> Iterator[list[Span]]:
    """Letters and digits with nothing between them."""
    run: list[Span] = []
    for span in spans:
        touches = run and run[-1].end == span.start
        if run and not (touches and run[-1].word[-1:].isalnum() and span.word[:1].isalnum()):
            yield run
            run = []
        run.append(span)
    if run:
        yield run


def _read_run(run: list[Span], dictionary: ChatDictionary) -> list[Span]:
    if len(run) == 1 or not any(span.has(S.DIGITS) for span in run):
        return run
    start, end, word = run[0].start, run[-1].end, "".join(span.word for span in run)
    if meant := dictionary.lexicon.respellings.get(word):
        return [Span(start, end, meant, dictionary.senses_of(meant), spellings=(word,))]
    if _is_a_date(run):
        day = Written("-".join(span.word for span in run), dictionary.lexicon.locale)
        return [Span(start, end, word, {S.WRITTEN_DATE: day})]
    numbers = (three for three in neighbours(run) if three[1].has(S.DIGITS))
    is_usual = run[-1].word in dictionary.lexicon.morphology.glued_to_numbers
    if len(run) <= _MOST_PIECES and (is_usual or all(_stands_apart(*three) for three in numbers)):
        return run
    return [Span(start, end, word, _code(word))]


def _is_a_date(run: Sequence[Span]) -> bool:
    """As in 16Mar26."""
    if len(run) != 3 or not run[1].has(S.MONTH):
        return False
    day, year = run[0].word, run[2].word
    return (day + year).isdigit() and len(day) <= 2 and len(year) in (2, 4)


def _stands_apart(before: Span, number: Span, after: Span) -> bool:
    """Whether the letters on each side of a number are words of their own."""
    # One digit may stand for a syllable, and unknown letters may be a magnitude.
    suspect = len(number.word) == 1 or len(after.word) == 1 or after.has(S.UNKNOWN)
    if after.word and suspect and not after.has(*_FOLLOWS_A_NUMBER):
        return False
    if not before.word or before.has(S.CURRENCY):
        return True
    has_decimals = not number.word.isdigit()
    if len(before.word) == 1:
        return before.has(S.SUFFIX, S.UNIT) and (has_decimals or len(number.word) <= 2)
    return not before.has(S.UNKNOWN, S.FILLER) or (
        has_decimals and len(before.word) >= _SHORTEST_NAME
    )


def _reference_or_number(before: Span, span: Span, after: Span, language: str) -> Span:
    """A long run of digits is an amount only if it is round, or has a currency."""
    if not (span.has(S.DIGITS) and span.word.isdigit() and len(span.word) >= _SHORTEST_REFERENCE):
        return span
    is_round = span.word.endswith("000") and not span.word.startswith("0")
    if is_round or before.has(S.CURRENCY) or after.has(S.CURRENCY):
        return span
    day = packed_date(span.word, language)
    return replace(span, senses={**_code(span.word), **({S.PACKED_DATE: day} if day else {})})


def _code(word: str) -> Senses:
    return {S.CODE: word, S.UNKNOWN: True}
