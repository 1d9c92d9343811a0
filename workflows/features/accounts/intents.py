"""Wanting a balance stated or told, or an account changed. Names are as the user said them."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from lib.intents import Heard
from lib.intents.base import Intent
from lib.translation import translatable
from lib.values.accounts import AccountType
from lib.values.periods import Period


@dataclass(frozen=True, slots=True)
class SaidBalance:
    account: str  # empty if none was named
    amount: Decimal  # negative if it was said to be owed; a card's is a debt either way
    currency: str | None = None
    day: date | None = None
    in_credit: bool = False


@dataclass(frozen=True)
class StateBalances(Intent, tag="state_balances"):
    balances: tuple[SaidBalance, ...]

    deed = translatable("Set a balance")


@dataclass(frozen=True)
class AskBalances(Intent, tag="ask_balances"):
    """With no names, it asks for every account and the net worth."""

    names: tuple[str, ...] = ()
    period: Period | None = None  # the balance is that at its end
    chart: bool = False
    follow_up: bool = False

    deed = translatable("Look up a balance")


@dataclass(frozen=True)
class AskSafeToSpend(Intent, tag="ask_safe_to_spend"):
    in_groups = Heard.ALWAYS


@dataclass(frozen=True)
class RenameAccount(Intent, tag="rename_account"):
    """To the name of another account, it merges the two."""

    name: str
    new_name: str
    merges: bool = False  # the new name is to be looked up, and not taken as it is
    confirmed: bool = False

    deed = translatable("Rename an account")


@dataclass(frozen=True)
class ChangeAccount(Intent, tag="change_account"):
    name: str
    closed: bool | None = None
    type: AccountType | None = None

    deed = translatable("Change an account")


@dataclass(frozen=True)
class CountWithdrawals(Intent, tag="count_withdrawals"):
    """As spending or as transfers: those so far, and those to come."""

    as_spending: bool
    confirmed: bool = False

    in_groups = Heard.IF_PLAIN
