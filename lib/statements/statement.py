"""What reading a file gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum

from lib.values.money import Money
from lib.values.transactions import Transaction

MAX_ROWS = 250_000


class StatementError(ValueError):
    """A file that can't be read at all. The message is for the user, and names the cause."""


class LockedError(StatementError):
    """A file that needs a password, or another one."""


@dataclass(frozen=True, slots=True)
class Unproven:
    """A printed statement's rows, as they were read, don't reproduce its own figures."""

    difference: Decimal | None  # None if it has none to check them by


@dataclass(frozen=True, slots=True)
class Problem:
    """A row that can't be read."""

    line: int
    reason: str


@dataclass(frozen=True, slots=True)
class StatedBalance:
    """What an account held after the file's rows of that day. A debt is negative."""

    account: str  # as the file's rows have it
    date: date
    money: Money
    opening: bool = False  # before that day's rows instead


@dataclass(frozen=True, slots=True)
class BankId:
    """A bank's own name for a row, within one account. Some banks reuse theirs."""

    id: str = ""
    corrects: str = ""  # the id of an earlier row, which this one replaces
    deletes: bool = False  # it only takes that row back, and is no transaction itself


class Doubt(StrEnum):
    DATE_ORDER = "date order"
    DECIMAL_MARK = "decimal mark"
    SIGN = "sign"
    CURRENCY = "currency"
    ONLY_INCOME = "only income"


@dataclass(frozen=True, slots=True)
class Choice:
    answer: str
    samples: tuple[Transaction, ...]  # the same few rows in every choice, as this one reads them


@dataclass(frozen=True, slots=True)
class Question:
    """To answer it, read the file again with `answers={question.key: choice.answer}`."""

    key: str  # the same for every file of this layout
    doubt: Doubt
    choices: tuple[Choice, ...]  # the likeliest first
    for_later: bool = True  # its answer will hold for later files of this layout


@dataclass(frozen=True, slots=True)
class Statement:
    """A file's rows, in its own order. While there is a question, there are none."""

    transactions: Sequence[Transaction] = ()
    problems: tuple[Problem, ...] = ()
    question: Question | None = None
    native: bool = False  # an export, not a bank's file: nothing in it is to be cleaned or guessed
    splitwise: bool = False  # the export is Splitwise's, not Outlay's
    card: bool = False  # it looks like a credit card's account
    skipped: int = 0  # pending, cancelled and zero rows, balance lines and totals
    unbalanced: tuple[int, ...] = ()  # lines that were read, but that the balance does not follow
    unproven: Unproven | None = None
    cut: bool = False  # some text was over its limit
    layout: str = ""  # the same for every file that a bank exports in this form
    balances: Sequence[StatedBalance] = ()  # each account's are oldest first
    types: Sequence[str] = ()  # the bank's word for each transaction, such as "ATM", or none at all
    codes: Sequence[str] = ()  # the merchant category code of each transaction, or none at all
    bank_ids: Sequence[BankId] = ()  # one for each transaction, or none at all
