"""A bank's message as spans.

People's messages have their typos mended and their sums worked out. A bank makes neither, and its
abbreviations and references look like both, so its tokens are tagged with words of their own.
"""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from functools import cache

from lib.language.currencies import with_currencies
from lib.language.language import Language
from lib.language.parsing import Parsed
from lib.language.readers.notifications.marks import Mark
from lib.language.senses import S
from lib.language.spans import Senses, Span, neighbours
from lib.language.tagging import tag
from lib.language.tokens import Shape, Token, tokenise
from lib.names.phrasebook import PhraseBook, expansions
from lib.values.words import fold

_SHARED_SENSES = (S.CURRENCY, S.MONTH, S.WEEKDAY, S.SCALE)
_MASK = re.compile(r"\d*(?:x|[*•#]){2,}[\dx*]*|[x*]\d{3,}|x")
_SHAPES = {
    Mark.SHORT: re.compile(r"\d\d?"),
    Mark.GROUP: re.compile(r"\d{1,3}"),
    Mark.DECIMAL: re.compile(r".*[.,]\d{1,3}"),
    Mark.PACKED: re.compile(r"\d{6}|\d{8}"),
    S.YEAR: re.compile(r"20\d\d"),
}
_NUMBERED = re.compile(r"[^.,]*\d[^.,]*")
_THOUSANDS = re.compile(r"\d{3}(?:[.,]\d\d?)?")
_SHORTEST_NUMBERED, _LONG = 3, 10
_AFTER_CENTS = re.compile(r"(?<=\d\.\d\d)[.,](?=\d\d?[-/:])")  # 17.70,28-02-2026
_DATE_WITH_COLONS = re.compile(r"(20\d\d):(\d\d):(\d\d)")
_SEAM = re.compile(r"[A-Z](?=[A-Z][a-z])|[a-z](?=X+\d)")


class _Words:
    """The banks' phrases of a language, and its currencies and months."""

    def __init__(self, language: Language) -> None:
        self._book, file = PhraseBook(), language.folder.file("lexicon/notifications")
        for mark, templates in file.get("own", {}).items():
            self._add(templates, {mark: True})
        for mark, templates in file.get("foreign", {}).items():
            self._add(templates, {mark: True, Mark.FOREIGN: True})
        for code, templates in file.get("currencies", {}).items():
            self._add(templates, {S.CURRENCY: (code,)})
        for phrase, senses in language.lexicon.grammar.senses.items():
            for sense in senses.keys() & _SHARED_SENSES:
                self._book.add(phrase, sense, senses[sense])

    def _add(self, templates: list[str], senses: Senses) -> None:
        for template in templates:
            for phrase in expansions(template) if template.strip() else [template]:
                words = [token.word for token in tokenise(phrase)]
                for sense, value in senses.items():
                    self._book.add(" ".join(words), sense, value)
                    self._book.add("".join(words), sense, value)

    def senses_of(self, phrase: str) -> Senses:
        return self._book.senses.get(phrase, {})

    def may_go_on(self, phrase: str) -> bool:
        return phrase in self._book.openings

    def inseparable(self, word: str, following: str) -> bool:  # noqa: ARG002
        return False


_words = cache(_Words)


def tagged(parsed: Parsed) -> list[Span]:
    words, text = _words(parsed.language), parsed.text
    tokens = [part for token in tokenise(_tidied(text)) for part in _unglued(token, text, words)]
    spans = tag(list(_without_dots_of_abbreviations(tokens, words)), words)
    spans = with_currencies(spans, text, parsed.language.lexicon, parsed.currency)
    spans = [span for run in _runs(spans) for span in _code_or_words(run)]
    return [_shaped(before, span, text) for before, span, _ in neighbours(spans)]


def composed(spans: list[Span], language: Language) -> list[Span]:
    """With dates, accounts, references and money as one span each, and a stop at each end."""
    start, end = (Span(at, at, "", {Mark.STOP: True}) for at in (spans[0].start, spans[-1].end))
    return language.grammar("notifications").apply([start, *spans, end])


