"""The message as the parser sees it, which all that the model says is held against."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from lib.intents.reading import Question
from lib.language.dictionary import ChatDictionary
from lib.language.parsing import is_amount, parse
from lib.language.senses import S
from lib.language.spans import any_has, having
from lib.language.tokens import Shape, number_in, tokenise
from lib.language.understanding import Parser
from lib.language.vocabulary import Vocabulary
from lib.values.periods import Calendar
from lib.values.query import Field, Term
from lib.values.words import key_of, words_of


class UnfoundedError(Exception):
    """The model's answer fails a check. The message quotes nobody, so it may be logged."""


@dataclass(frozen=True, slots=True)
class Word:
    typed: str
    key: str
    known: bool  # to the parser
    weighty: bool  # a number, or a name in the ledger: never filler, in any language


class Evidence:
    def __init__(self, text: str, vocabulary: Vocabulary, calendar: Calendar, currency: str):
        self.text, self.calendar, self.currency = text, calendar, currency
        self._parsed = parse(text, vocabulary, calendar, currency)
        self.dictionary: ChatDictionary = self._parsed.dictionary

    @cached_property
    def words(self) -> list[Word]:
        words = []
        for token in tokenise(self.text):
            spans = [s for s in self._parsed.spans if s.start <= token.start < s.end]
            named = any(not span[S.TERM].unseen for span in having(spans, S.TERM))
            typed, known = self.text[token.start : token.end], not any_has(spans, S.UNKNOWN)
            if token.shape is not Shape.MARK:
                words.append(Word(typed, key_of(typed), known, named or token.shape != Shape.WORD))
        return words

    @property
    def asks(self) -> bool:
        return any_has(self._parsed.spans, S.ASKS)

    @property
    def may_be_foreign(self) -> bool:
        """One strange word among English ones is no other language, whatever the model says."""
        words = [word for word in self.words if not word.weighty]
        unknown = [word.key for word in words if not word.known or self._is_strange(word.key)]
        several = len(unknown) > 1 or not "".join(unknown).isascii()
        return several and any(map(self._is_strange, unknown)) and 2 * len(unknown) >= len(words)

    def _is_strange(self, word: str) -> bool:
        """As typed, since the parser mends "wie viel" into English."""
        return not (self.dictionary.senses_of(word) or self.dictionary.is_common(word))

    def holds(self, quote: str) -> bool:
        """Whether the message has each word of the quote. Some scripts put no space between."""
        own = words_of(self.text)
        return bool(words_of(quote)) and all(
            word in own or (not word.isascii() and any(word in each for each in own))
            for word in words_of(quote)
        )

    def amount(self, digits: str) -> Decimal:
        written = [token.word for token in tokenise(self.text) if token.shape is Shape.DIGITS]
        amounts = {
            *map(number_in, written),
            # To the parser, 1.200 is 1.2; to a German, it is 1200.
            *(Decimal(w.replace(".", "")) for w in written if re.fullmatch(r"\d+\.\d{3}", w)),
            *(self._parsed.money(span)[0] for span in self._parsed.spans if is_amount(span)),
        }
        if Decimal(digits) not in amounts:
            raise UnfoundedError("an amount that is not in the message")
        return Decimal(digits)

    def term(self, name: str) -> Term | None:
        """What the parser would make of this name."""
        if name.startswith("#"):
            return self.dictionary.tag(name[1:])
        if not (key := key_of(name)):
            return None
        english = ChatDictionary(self.dictionary.vocabulary.in_english())  # as categories' ids are
        found = (each.senses_of(key) for each in (self.dictionary, english))
        return next(filter(None, (of.get(S.TERM) or of.get(S.MAYBE_TERM) for of in found)), None)

    def term_or_unseen(self, name: str) -> Term:
        if not (key := key_of(name)):
            raise UnfoundedError("an empty name")
        forms = tuple(self.dictionary.lexicon.morphology.forms(key))
        return self.term(name) or Term(Field.WORD, key, forms, unseen=True)

    def time(self, english: str) -> Question | None:
        """A period or days of the week, read by the parser's grammar: the model counts no dates."""
        vocabulary = self.dictionary.vocabulary.in_english()
        reading = Parser().read(
            f"how much did I spend {english}", vocabulary, self.calendar, self.currency
        )
        question = reading.meaning
        if reading.doubt or not isinstance(question, Question) or question.terms:
            return None
        timed = Question(when=question.when, days=question.days)
        return timed if (timed.when or timed.days) and not question.versus else None


def unquoted(words: list[Word], quotes: list[str]) -> list[Word]:
    """The words that no quote takes in, whole or, in a script without spaces, piece by piece."""
    pieces = sorted({word for quote in quotes for word in words_of(quote)}, key=len, reverse=True)

    def is_quoted(word: str) -> bool:
        for piece in () if word.isascii() else pieces:
            word = word.replace(piece, "")
        return not word or word in pieces

    return [word for word in words if not all(map(is_quoted, word.key.split()))]
