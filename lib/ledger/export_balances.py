"""The balances that let an export's rows rebuild what is in each account."""

from collections.abc import Sequence
from datetime import date

from lib.ledger.balances import Balances
from lib.values.accounts import Account, Moment
from lib.values.money import Money
from lib.values.transactions import Transaction


async def closing_balances(
    rows: Sequence[Transaction], balances: Balances, until: date
) -> dict[tuple[int, str], Money]:
    """By the id of each account's last row and its name there: its balance as that day ended.

    It is counted from the latest one stated, if need be backwards, so that no later gap is lost.
    """
    last: dict[Account, tuple[Transaction, str]] = {}
    for row in sorted(rows, key=lambda row: row.date):
        for name in filter(None, (row.account, row.other_account)):
            last[balances.accounts.of(name)] = row, name
    wanted = [
        (account, stated, Moment(row.date))
        for account, (row, _) in last.items()
        if (stated := balances.latest(account, Moment(until)))
    ]
    found = ((*last[each.account], each.money) for each in await balances.counted(wanted))
    return {(row.id, name): money for row, name, money in found}
