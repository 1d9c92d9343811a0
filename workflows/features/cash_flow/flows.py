"""What came in, less what was spent."""

from dataclasses import dataclass
from decimal import Decimal

from lib.ledger.queries import Totals, in_currency
from lib.values.money import Money


@dataclass(frozen=True, slots=True)
class Flow:
    income: Money
    spending: Money

    @property
    def net(self) -> Money:
        return self.income - self.spending

    @property
    def savings_rate(self) -> Decimal | None:
        """In percent of the income, if there was any."""
        return Decimal(100 * self.net.minor) / self.income.minor if self.income.minor else None


def flows(income: Totals, spending: Totals, home: str) -> list[Flow]:
    """One for each currency, the chat's own first. Never empty."""
    used = {total.currency for total in income + spending if total.rows} or {home}
    return [
        Flow(in_currency(income, currency).net, in_currency(spending, currency).net)
        for currency in sorted(used, key=lambda currency: (currency != home, currency))
    ]
