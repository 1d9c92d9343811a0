"""What is in an account: the latest stated balance, and what was posted after it."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from lib.language.accounts import Accounts
from lib.ledger import accounts, postings, valuation
from lib.ledger.postings import Movement
from lib.rates.conversion import Rates, StatedRate
from lib.store.sql import Database
from lib.values.accounts import Account, Moment, StatedBalance
from lib.values.money import Money


@dataclass(frozen=True, slots=True)
class Balance:
    account: Account
    stated: StatedBalance
    since: Movement  # negated, for a moment before the stated one

    @property
    def money(self) -> Money:
        return self.stated.money + self.since.money


class Balances:
    """Of one ledger's accounts."""

    def __init__(
        self,
        database: Database,
        ledger_id: int,
        known: Accounts,
        stated: Sequence[StatedBalance],
        rates: Sequence[StatedRate],
    ) -> None:
        self._database, self._ledger_id, self.accounts = database, ledger_id, known
        self.rates_into = cache(lambda currency: Rates(currency, rates))
        self._stated: dict[str, list[StatedBalance]] = defaultdict(list)
        for each in stated:
            self._stated[known.of(each.account).name].append(each)

    @classmethod
    async def of(cls, database: Database, ledger_id: int, known: Accounts) -> "Balances":
        stated = await accounts.stated_balances(database, ledger_id)
        rates = await valuation.stated_rates(database, ledger_id) if stated else {}
        return cls(database, ledger_id, known, stated, list(rates.values()))

    def stated(self, account: Account) -> list[StatedBalance]:
        """The oldest first."""
        return self._stated.get(account.name, [])

    def latest(self, account: Account, moment: Moment) -> StatedBalance | None:
        return next((e for e in reversed(self.stated(account)) if e.moment <= moment), None)

    async def at(self, moment: Moment, wanted: Sequence[Account]) -> list[Balance]:
        """Of those that had a stated balance by then."""
        starts = ((each, self.latest(each, moment)) for each in wanted)
        return await self.counted([(each, stated, moment) for each, stated in starts if stated])

    async def counted(
        self, wanted: Sequence[tuple[Account, StatedBalance, Moment]]
    ) -> list[Balance]:
        """Each from that stated balance to that moment, forwards or backwards, in one call."""
        statements = [
            postings.movement(
                self._ledger_id,
                self.accounts.spellings(account),
                stated.money.currency,
                *sorted([stated.moment, moment]),
            )
            for account, stated, moment in wanted
        ]
        results = await self._database.read(statements) if wanted else []

        def balances() -> Iterator[Balance]:
            for (account, stated, moment), found in zip(wanted, results, strict=True):
                moved = postings.movement_in(found, self.rates_into(stated.money.currency))
                backwards = moment < stated.moment
                yield Balance(
                    account, stated, moved._replace(money=-moved.money) if backwards else moved
                )

        return await asyncio.to_thread(list, balances())  # the first rate may load a file
