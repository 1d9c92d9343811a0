"""The debts of one chat."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from lib.ledger import debts
from lib.ledger.debts import Debt
from lib.values.money import Money
from lib.values.transactions import Kind, Transaction
from workflows.features.sharing.household import members_of
from workflows.state.scene import Scene


@dataclass(frozen=True)
class Owing:
    rows: Sequence[Transaction]  # all the shared ones
    scene: Scene

    @cached_property
    def circle(self) -> set[str]:
        """Who may be asked to pay anyone: in a group, its members and whoever else buys for it."""
        if not self.scene.message.in_group:
            return set()
        buyers = (row.payer for row in self.rows if row.kind is Kind.EXPENSE)
        return {*members_of(self.scene), *buyers}

    @cached_property
    def debts(self) -> list[Debt]:
        return debts.outstanding(self.rows, self.circle)

    def of_trip(self, tag: str) -> list[Debt]:
        """Payments need not carry the tag, so none is due in a currency that is settled overall."""
        if not tag:
            return self.debts
        open_in = {debt.money.currency for debt in self.debts}
        own = debts.outstanding([row for row in self.rows if tag in row.tags], self.circle)
        return [debt for debt in own if debt.money.currency in open_in]

    def direct(self, debtor: str, creditor: str) -> list[Debt]:
        """What is owed between just these two, one way."""
        return between(debts.direct(self.rows), debtor, creditor)

    def payable(self, debtor: str, creditor: str) -> list[Debt]:
        """What a payment could be for: the settling one, or else another debt within the circle."""
        found = between(self.debts, debtor, creditor)
        if found or not {debtor, creditor} <= self.circle:
            return found
        nets = debts.nets(self.debts).items()
        sizes = (Money(min(-own.get(debtor, 0), own.get(creditor, 0)), code) for code, own in nets)
        by_nets = [Debt(debtor, creditor, money) for money in sizes if money.minor > 0]
        return (self.debts and self.direct(debtor, creditor)) or by_nets

    def trip_of(self, debtor: str, creditor: str, currency: str | None) -> tuple[str, ...]:
        """The tag that the whole of that debt comes from, if there is one."""
        whole = [d for d in between(self.debts, debtor, creditor) if d.money.currency == currency]
        tags = dict.fromkeys(tag for row in reversed(self.rows) for tag in row.tags)
        return next(((tag,) for tag in tags if whole and whole[0] in self.of_trip(tag)), ())


def between(found: Sequence[Debt], debtor: str, creditor: str) -> list[Debt]:
    return [debt for debt in found if (debt.debtor, debt.creditor) == (debtor, creditor)]
