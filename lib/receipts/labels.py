"""What a receipt's words mean, from labels.toml."""

import re
import tomllib
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from lib.names.phrasebook import PhraseBook, expansions
from lib.statements.topics import openings
from lib.values.words import fold


class Label(StrEnum):
    """Of two labels on one amount the earlier here wins, so "total savings" is a discount."""

    SUGGESTION = auto()  # of a tip
    ASIDE = auto()  # a figure that is no part of the bill
    CHANGE = auto()
    DISCOUNT = auto()
    VOUCHER = auto()
    ROUNDING = auto()
    TIP = auto()
    TAX = auto()
    SUBTOTAL = auto()
    FEE = auto()
    CASH = auto()
    CARD = auto()
    PAID = auto()
    DUE = auto()
    TOTAL = auto()
    REFUND = auto()
    BALANCE = auto()  # the total on some tills, and what is left on others
    AMOUNT = auto()  # the total, if nothing better is
    # The rest label no amount.
    COUNT = auto()
    PROOF = auto()  # shows that this is a receipt
    DONE = auto()  # shows that a payment app has paid
    OTHER_PAPER = auto()  # shows that this is something else with a total
    FAILED = auto()
    INCOMING = auto()
    PAYEE = auto()  # before the merchant
    TO = auto()  # the same, in a payment app
    BUYER = auto()
    DATED = auto()
    PAID_ON = auto()
    OTHER_DATE = auto()
    ADVERT = auto()
    FILLER = auto()


TOTALS = (Label.TOTAL, Label.DUE, Label.PAID, Label.REFUND)
OF_AMOUNTS = tuple(Label)[: tuple(Label).index(Label.COUNT)]

_CURRENCY = "currency"
_IDEOGRAPH = "\u3040-\u30ff\u4e00-\u9fff"
_WORD = re.compile(rf"[{_IDEOGRAPH}]|[^\W\d_{_IDEOGRAPH}]+(?:[015](?!\d)[^\W\d_{_IDEOGRAPH}]+)*")
_LOOKALIKES = str.maketrans("01l5łıøđ", "oiisiiod")  # to OCR, which reads T0TAI
_LONGEST_LABEL = 6  # words
_SHORTEST_UNKNOWN = 3  # less is a tax code, or a smudge


class Wording(NamedTuple):
    labels: frozenset[Label]
    unknown: int  # how many words mean nothing here, as in an item's name or a sentence

    def says(self, *labels: Label) -> bool:
        return not self.labels.isdisjoint(labels)

    def says_only(self, *labels: Label) -> bool:
        return self.says(*labels) and not self.unknown


def wording_of(text: str) -> Wording:
    senses = _labels().senses
    phrases = list(_phrases(text, _labels()))
    return Wording(
        frozenset(Label(sense) for phrase in phrases for sense in senses.get(phrase, ())),
        sum(
            phrase not in senses and (len(phrase) >= _SHORTEST_UNKNOWN or not phrase.isascii())
            for phrase in phrases
        ),
    )


def after(label: Label, text: str) -> str | None:
    """The rest of a text that opens with this label."""
    words = text.replace(":", ": ").split()
    for length in range(min(len(words), _LONGEST_LABEL), 0, -1):
        if words[length - 1][0].isalpha() and _labels().get(_key(" ".join(words[:length])), label):
            return " ".join(words[length:])
    return None


def implied_currencies(text: str) -> list[str]:
    found = (_currencies().get(phrase, _CURRENCY) for phrase in _phrases(text, _currencies()))
    return [currency for currency in found if currency]


def _key(text: str) -> str:
    return " ".join(_WORD.findall(fold(text))).translate(_LOOKALIKES)


def _phrases(text: str, book: PhraseBook) -> Iterator[str]:
    """The longest phrases from the left, and the words between them."""
    words, at = _key(text).split(), 0
    while at < len(words):
        length, phrase = max(openings(words[at:], book), default=(1, words[at]))
        yield phrase
        at += length


@cache
def _labels() -> PhraseBook:
    book = PhraseBook()
    for language in tomllib.loads(_shipped())["labels"].values():
        for label, listed in language.items():
            for key in _keys(listed):
                book.add(key, Label(label))
                book.add(key.replace(" ", ""), Label(label))
    return book


@cache
def _currencies() -> PhraseBook:
    book = PhraseBook()
    for currency, listed in tomllib.loads(_shipped())["currencies"].items():
        for key in _keys(listed):
            book.add(key, _CURRENCY, currency)
    return book


def _shipped() -> str:
    return files("lib.receipts").joinpath("labels.toml").read_text("utf-8")


def _keys(listed: str) -> list[str]:
    return [_key(phrase) for template in listed.split(",") for phrase in expansions(template)]
