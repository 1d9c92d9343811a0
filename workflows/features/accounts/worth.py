"""Balances in several currencies as one sum."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from lib.ledger.balances import Balance
from lib.rates.conversion import Rates
from lib.values.accounts import Account
from lib.values.money import Money


@dataclass(frozen=True, slots=True)
class Worth:
    money: Money
    converted: Mapping[Account, Money]
    without_a_rate: tuple[Account, ...]  # and so left out


def worth_of(balances: Sequence[Balance], rates: Rates, day: date) -> Worth:
    """May block, as the first look-up of a rate does."""
    total, converted, without_a_rate = Money(0, rates.home), {}, []
    for each in balances:
        if each.money.currency == rates.home:
            total += each.money
        elif size := rates.home_amount(abs(each.money), day):
            converted[each.account] = -size if each.money.minor < 0 else size
            total += converted[each.account]
        elif each.money.minor:
            without_a_rate.append(each.account)
    return Worth(total, converted, tuple(without_a_rate))
