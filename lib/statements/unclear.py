"""Rows whose words leave open whether the other end is the user's own."""

import re
from functools import lru_cache

from lib.statements.merchant_codes import SENDING_CODES
from lib.statements.topics import NAMING_NO_ONE, Topic, is_made_of, said_in, topics_in

_SENDING = {Topic.MOVING, Topic.PERSON_TO_PERSON}
_EXPLAINED = {
    Topic.FEE, Topic.SALARY, Topic.INTEREST, Topic.EARNING, Topic.REFUND, Topic.NOT_A_TRANSFER,
    Topic.PROCESSOR,
}  # fmt: skip
# In a name, these suggest that money is kept there. Shops have them too.
_OF_MONEY = {
    Topic.FINANCE, Topic.BANK, Topic.BROKER, Topic.OWN_ACCOUNT, Topic.ACCOUNT_WORD, Topic.WALLET,
    Topic.CARD_ISSUER, Topic.CARD_BRAND, Topic.CARD_NAME, Topic.CASH, Topic.WITHDRAWING,
    Topic.PUTTING_BY, Topic.TOP_UP,
}  # fmt: skip
# With any mask, sort code or IBAN's country, but no part of a date or an amount.
_NUMBER = re.compile(r"(?<![\w/])(?:[A-Z]{2}(?=\d))?[\dXx*•.…][\dXx*• -]*\d{4}(?!\w|[/.,-]\d)")
_MASK = re.compile(r"[Xx*•…]|\.\.")
_BEFORE_AN_ACCOUNT = {Topic.TOWARD, Topic.ACCOUNT_WORD}


def is_sent(text: str, code: str = "") -> bool:
    """Whether the words call it a transfer, and don't say what it paid for."""
    topics = topics_in(text)
    return (code in SENDING_CODES or bool(topics & _SENDING)) and not topics & _EXPLAINED


def may_be_own(name: str, text: str, code: str) -> bool:
    """`text` is all the row's words, and `name` its merchant."""
    topics = topics_in(text)
    is_of_money = topics_in(name) & _OF_MONEY or Topic.BARE_MOVE in topics
    return bool(is_of_money and not topics & _EXPLAINED) or is_sent(text, code)


@lru_cache(maxsize=1024)
def names_no_one(name: str) -> bool:
    """Rows named only "Online Transfer" have nothing in common."""
    is_numbered = any(word.isdigit() for word in said_in(name))
    return not is_numbered and is_made_of(name, NAMING_NO_ONE)


def account_digits(text: str) -> str:
    """The last four of the account number that it names. A reference is none."""
    for found in _NUMBER.finditer(text):
        before = said_in(text[: found.start()])
        is_announced = any(
            is_made_of(" ".join(before[-length:]), _BEFORE_AN_ACCOUNT) for length in (1, 2)
        )
        if is_announced or _MASK.search(found[0]):
            return found[0][-4:]
    return ""
