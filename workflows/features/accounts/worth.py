"""Balances in several currencies as one sum."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from lib.ledger import debts
from lib.ledger.balances import Balance, Balances
from lib.rates.conversion import Rates
from lib.values.accounts import Account
from lib.values.money import Money
from lib.values.shares import OWNER
from workflows.state.scene import Scene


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


async def owed_by_others(
    balances: Balances, day: date, scene: Scene
) -> list[tuple[Money, Money | None]]:
    """Less what they are owed: in each currency, and converted if it can be. None in a group."""
    shared = [
        row for row in await debts.shared_rows(scene.database, scene.ledger) if row.date <= day
    ]
    nets, rates = debts.nets(debts.outstanding(shared)), balances.rates_into(scene.currency)

    def at_home(money: Money) -> Money | None:
        size = abs(money) if money.currency == rates.home else rates.home_amount(abs(money), day)
        return size and (-size if money.minor < 0 else size)

    owed = [Money(own[OWNER], code) for code, own in nets.items() if own.get(OWNER)]
    return await asyncio.to_thread(lambda: [(money, at_home(money)) for money in owed])
