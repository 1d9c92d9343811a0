"""A message as spans: tokenised, repaired, tagged and composed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from lib.language import digits
from lib.language.currencies import with_currencies
from lib.language.dictionary import ChatDictionary
from lib.language.language import Language
from lib.language.mentions import INITIALS
from lib.language.productions.dates import is_whole
from lib.language.productions.seasons import first_month_of
from lib.language.repairs import repaired
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has, joined, neighbours, typed
from lib.language.tagging import tag
from lib.language.tokens import tokenise
from lib.language.vocabulary import Vocabulary
from lib.language.written_dates import Written
from lib.values.periods import Calendar
from lib.values.query import Field

_YEARS_THAT_NEED_NO_QUESTION = 12
_EARLIEST_YEAR = 1970
_NO_MEANING_ALONE = {S.MAYBE_TERM, S.MAYBE_SCALE, S.CODE, S.ADDRESS}
_DIGIT = re.compile(r"\d")


@dataclass(frozen=True)
class Parsed:
    text: str
    spans: list[Span]  # with an EDGE at each end
    dictionary: ChatDictionary
    calendar: Calendar
    currency: str

    @property
    def language(self) -> Language:
        return self.dictionary.vocabulary.language

    @property
    def inner(self) -> list[Span]:
        """The spans without the edges."""
        return self.spans[1:-1]

    @cached_property
    def with_lists(self) -> list[Span]:
        """The spans as a question has them. Each name starts as a list of one."""
        spans = [
            span.meaning({**span.senses, S.TERMS: (span[S.TERM],)}) if span.has(S.TERM) else span
            for span in self.spans
        ]
        return self._composed("lists", spans)

    @cached_property
    def with_references(self) -> list[Span]:
        """The spans as a change to a row has them."""
        return self._composed("references", self.spans)

    def _composed(self, stage: str, spans: list[Span]) -> list[Span]:
        composed = self.language.grammar(stage).apply(spans)
        return composed if composed == spans else self.language.marks.apply(composed)

    def with_text(self, text: str) -> "Parsed":
        """Another text, parsed for the same chat and day."""
        return parse(text, self.dictionary.vocabulary, self.calendar, self.currency)

    def typed(self, spans: Sequence[Span]) -> str:
        return typed(self.text, spans)

    def money(self, span: Span) -> tuple[Decimal, str | None]:
        """The amount and, if one is stated, its currency."""
        amount, codes = span.senses.get(S.MONEY) or (number_of(span), ())
        currency = self.currency if self.currency in codes else next(iter(codes), None)
        if (
            span.has(S.PAIR)
            and (currency or self.currency) in self.language.lexicon.without_small_change
        ):
            amount *= 100
        return amount * (1000 if self.leaves_out_thousands(span) else 1), currency

    def leaves_out_thousands(self, span: Span) -> bool:
        is_short = span.has(S.SHORT_OF_THOUSANDS) and number_of(span) < 1000
        return is_short and self.currency in self.language.lexicon.without_small_change


def number_of(span: Span) -> Decimal:
    number: Decimal = span[S.NUMBER] if span.has(S.NUMBER) else span[S.SPELLED]
    return number


def is_amount(span: Span) -> bool:
    return span.has(*AMOUNTS)


def is_a_sum(span: Span) -> bool:
    """An amount, unless it is the "one" of "that one"."""
    return is_amount(span) and not span.has(S.ONE)


def parse(text: str, vocabulary: Vocabulary, calendar: Calendar, currency: str) -> Parsed:
    dictionary, language = ChatDictionary(vocabulary), vocabulary.language
    spans = tag(repaired(tokenise(text), text, dictionary), dictionary)
    if not text.islower():
        spans = [_as_a_name(span, text, vocabulary) for span in spans]
    spans = _with_named_days(spans, language.lexicon.morphology.around_a_named_day)
    spans = with_currencies(spans, text, language.lexicon, currency)
    spans = [_settled(span, dictionary, currency) for span in spans]
    if _DIGIT.search(text):
        spans = digits.with_codes(spans, dictionary)
        spans = digits.with_thousands_settled(spans, language.lexicon, currency)
        spans = digits.with_spacing(spans, text)
    spans = language.grammar("numbers").apply([_edge(0), *spans, _edge(len(text))])
    spans = [digits.with_doubt_of_its_parts(digits.without_spacing(span)) for span in spans]
    spans = [_named_in_digits(span, dictionary) for span in spans]
    if any_has(spans, S.NUMBER):
        spans = _with_years(spans, calendar.today.year)
    spans = language.grammar("phrases").apply(language.grammar("time").apply(spans))
    return Parsed(text, language.marks.apply(spans), dictionary, calendar, currency)


def _edge(at: int) -> Span:
    return Span(at, at, "", {S.EDGE: True, S.BREAK: True})


def _as_a_name(span: Span, text: str, vocabulary: Vocabulary) -> Span:
    """Capitals tell the chat's own merchant from a common word: "my Noon orders", "AH"."""
    own = span.senses.get(S.MAYBE_TERM)
    in_a_sentence = span.start > 1 and text[span.start - 2].isalnum()
    if own and own.field is Field.MERCHANT and not (own.unseen or span.has(S.MONTH, S.WEEKDAY)):
        named = in_a_sentence and text[span.start : span.end].istitle() and not text.istitle()
        return span.meaning({S.TERM: own}) if named else span
    stands_out = span.has(S.FILLER) and text[span.start : span.end].isupper() and not text.isupper()
    merchant = vocabulary.phrases.get(span.word, INITIALS) if stands_out else None
    is_usual = span.word in vocabulary.language.lexicon.morphology.usually_in_capitals
    return span.meaning({S.TERM: merchant}) if merchant and not is_usual else span


