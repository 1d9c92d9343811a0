"""Whether a row's words say that its money only moved between the user's own accounts."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lib.statements.merchants import Merchant
from lib.statements.topics import Topic, is_a, phrases, phrases_in, said_in, topics_in

# Without its figures.
_EXCHANGE = re.compile(r"(?i:converted|exchanged)\W+[A-Z]{3} to\W+[A-Z]{3}\b")
_PLAIN = {Topic.FILLER, Topic.PAYING, Topic.MOVING, Topic.CARD_BRAND, Topic.CARD_ISSUER}
_OWN_MOVES = {Topic.OWN_TRANSFER, Topic.CARD_BILL, Topic.INVESTING}
_OF_SAVING = {Topic.BROKER, Topic.SAVING, Topic.COMPANY, Topic.TOP_UP}
_GAINS_AND_COSTS = {Topic.FEE, Topic.SALARY, Topic.INTEREST}


class Clues(NamedTuple):
    text: str  # the payee and the description, without their numbers
    type: str  # the bank's
    category: str  # the file's
    merchant: Merchant
    comes_in: bool
    card: bool  # the account is a credit card's

    @property
    def topics(self) -> frozenset[str]:
        return topics_in(self.text)


def is_cash(row: Clues) -> bool:
    """A bare "ATM" also stands beside payments made at one, and names a transport company."""
    topics, typed = row.topics, topics_in(row.type)
    if _GAINS_AND_COSTS & (topics | typed):
        return False
    if Topic.CASH_MACHINE in topics | typed or _whole(Topic.CASH_CATEGORY, row.category):
        return True
    if topics & {Topic.PAYING, Topic.MOVING, Topic.NOT_A_TRANSFER}:
        return False
    return Topic.MACHINE in topics or (
        _whole(Topic.MACHINE, row.type) and not row.merchant.category
    )


def is_transfer(row: Clues) -> bool:
    topics, typed = row.topics, topics_in(row.type)
    if _whole(Topic.TRANSFER_CATEGORY, row.category) or _EXCHANGE.match(row.text.lstrip()):
        return True
    if _GAINS_AND_COSTS & (topics | typed):
        return False
    if topics_in(row.category) & {Topic.OWN_TRANSFER, Topic.CARD_BILL}:
        return True
    if typed & _OWN_MOVES or _whole(Topic.TRANSFER_TYPE, row.type) or _is_with_a_broker(row):
        return True
    if Topic.NOT_A_TRANSFER in topics and Topic.INVESTING not in topics:
        return False
    is_bought = row.card and (row.merchant.category or _whole(Topic.PURCHASE_TYPE, row.type))
    if topics & _OWN_MOVES and not is_bought:
        return True
    return _is_of_a_wallet(row) or (_pays_this_card(row) if row.card else _goes_to_own(row))


def is_a_move(text: str) -> bool:
    """Whether the words speak of a transfer to someone, and of no gain or cost."""
    topics = topics_in(text)
    return Topic.MOVING in topics and not topics & {*_GAINS_AND_COSTS, Topic.EARNING, Topic.REFUND}


def is_for_saving(description: str) -> bool:
    return _whole(Topic.SAVING_PURPOSE, description)


def is_plain(text: str, *also: Topic) -> bool:
    """Whether the words name no one but a card's issuer."""
    book, said, allowed = phrases(), said_in(text), {*_PLAIN, *also}
    plain = (each for each in phrases_in(said, book) if allowed & book.senses[each].keys())
    return _covers(said, [word for phrase in plain for word in phrase.split()])


def _covers(said: Sequence[str], words: Sequence[str]) -> bool:
    return all(word in words or word.isdigit() for word in said)


def _whole(topic: Topic, cell: str) -> bool:
    return bool(cell) and is_a(topic, " ".join(said_in(cell)))


def _is_with_a_broker(row: Clues) -> bool:
    """By its name alone: "Vanguard Cleaning" is none."""
    name = row.merchant.name
    return Topic.BROKER in topics_in(name) and is_plain(name, *_OF_SAVING)


def _is_of_a_wallet(row: Clues) -> bool:
    """A phone is topped up too, so money that leaves must name a wallet."""
    topics = row.topics
    if Topic.TOP_UP in topics and Topic.REFUND not in topics:
        return row.comes_in or Topic.WALLET in topics
    return _whole(Topic.WALLET_MOVE, row.text)


def _pays_this_card(row: Clues) -> bool:
    paid_in = row.topics & {Topic.PAYING, Topic.CARD_PAYOFF, Topic.MOVING}
    is_a_credit = row.topics & {Topic.REFUND, Topic.EARNING} or row.merchant.category
    return row.comes_in and bool(paid_in or _whole(Topic.PAYING, row.type)) and not is_a_credit


def _goes_to_own(row: Clues) -> bool:
    """To or from another account, or to pay a card off."""
    topics = row.topics
    if Topic.OWN_ACCOUNT in topics and (
        Topic.MOVING in topics | topics_in(row.type) | topics_in(row.category)
        or (Topic.TOWARD in topics and is_plain(row.text, Topic.TOWARD, Topic.OWN_ACCOUNT))
    ):
        return True
    if row.comes_in:
        return Topic.CARD_PAYOFF in topics and (Topic.CARD_ISSUER in topics or is_plain(row.text))
    if Topic.BILLING in topics and topics & {Topic.CARD_BRAND, Topic.CARD_ISSUER}:
        return not row.merchant.category
    if Topic.CARD_ISSUER in topics:
        # An issuer's name beside a shop's is a purchase.
        return (Topic.PAYING in topics and not row.merchant.category) or is_plain(row.text)
    return {Topic.CARD_BRAND, Topic.PAYING} <= topics and is_plain(row.text)
