"""What a receipt says, and the interface of whatever reads one."""

from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Protocol

from lib.language.vocabulary import Vocabulary


@dataclass(frozen=True, slots=True)
class Receipt:
    total: Decimal  # what was paid: positive, on a refund too
    currency: str | None  # None if it isn't printed
    merchant: str  # empty if it isn't printed
    date: date | None
    other_totals: tuple[Decimal, ...] = ()  # rival readings, the likeliest first
    is_refund: bool = False  # the merchant paid it back


@dataclass(frozen=True, slots=True)
class Hints:
    """What the chat knows that settles "$", 03/04 and the spelling of a merchant."""

    today: date
    currency: str
    day_first: bool = False
    vocabulary: Vocabulary = field(default_factory=lambda: Vocabulary((), {}))


class ReceiptError(Exception):
    """A file that can't be read. The message is for the user."""


class ReceiptReader(Protocol):
    async def read(self, content: bytes, hints: Hints) -> Receipt | None:
        """The receipt in a picture or a PDF, or None if it holds none. Raises ReceiptError."""
