"""What a bank's rows mean: merchant, kind and category, worked out once for each description."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from lib.names import ALIAS
from lib.names import ChatNames as ChatNames
from lib.statements.categories import ChatCategories
from lib.statements.far_ends import far_end
from lib.statements.merchants import Merchant, merchant_in, without_numbers
from lib.statements.topics import Topic, is_a, phrases, phrases_in, topics_in
from lib.values.query import Field, Term
from lib.values.transactions import SPENDING, UNSORTED, Kind, Transaction
from lib.values.words import key_of, words_of

_SMALL_CREDIT = 50_000  # in minor units
_EXCHANGE = re.compile(
    r"(?i:converted|exchanged)\W+[A-Z]{3} to\W+[A-Z]{3}\b"
)  # without its figures
_PLAIN = {Topic.FILLER, Topic.PAYING, Topic.MOVING, Topic.CARD_BRAND, Topic.CARD_ISSUER}


class Meaning(NamedTuple):
    merchant: str
    kind: Kind
    category: str
    supposed: bool = False  # a refund only because of who it is from
    other_account: str = ""
    inward: bool | None = None


class _Wording(NamedTuple):
    """All that a row's meaning depends on."""

    payee: str
    description: str
    category: str
    other_account: str
    inward: bool | None
    kind: Kind


def classify(
    rows: Sequence[Transaction],
    vocabulary: ChatNames,
    word_rules: Mapping[str, str],
    *,
    card: bool,
    account: str = "",
) -> list[Meaning]:
    """`word_rules` gives the category for descriptions that hold a phrase."""
    wordings = list(
        zip(
            without_numbers([row.merchant for row in rows]),
            without_numbers([row.original for row in rows]),
            [row.category for row in rows],
            [row.other_account for row in rows],
            [row.inward for row in rows],
            [row.kind for row in rows],
            strict=True,
        )
    )
    classifier = _Classifier(vocabulary, word_rules, card=card)
    # Money out comes first, so that a credit from the same shop is seen as a refund.
    distinct = sorted(dict.fromkeys(wordings), key=lambda wording: wording[-1] is not Kind.EXPENSE)
    meanings = {wording: classifier.meaning(_Wording(*wording)) for wording in distinct}
    found = list(map(meanings.__getitem__, wordings))
    if any(each.supposed for each in meanings.values()):
        found = _weighed(rows, found)
    return [
        meaning._replace(other_account=far_end(row, account, vocabulary))
        if meaning.kind is Kind.TRANSFER and not meaning.other_account
        else meaning
        for row, meaning in zip(rows, found, strict=True)
    ]


def _weighed(rows: Sequence[Transaction], meanings: list[Meaning]) -> list[Meaning]:
    """A shop also pays wages: a credit that no purchase there explains must be small."""
    largest: dict[str, int] = defaultdict(int)
    for row, meaning in zip(rows, meanings, strict=True):
        if meaning.kind is Kind.EXPENSE and row.money.minor > largest[meaning.merchant]:
            largest[meaning.merchant] = row.money.minor

    def weighed(row: Transaction, meaning: Meaning) -> Meaning:
        small = _SMALL_CREDIT if meaning.category != UNSORTED else 0
        if row.money.minor <= max(largest[meaning.merchant], small):
            return meaning
        return Meaning(meaning.merchant, Kind.INCOME, "")

    pairs = zip(rows, meanings, strict=True)
    return [weighed(row, meaning) if meaning.supposed else meaning for row, meaning in pairs]


