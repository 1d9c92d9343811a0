"""Rows as the search for recurring payments reads them: so many that a Transaction is too dear."""

from datetime import date
from typing import NamedTuple

from lib.values.money import Money
from lib.values.transactions import Kind, Transaction

COLUMNS = (
    "id, CAST(julianday(date) - julianday('0001-01-01') AS INTEGER) + 1, kind, amount, currency,"
    " merchant, category, note, account, payer, original <> '',"
    " CASE WHEN value_currency <> currency THEN value || ' ' || value_currency END"
)


class Charge(NamedTuple):
    id: int
    ordinal: int  # of its date
    kind: str
    amount: int  # in minor units
    currency: str
    merchant: str
    category: str
    note: str
    account: str
    payer: str
    is_a_banks: bool
    converted: str | None  # minor units and a currency
    is_selected: bool

    @property
    def date(self) -> date:
        return date.fromordinal(self.ordinal)

    @property
    def money(self) -> Money:
        return Money(self.amount, self.currency)

    def as_a_row(self) -> Transaction:
        """Without its tags and its origin."""
        value, _, currency = (self.converted or "").partition(" ")
        return Transaction(
            *(self.date, Kind(self.kind), self.money, self.merchant, self.category, self.note),
            account=self.account,
            payer=self.payer,
            home=Money(int(value), currency) if value else None,
            id=self.id,
        )