def _named_in_digits(span: Span, dictionary: ChatDictionary) -> Span:
    """Digits are not looked up, unless a rule finds that they stand for a name."""
    senses = dictionary.senses_of(span.word) if span.has(S.NAME_IN_DIGITS) else {}
    term = senses.get(S.TERM) or senses.get(S.MAYBE_TERM)
    return span.meaning({S.TERM: term}) if term else span


def _with_named_days(tagged: list[Span], around: tuple[str, ...]) -> list[Span]:
    """ "On Heritage Day" is looked for among the holidays of the chat's country."""
    spans: list[Span] = []
    for span in tagged:
        spans.append(span)
        if len(spans) > 2 and (spans[-3].word, span.word) == around and not spans[-2].senses:
            spans[-2:] = [joined(spans[-2:], {S.HOLIDAY: f"*:{spans[-2].word}:0"})]
    return spans


def _settled(span: Span, dictionary: ChatDictionary, currency: str) -> Span:
    """With what only this chat can say of it."""
    senses, name = span.senses, span.senses.get(S.MAYBE_TERM)
    if S.HASHTAG in senses:
        term = dictionary.tag(span.word.lstrip("#"))
        senses = {S.HASHTAG: term.name, S.TERM: term}
    elif S.WRITTEN_DATE in senses:
        senses = {S.WRITTEN_DATE: Written(span.word, dictionary.lexicon.locale)}
    elif currency in senses.get(S.CURRENCY, ()):
        senses = {**senses, S.PLAIN: True}  # "in dollars" adds nothing where all is in dollars
    elif S.HOLIDAY in senses and name and name.field is Field.TAG:
        senses = {S.TERM: name}
    elif S.HOLIDAY in senses:
        senses = {**senses, S.HOLIDAY: span[S.HOLIDAY].replace("*", currency[:2])}
    elif S.SEASON in senses:
        senses = {**senses, S.SEASON: first_month_of(span[S.SEASON], currency)}
    elif senses.keys() <= _NO_MEANING_ALONE:
        senses = {**senses, S.UNKNOWN: True}
    return span if senses is span.senses else span.meaning(senses)


def _with_years(spans: list[Span], this_year: int) -> list[Span]:
    """In a question, 1998 is a year and "Monday 21" a date; elsewhere they are amounts."""
    asking = any_has(spans, S.ASKS, S.HINT) and not any_has(spans, S.LOG)
    earliest = _EARLIEST_YEAR if asking else this_year - _YEARS_THAT_NEED_NO_QUESTION

    def marked(before: Span, span: Span) -> Span:
        if not span.has(S.NUMBER) or (_DIGIT.search(span.word) and not span.word.isdigit()):
            return span
        number = span[S.NUMBER] * (100 if span.has(S.PAIR) else 1)
        if earliest <= number <= this_year:
            return span.meaning({**span.senses, S.YEAR: int(number)})
        if asking and before.has(S.WEEKDAY) and is_whole(number, 31):
            return span.meaning({S.ORDINAL: int(number)})
        return span

    return [marked(before, span) for before, span, _ in neighbours(spans)]
