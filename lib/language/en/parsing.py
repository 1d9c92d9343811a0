"""A message as spans: tokenised, repaired, tagged and composed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from lib.language.en.dictionary import ChatDictionary
from lib.language.en.lexicon import lexicon
from lib.language.en.rules.dates import DATES, is_whole
from lib.language.en.rules.numbers import NUMBERS
from lib.language.en.rules.periods import PERIODS
from lib.language.en.rules.phrases import PHRASES
from lib.language.en.senses import S
from lib.language.spans import Span, any_has, typed
from lib.language.tagging import tag
from lib.language.tokens import tokenise
from lib.language.vocabulary import Vocabulary
from lib.periods import Calendar

_YEARS_THAT_NEED_NO_QUESTION = 12
_EARLIEST_YEAR = 1970


@dataclass(frozen=True, slots=True)
class Parsed:
    text: str
    spans: list[Span]  # with an EDGE at each end
    dictionary: ChatDictionary
    calendar: Calendar
    currency: str

    def typed(self, spans: Sequence[Span]) -> str:
        return typed(self.text, spans)

    def money(self, span: Span) -> tuple[Decimal, str | None]:
        """The amount and, if it names another than the chat's own, its currency."""
        amount, codes = span.senses.get(S.MONEY) or (number_of(span), ())
        currency = None if not codes or self.currency in codes else codes[0]
        if span.has(S.PAIR) and (currency or self.currency) in lexicon().without_small_change:
            amount *= 100
        return amount, currency


def number_of(span: Span) -> Decimal:
    number: Decimal = span[S.NUMBER] if span.has(S.NUMBER) else span[S.SPELLED]
    return number


def is_amount(span: Span) -> bool:
    return span.has(S.MONEY, S.NUMBER, S.SPELLED)


def parse(text: str, vocabulary: Vocabulary, calendar: Calendar, currency: str) -> Parsed:
    dictionary = ChatDictionary(vocabulary)
    tagged = tag(dictionary.repaired(tokenise(text)), dictionary)
    edges = [Span(at, at, "", {S.EDGE: True, S.BREAK: True}) for at in (0, len(text))]
    spans = [edges[0], *_settled(tagged, dictionary), edges[1]]
    spans = _with_years(NUMBERS.apply(spans), calendar.today.year)
    for grammar in (DATES, PERIODS, PHRASES):
        spans = grammar.apply(spans)
    return Parsed(text, spans, dictionary, calendar, currency)


def _settled(tagged: list[Span], dictionary: ChatDictionary) -> list[Span]:
    """Give a hashtag its term, and mark what is unknown. "PS5" is one unknown word."""
    spans: list[Span] = []
    for span in tagged:
        previous = spans[-1] if spans else None
        glued = previous and previous.end == span.start and previous.has(S.UNKNOWN)
        if previous and glued and span.word.isdigit() and len(previous.word) < 4:
            spans[-1] = replace(previous, end=span.end, word=previous.word + span.word)
        elif span.has(S.HASHTAG):
            term = dictionary.tag(span.word.lstrip("#"))
            spans.append(replace(span, senses={S.HASHTAG: term.name, S.TERM: term}))
        elif span.senses.keys() <= {S.MAYBE_TERM}:
            spans.append(replace(span, senses={**span.senses, S.UNKNOWN: True}))
        else:
            spans.append(span)
    return spans


def _with_years(spans: list[Span], this_year: int) -> list[Span]:
    """In a question, 1998 is a year and "Monday 21" a date; elsewhere they are amounts."""
    asking = any_has(spans, S.ASKS, S.HINT, S.OPERATION) and not any_has(spans, S.LOG)
    earliest = _EARLIEST_YEAR if asking else this_year - _YEARS_THAT_NEED_NO_QUESTION
    marked = spans[:1]
    for span in spans[1:]:
        if span.has(S.NUMBER) and span.word.replace(" ", "").replace("-", "").isalnum():
            number = span[S.NUMBER] * (100 if span.has(S.PAIR) else 1)
            if earliest <= number <= this_year and not span.word.endswith("k"):
                span = replace(span, senses={**span.senses, S.YEAR: int(number)})  # noqa: PLW2901
            elif asking and marked[-1].has(S.WEEKDAY) and is_whole(number, 31):
                span = replace(span, senses={S.ORDINAL: int(number)})  # noqa: PLW2901
        marked.append(span)
    return marked
