"""Whether a row's words say that its money only moved between the user's own accounts."""

import re
from typing import NamedTuple

from lib.statements.merchant_codes import CASH_CODES, OWN_MONEY_CODES
from lib.statements.merchants import Merchant
from lib.statements.topics import NAMING_NO_ONE, Topic, is_a, is_made_of, said_in, topics_in

# Without its figures.
_EXCHANGE = re.compile(r"(?i:converted|exchanged)\W+[A-Z]{3} to\W+[A-Z]{3}\b")
_PLAIN = {Topic.FILLER, Topic.PAYING, Topic.MOVING, Topic.CARD_BRAND, Topic.CARD_ISSUER}
_OWN_MOVES = {Topic.OWN_TRANSFER, Topic.CARD_BILL, Topic.INVESTING}
_OF_BANKING = {*NAMING_NO_ONE, Topic.COMPANY, Topic.BILLING}
_OF_CARDS = {Topic.CARD_BRAND, Topic.CARD_ISSUER, Topic.CARD_NAME}
_OF_SAVING = {Topic.BROKER, Topic.SAVING, Topic.PUTTING_BY, Topic.TOP_UP, Topic.OWN_ACCOUNT}
_GAINS_AND_COSTS = {Topic.FEE, Topic.SALARY, Topic.INTEREST}


class Clues(NamedTuple):
    text: str  # the payee and the description, without their numbers
    type: str  # the bank's
    category: str  # the file's
    merchant: Merchant
    comes_in: bool
    card: bool  # the account is a credit card's
    code: str = ""  # the merchant category code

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
    if row.code in CASH_CODES:
        return True
    if topics & {Topic.PAYING, Topic.MOVING, Topic.NOT_A_TRANSFER}:
        return False
    if Topic.CASH in topics and _opens_with_cash(row.text):
        return True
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
    if row.code in OWN_MONEY_CODES or Topic.PRINCIPAL in topics | typed:
        return True
    if topics & {Topic.NOT_A_TRANSFER, Topic.THIRD_PARTY} and Topic.INVESTING not in topics:
        return False
    is_bought = row.card and (row.merchant.category or _whole(Topic.PURCHASE_TYPE, row.type))
    if topics & _OWN_MOVES and not is_bought:
        return True
    if _is_of_a_wallet(row) or _is_a_bare_move(row):
        return True
    return _pays_this_card(row) if row.card else _is_with_own_account(row) or _pays_a_card(row)


def is_a_move(text: str) -> bool:
    """Whether the words speak of a transfer to someone, and of no gain or cost."""
    topics = topics_in(text)
    return Topic.MOVING in topics and not topics & {*_GAINS_AND_COSTS, Topic.EARNING, Topic.REFUND}


def is_for_saving(description: str) -> bool:
    return _whole(Topic.SAVING_PURPOSE, description)


def is_plain(text: str, *also: Topic) -> bool:
    """Whether the words name no one but a card's issuer."""
    return is_made_of(text, {*_PLAIN, *also})


def _whole(topic: Topic, cell: str) -> bool:
    return bool(cell) and is_a(topic, " ".join(said_in(cell)))


def _opens_with_cash(text: str) -> bool:
    """As in "Cash NatWest", whatever place follows. "Cash Converters" is a shop."""
    said, wanted = said_in(text), {Topic.CASH, Topic.WITHDRAWING, Topic.BANK, Topic.PUTTING_BY}
    openings = (" ".join(said[:length]) for length in (2, 3))
    return any(
        is_made_of(each, wanted)
        and Topic.CASH in (found := topics_in(each))
        and len(found & wanted) > 1
        for each in openings
    )


def _is_a_bare_move(row: Clues) -> bool:
    beside = (*_OF_BANKING, *_OF_CARDS, *_OF_SAVING, Topic.CARD_TIER, Topic.FINANCE)
    return Topic.BARE_MOVE in row.topics and is_plain(row.text, Topic.BARE_MOVE, *beside)


def _is_with_a_broker(row: Clues) -> bool:
    """A name that others have too must stand alone: "Vanguard Cleaning" is no broker."""
    if Topic.ONLY_A_BROKER in row.topics:
        return not row.topics & {Topic.NOT_A_TRANSFER, Topic.EARNING}
    return any(
        Topic.BROKER in topics_in(text) and is_plain(text, *_OF_BANKING, *_OF_SAVING)
        for text in (row.merchant.name, row.text)
    )


def _is_of_a_wallet(row: Clues) -> bool:
    """A phone is topped up too, so money that leaves must name a wallet."""
    topics = row.topics
    if Topic.WALLET in topics and Topic.WITHDRAWING in topics:
        return is_made_of(row.text, {*_OF_BANKING, Topic.WALLET})
    if Topic.TOP_UP in topics and Topic.REFUND not in topics:
        return row.comes_in or Topic.WALLET in topics
    return _whole(Topic.WALLET_MOVE, row.text)


def _pays_this_card(row: Clues) -> bool:
    paid_in = row.topics & {Topic.PAYING, Topic.CARD_PAYOFF, Topic.MOVING}
    is_a_credit = row.topics & {Topic.REFUND, Topic.EARNING} or row.merchant.category
    return row.comes_in and bool(paid_in or _whole(Topic.PAYING, row.type)) and not is_a_credit


def _is_with_own_account(row: Clues) -> bool:
    """A kind of account needs a word of moving beside it, as a bar may be "The Vault"."""
    if Topic.OWN_ACCOUNT not in row.topics:
        return False
    topics = row.topics | topics_in(row.type)
    if {Topic.MOVING, Topic.PUTTING_BY, Topic.TOP_UP} & (topics | topics_in(row.category)):
        return True
    is_directed = topics & {Topic.TOWARD, Topic.WITHDRAWING, Topic.BANK, Topic.ACCOUNT_WORD}
    return bool(is_directed) and is_plain(row.text, *_OF_BANKING, *_OF_SAVING)


def _pays_a_card(row: Clues) -> bool:
    """From a bank account."""
    topics = row.topics
    if row.comes_in:
        return Topic.CARD_PAYOFF in topics and (Topic.CARD_ISSUER in topics or is_plain(row.text))
    if Topic.BILLING in topics and topics & {Topic.CARD_BRAND, Topic.CARD_ISSUER}:
        return not row.merchant.category
    if not topics & {*_OF_CARDS, Topic.CARD_TIER}:
        return False
    names_no_shop = is_made_of(row.text, {*_OF_BANKING, *_OF_CARDS, Topic.CARD_TIER})
    if Topic.CARD_ISSUER in topics:
        # An issuer's name beside a shop's is a purchase.
        return (Topic.PAYING in topics and not row.merchant.category) or names_no_shop
    return names_no_shop and bool(topics & {Topic.PAYING, Topic.MOVING, Topic.BANK})