def _tidied(text: str) -> str:
    """Of the same length, so that each token keeps its place."""
    plain = (unicodedata.normalize("NFKC", each) if each.isalpha() else each for each in text)
    text = "".join(new if len(new) == 1 else old for old, new in zip(text, plain, strict=True))
    text = _AFTER_CENTS.sub(" ", text)
    return _DATE_WITH_COLONS.sub(r"\1-\2-\3", text)


def _unglued(token: Token, text: str, words: _Words) -> list[Token]:
    """A template may lack a space before a word of its own or a mask: PMWithdraw, A/cX9032."""
    seam = _SEAM.search(text, token.start, token.end + 1)
    if token.shape is not Shape.WORD or not seam or words.senses_of(token.word):
        return [token]
    cut = seam.end()
    head, tail = fold(text[token.start : cut]), fold(text[cut : token.end])
    if not (words.senses_of(tail) or _MASK.fullmatch(tail)):
        return [token]
    return [token._replace(word=head, end=cut), token._replace(word=tail, start=cut)]


def _without_dots_of_abbreviations(tokens: list[Token], words: _Words) -> Iterator[Token]:
    before = ""
    for token in tokens:
        if token.word != "." or Mark.SHORTENED not in words.senses_of(before):
            yield token
        before = token.word


def _runs(spans: list[Span]) -> Iterator[list[Span]]:
    """Letters and digits with nothing between them."""
    run: list[Span] = []
    for before, span, _ in neighbours(spans):
        touches = before.end == span.start and (before.word[-1:] + span.word[:1]).isalnum()
        if run and not touches:
            yield run
            run = []
        run.append(span)
    yield run


def _code_or_words(run: list[Span]) -> list[Span]:
    """Rs240 and 16Mar26 are words and numbers. XX4021 and UCG1A2B3C4 are one code each."""
    is_dated = any(span.has(S.MONTH, S.WRITTEN_DATE, S.CLOCK) for span in run[:3])
    has_decimals = any(span.has(S.DIGITS) and not span.word.isdigit() for span in run)
    is_ordinal = len(run) == 2 and len(run[0].word) <= 2 and run[0].has(S.DIGITS)
    is_known = len(run) <= 3 and all(span.senses for span in run)
    if (
        all(span.word.isalpha() for span in run)
        or len(run) < 2
        or is_dated
        or has_decimals
        or is_ordinal
        or is_known
    ):
        return run
    word = "".join(span.word for span in run)
    if run[0].has(Mark.ACCOUNT, Mark.CARD) and not any(map(_is_lettering, run[1:])):
        return [run[0], *_code_or_words(run[1:])]
    return [Span(run[0].start, run[-1].end, word, {S.CODE: word})]


def _is_lettering(span: Span) -> bool:
    return span.word.isalpha() and not (span.senses or _MASK.fullmatch(span.word))


def _shaped(before: Span, span: Span, text: str) -> Span:
    senses, word = dict(span.senses), span.word
    if span.has(S.DIGITS):
        senses |= {mark: True for mark, shape in _SHAPES.items() if shape.fullmatch(word)}
        if _THOUSANDS.fullmatch(word) and text[before.end : span.start] == " ":
            senses[S.THOUSANDS] = span[S.DIGITS]
        if before.end == span.start:
            senses[S.ATTACHED] = True
            if before.word.isalpha():
                senses[Mark.GLUED] = True
        if Mark.SHORT in senses and text.endswith("..", 0, span.start):
            senses[S.DIGITS] = Decimal(f"0.{word}")  # Rs..50
    if _MASK.fullmatch(word):
        senses[Mark.MASK] = True
    if span.has(S.DIGITS, S.CODE) and len(word) >= _SHORTEST_NUMBERED and _NUMBERED.fullmatch(word):
        senses[Mark.NUMBERED] = True
        if len(word) >= _LONG:
            senses[Mark.LONG] = True
    if not senses:
        senses = dict.fromkeys([S.UNKNOWN, Mark.NAME] if word.isalpha() else [S.UNKNOWN], True)
    return span.meaning(senses)