class _Classifier:
    def __init__(self, vocabulary: ChatNames, word_rules: Mapping[str, str], *, card: bool) -> None:
        self._vocabulary, self._word_rules, self._card = vocabulary, word_rules, card
        self._categories = ChatCategories(vocabulary)
        self._key = cache(key_of)
        self._paid: dict[str, str] = {}  # the category of each merchant that the file pays

    def meaning(self, row: _Wording) -> Meaning:
        merchant = merchant_in(row.payee, row.description, self._vocabulary)
        text = f"{row.payee} {row.description}"
        topics = topics_in(text)
        kind = self._kind(row, merchant, topics)
        if kind is Kind.TRANSFER:
            inward = row.kind is not Kind.EXPENSE if row.inward is None else row.inward
            return Meaning(merchant.name, kind, "", other_account=row.other_account, inward=inward)
        if kind is Kind.INCOME:
            return Meaning(merchant.name, kind, self._income_category(row, merchant, topics))
        category = (
            self._by_rule(merchant.name, text)
            or self._by_history(merchant.name, SPENDING)
            or self._categories.from_column(row.category, merchant.category)
            or self._paid.get(merchant.name if kind is Kind.REFUND else "")
            or self._categories.own(merchant.category)
            or self._categories.general(merchant.name)
            or self._categories.general(text, only_categories=True)
            or UNSORTED
        )
        if kind is Kind.EXPENSE and merchant.name:
            self._paid.setdefault(merchant.name, category)
        is_said = row.kind is kind or self._card or Topic.REFUND in topics
        return Meaning(merchant.name, kind, category, supposed=not is_said)

    def _kind(self, row: _Wording, merchant: Merchant, topics: frozenset[str]) -> Kind:
        if row.kind in (Kind.TRANSFER, Kind.REFUND):
            return row.kind
        # Rows named only "Online Transfer" have nothing in common.
        is_nameless = Topic.MOVING in topics and _is_plain(words_of(merchant.name))
        usual = None if is_nameless else self._term(merchant.name)
        if (usual and usual.kind is Kind.TRANSFER) or self._is_transfer(row, merchant, topics):
            return Kind.TRANSFER
        if row.kind is Kind.EXPENSE:
            return Kind.EXPENSE
        earning = {Topic.SALARY, Topic.INTEREST, Topic.EARNING}
        if (usual and usual.kind is Kind.INCOME) or earning & (topics | topics_in(row.category)):
            return Kind.INCOME
        if self._card or Topic.REFUND in topics:
            return Kind.REFUND
        is_shop = merchant.category or merchant.name in self._paid or (usual and usual.category)
        sent = topics & {Topic.MOVING, Topic.PERSON_TO_PERSON, Topic.PAID_IN}
        return Kind.REFUND if is_shop and not sent else Kind.INCOME

    def _is_transfer(self, row: _Wording, merchant: Merchant, topics: frozenset[str]) -> bool:
        if is_a(Topic.TRANSFER_CATEGORY, self._key(row.category)) or _EXCHANGE.match(
            row.description
        ):
            return True
        if Topic.NOT_A_TRANSFER in topics or Topic.SALARY in topics:
            return False
        if Topic.CASH_MACHINE in topics:
            return True
        if topics & {Topic.OWN_TRANSFER, Topic.CARD_BILL} and not (
            self._card and merchant.category
        ):
            return True
        if self._card:
            paid_in = topics & {Topic.PAYING, Topic.CARD_PAYOFF, Topic.MOVING}
            from_a_shop = Topic.REFUND in topics or merchant.category
            return row.kind is Kind.INCOME and bool(paid_in) and not from_a_shop
        if {Topic.MOVING, Topic.OWN_ACCOUNT} <= topics:
            return True
        if not topics & {Topic.CARD_PAYOFF, Topic.CARD_ISSUER, Topic.CARD_BRAND}:
            return False
        said = words_of(f"{row.payee} {row.description}")
        if row.kind is Kind.INCOME:
            return Topic.CARD_PAYOFF in topics and (Topic.CARD_ISSUER in topics or _is_plain(said))
        if Topic.CARD_ISSUER in topics:
            # An issuer's name beside a shop's is a purchase.
            return (Topic.PAYING in topics and not merchant.category) or _is_plain(said)
        return {Topic.CARD_BRAND, Topic.PAYING} <= topics and _is_plain(said)

    def _income_category(self, row: _Wording, merchant: Merchant, topics: frozenset[str]) -> str:
        topics |= topics_in(row.category)
        named = next((each for each in (Topic.SALARY, Topic.INTEREST) if each in topics), "")
        usual = self._by_history(merchant.name, (Kind.INCOME,))
        return usual or str(named) or self._categories.from_column(row.category, "")

    def _term(self, merchant: str) -> Term | None:
        term: Term | None = self._vocabulary.phrases.get(self._key(merchant), Field.MERCHANT)
        return term

    def _by_history(self, merchant: str, kinds: Sequence[Kind]) -> str:
        term = self._term(merchant)
        return term.category if term and (term.kind or Kind.EXPENSE) in kinds else ""

    def _by_rule(self, merchant: str, text: str) -> str:
        """A rule for the merchant, or for some of the description's words."""
        alias: Term | None = self._vocabulary.phrases.get(self._key(merchant), ALIAS)
        if alias and alias.category:
            return alias.category
        said = f" {key_of(text)} " if self._word_rules else ""
        return next(
            (name for phrase, name in self._word_rules.items() if f" {phrase} " in said), ""
        )


def _is_plain(said: Sequence[str]) -> bool:
    """Whether the words name no one but a card's issuer."""
    book = phrases()
    plain = (each for each in phrases_in(said, book) if _PLAIN & book.senses[each].keys())
    return set(said) <= {word for phrase in plain for word in phrase.split()}
