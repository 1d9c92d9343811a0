"""Where money is kept, and what was said to be there."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from lib.values.money import Money

_AFTER_EVERY_ROW = 2**62


class AccountType(StrEnum):
    BANK = "bank"
    CARD = "card"
    CASH = "cash"
    SAVINGS = "savings"
    INVESTMENT = "investment"


@dataclass(frozen=True, slots=True)
class Account:
    """Its currency is that of its latest stated balance."""

    name: str
    type: AccountType = AccountType.BANK
    other_names: tuple[str, ...] = ()  # former ones, and those that statements give it
    closed: bool = False
    is_spent: bool = False  # of cash: what is withdrawn counts as spending

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.other_names)


class Moment(NamedTuple):
    """A place in a ledger's order: by date, and within a day by the order of entry."""

    day: date
    last_row: int = _AFTER_EVERY_ROW  # the highest id of that day's rows that come before it


@dataclass(frozen=True, slots=True)
class StatedBalance:
    account: str
    moment: Moment
    money: Money  # a debt is negative
    import_id: int | None = None  # of the statement that gave it
    could_be: tuple[str, ...] = ()  # as in `Transaction`
