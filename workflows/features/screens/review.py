"""What waits for the user's word: unsorted merchants, and balances that no entries explain."""

from itertools import pairwise
from typing import NamedTuple

from lib.ledger.queries import Group
from lib.values.accounts import Account
from lib.values.money import Money
from lib.values.periods import Period
from lib.values.query import Field, Query, Selection, Term
from lib.values.transactions import UNSORTED
from workflows.features.accounts import balances_of
from workflows.state.scene import Scene

_STATED_CHECKED = 7  # an account's latest


class Gap(NamedTuple):
    account: Account
    money: Money  # what the account has more than its entries explain
    period: Period


async def unsorted_merchants(scene: Scene) -> list[Group]:
    """The largest first."""
    query = Query(selection=Selection((Term.of_category(UNSORTED),)))
    groups, _ = await scene.books.groups(query, Field.MERCHANT)
    return sorted(
        (each for each in groups if each.key and each.total.count),
        key=lambda each: (each.total.currency != scene.currency, -each.total.net.minor),
    )


async def gaps(scene: Scene) -> list[Gap]:
    """Between one stated balance and the next, the latest first."""
    balances = await balances_of(scene)
    steps = [
        (account, earlier, later)
        for account in balances.accounts.all
        for earlier, later in pairwise(balances.stated(account)[-_STATED_CHECKED:])
        if earlier.money.currency == later.money.currency and not account.closed
    ]
    expected = await balances.counted([(own, first, last.moment) for own, first, last in steps])
    found = [
        Gap(account, later.money - counted.money, Period(earlier.moment.day, later.moment.day))
        for (account, earlier, later), counted in zip(steps, expected, strict=True)
        if later.money != counted.money
    ]
    return sorted(found, key=lambda gap: gap.period.end, reverse=True)
