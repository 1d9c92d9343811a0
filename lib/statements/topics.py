"""What the words of a bank's description point to, from meaning.toml."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from enum import StrEnum, auto
from functools import cache, lru_cache

from lib.names.phrasebook import PhraseBook
from lib.statements.vocabulary import apart, listed, shipped
from lib.values.words import words_of


class Topic(StrEnum):
    """Each is a list in meaning.toml, kinds.toml or words.toml, which say what it holds."""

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
    CARD_NAME = auto()
    CARD_TIER = auto()
    BARE_MOVE = auto()
    FINANCE = auto()
    THIRD_PARTY = auto()
    BANK = auto()
    CHANNEL = auto()
    ACCOUNT_WORD = auto()
    PRINCIPAL = auto()
    PAYING = auto()
    BILLING = auto()
    NOT_A_TRANSFER = auto()
    MOVING = auto()
    OWN_ACCOUNT = auto()
    OWN_TRANSFER = auto()
    TOWARD = auto()
    SAVING_PURPOSE = auto()
    FILLER = auto()
    SALARY = auto()
    INTEREST = auto()
    EARNING = auto()
    PAID_IN = auto()
    ANY_CREDIT = auto()
    PERSON_TO_PERSON = auto()
    REFUND = auto()
    CASH = auto()
    CASH_MACHINE = auto()
    CASH_CATEGORY = auto()
    MACHINE = auto()
    INVESTING = auto()
    BROKER = auto()
    ONLY_A_BROKER = auto()
    PUTTING_BY = auto()
    WITHDRAWING = auto()
    SAVING = auto()
    TOP_UP = auto()
    WALLET = auto()
    WALLET_MOVE = auto()
    FEE = auto()
    REVERSAL = auto()
    TRANSFER_TYPE = auto()
    PURCHASE_TYPE = auto()
    NO_CATEGORY = auto()
    TRANSFER_CATEGORY = auto()


# The words of a transfer that say nothing of whom it is for.
NAMING_NO_ONE = frozenset({
    Topic.FILLER, Topic.PAYING, Topic.MOVING, Topic.CHANNEL, Topic.ACCOUNT_WORD, Topic.TOWARD,
    Topic.PERSON_TO_PERSON, Topic.WITHDRAWING, Topic.BANK,
})  # fmt: skip
CATEGORY = "category"  # the sense whose value is the built-in category that a phrase stands for


@cache
def name_label() -> re.Pattern[str]:
    labels = shipped("meaning.toml")["name_labels"]
    return re.compile("|".join(map(re.escape, labels)), re.IGNORECASE)


@cache
def phrases() -> PhraseBook:
    book = PhraseBook()
    for topic in Topic:
        for phrase in listed(topic):
            book.add(" ".join(said_in(phrase)), topic)
    for category, names in shipped("meaning.toml")["categories"].items():
        for phrase in names.split(","):
            book.add(" ".join(words_of(phrase)), CATEGORY, category)
    return book


def said_in(text: str) -> list[str]:
    return words_of(apart(text))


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


def is_made_of(text: str, topics: Set[Topic]) -> bool:
    """Whether phrases of these topics cover all its words."""
    book, said = phrases(), said_in(text)
    fitting = (each for each in phrases_in(said, book) if topics & book.senses[each].keys())
    covered = {word for phrase in fitting for word in phrase.split()}
    return all(word in covered or word.isdigit() for word in said)


@lru_cache(maxsize=1024)
def topics_in(text: str) -> frozenset[str]:
    book = phrases()
    return frozenset().union(*map(book.senses.__getitem__, phrases_in(said_in(text), book)))
