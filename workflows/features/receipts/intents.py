"""Wanting what a receipt says logged."""

from dataclasses import dataclass
from decimal import Decimal

from lib.intents.changing import Record


@dataclass(frozen=True, kw_only=True)
class LogReceipt(Record, tag="log_receipt"):
    """Its one entry is what the caption says, and the rest is from the message's file."""

    other_totals: tuple[Decimal, ...] = ()
