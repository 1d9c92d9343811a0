"""Wanting a rate of one's own used."""

import datetime
from dataclasses import dataclass
from decimal import Decimal

from lib.intents.base import Heard, Intent


@dataclass(frozen=True)
class StateRate(Intent, tag="state_rate"):
    """So much of one currency is so much of another."""

    amount: Decimal
    currency: str
    other_amount: Decimal
    other_currency: str
    day: datetime.date | None = None

    in_groups = Heard.IF_PLAIN
