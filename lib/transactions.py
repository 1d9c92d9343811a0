"""One row of a ledger."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from lib.money import Money

BUILT_IN_CATEGORIES = (
    "groceries", "dining", "coffee", "transport", "fuel", "bills", "rent", "subscriptions",
    "shopping", "entertainment", "health", "travel", "home", "pets", "gifts", "education", "other",
)  # fmt: skip
UNSORTED = "other"


class Kind(StrEnum):
    EXPENSE = "expense"
    REFUND = "refund"
    INCOME = "income"
    TRANSFER = "transfer"


SPENDING = (Kind.EXPENSE, Kind.REFUND)


@dataclass(frozen=True, slots=True)
class Transaction:
    """The amount is positive: `kind` gives the direction. Absent text is the empty string."""

    date: date
    kind: Kind
    money: Money
    merchant: str = ""
    category: str = ""
    note: str = ""
    tags: tuple[str, ...] = ()
    account: str = ""
    payer: str = ""
    original: str = ""  # the bank's own description
    home: Money | None = None  # what it counts as in totals, if not `money` itself
    id: int = 0  # within its ledger, rising; 0 until stored
    message_id: int | None = None  # the chat message that logged it
    stated: Money | None = None  # what the user or the bank said it came to in another currency
    import_id: int | None = None  # the import that added it
    matched_by: int | None = None  # the import whose statement also has this typed row

    @property
    def value(self) -> Money:
        return self.home or self.money


@dataclass(frozen=True, slots=True)
class Usage:
    """The words that some transactions share."""

    kind: Kind
    merchant: str
    category: str
    note: str
    tags: str
    account: str
    payer: str
    rows: int
    last_id: int
