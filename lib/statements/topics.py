"""What the words of a bank's description point to, from meaning.toml."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from functools import cache, lru_cache

from lib.names.phrasebook import PhraseBook
from lib.statements.vocabulary import shipped, words
from lib.values.words import key_of, words_of


class Topic(StrEnum):
    """Each is a list in meaning.toml, which says what it holds, or in words.toml."""

    PREAMBLE = auto()
    PROCESSOR = auto()
    TRAILER = auto()
    INITIALS = auto()
    COMPANY = auto()
    OUTLET = auto()
    REGION = auto()
    CITY = auto()
    CITY_START = auto()
    CARD_BILL = auto()
    CARD_ISSUER = auto()
    CARD_BRAND = auto()
    CARD_PAYOFF = auto()
    PAYING = auto()
    NOT_A_TRANSFER = auto()
    MOVING = auto()
    OWN_ACCOUNT = auto()
    OWN_TRANSFER = auto()
    FILLER = auto()
    SALARY = auto()
    INTEREST = auto()
    EARNING = auto()
    PAID_IN = auto()
    PERSON_TO_PERSON = auto()
    REFUND = auto()
    CASH = auto()
    CASH_MACHINE = auto()
    NO_CATEGORY = auto()
    TRANSFER_CATEGORY = auto()


CATEGORY = "category"  # the sense whose value is the built-in category that a phrase stands for


@cache
def name_label() -> re.Pattern[str]:
    labels = shipped("meaning.toml")["name_labels"]
    return re.compile("|".join(map(re.escape, labels)), re.IGNORECASE)


@cache
def phrases() -> PhraseBook:
    data, book = shipped("meaning.toml"), PhraseBook()
    for topic in Topic:
        listed = data["topics"].get(topic)
        for phrase in listed.split(",") if listed else words(topic):
            book.add(key_of(phrase), topic)
    for category, listed in data["categories"].items():
        for phrase in listed.split(","):
            book.add(key_of(phrase), CATEGORY, category)
    return book


def is_a(topic: Topic, phrase: str) -> bool:
    return topic in phrases().senses.get(phrase, ())


def openings(said: Iterable[str], book: PhraseBook) -> Iterator[tuple[int, str]]:
    """The phrases of `book` that these words begin with, shortest first, each with its length."""
    phrase = ""
    for length, word in enumerate(said, 1):
        phrase = f"{phrase} {word}" if phrase else word
        if phrase in book.senses:
            yield length, phrase
        if phrase not in book.openings:
            return


def phrases_in(said: Sequence[str], book: PhraseBook) -> list[str]:
    """Longest first, and then from the left."""
    found = [each for start in range(len(said)) for each in openings(said[start:], book)]
    return [phrase for _, phrase in sorted(found, key=lambda each: -each[0])]


@lru_cache(maxsize=1024)
def topics_in(text: str) -> frozenset[str]:
    book = phrases()
    return frozenset().union(*map(book.senses.__getitem__, phrases_in(words_of(text), book)))
