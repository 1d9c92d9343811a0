"""Correcting the currency of the rows that only assumed theirs. They may be too many to list."""

import json
from dataclasses import dataclass, replace
from fractions import Fraction

from lib.ledger import rows
from lib.ledger.filters import joined
from lib.store.sql import Database, Sql
from lib.values.money import AmountError, Money, decimals
from lib.values.transactions import ANY_CURRENCY, Transaction

IN_THE_JOURNAL = "relabellings"
_NO_ROW = 2**63 - 1


@dataclass(frozen=True, slots=True)
class Relabelling:
    """The same figures in another currency: $12.50 becomes £12.50."""

    old: str
    new: str
    spared: tuple[int, ...] = ()  # rows known to have named their currency, though they don't say
    spared_imports: tuple[int, ...] = ()  # likewise, all the rows of these
    takes_back: bool = False
    later_from: int = _NO_ROW  # the first id of the rows made since, which assumed nothing

    def inverse(self) -> "Relabelling":
        return replace(self, old=self.new, new=self.old, takes_back=not self.takes_back)

    def of(self, money: Money) -> Money | None:
        """None if the new currency can't hold that figure exactly."""
        try:
            return Money.of(money.amount, self.new)
        except AmountError:
            return None

    def relabelled(self, row: Transaction) -> Transaction | None:
        money = self.of(row.money)
        return replace(row, money=money, home=None) if money else None

    def covers(self, row: Transaction) -> bool:
        may_be = row.could_be is None or row.may_be_in(self.new)
        return row.money.currency == self.old and may_be and row.id < self.later_from

    @property
    def covered(self) -> Sql:
        """`covers` as a condition, less what is spared."""
        return Sql(
            "currency = ? AND (could_be IS NULL OR could_be = ? OR instr(could_be, ?) > 0)"
            " AND id < ? AND id NOT IN (SELECT value FROM json_each(?))"
            " AND coalesce(import_id, 0) NOT IN (SELECT value FROM json_each(?))",
            [
                self.old,
                *ANY_CURRENCY,
                self.new,
                self.later_from,
                *map(json.dumps, (self.spared, self.spared_imports)),
            ],
        )

    @property
    def exact(self) -> Sql:
        """Those of them whose figure the new currency can hold."""
        return joined("AND", [self.covered, Sql("amount % ? = 0", [self._scale.denominator])])

    @property
    def _scale(self) -> Fraction:
        return Fraction(10) ** (decimals(self.new) - decimals(self.old))

    def statements(self, ledger_id: int) -> list[Sql]:
        exact, scale = self.exact, self._scale.as_integer_ratio()
        relabel = Sql(
            "UPDATE transactions SET amount = amount * ? / ?, value = amount * ? / ?,"
            f" currency = ?, value_currency = ? WHERE ledger_id = ? AND {exact.text}",
            [*scale, *scale, self.new, self.new, ledger_id, *exact.args],
        )
        # Rows that are in the new currency already named it, so the inverse must leave them.
        settle = Sql(
            "UPDATE transactions SET could_be = '' WHERE ledger_id = ? AND currency = ? AND id < ?",
            [ledger_id, self.new, self.later_from],
        )
        return [relabel] if self.takes_back else [settle, relabel]


@dataclass(frozen=True, slots=True)
class Extent:
    """What a relabelling would do to a ledger."""

    count: int
    latest: tuple[Transaction, ...]
    inexact: int  # covered, but left as they are
    unrecorded: int  # of those covered, the rows that may have named the old currency


async def extent(database: Database, ledger_id: int, step: Relabelling, shown: int) -> Extent:
    visible, covered, exact = rows.visible_in(ledger_id), step.covered, step.exact
    counting = Sql(
        f"SELECT count(*), count(could_be), coalesce(sum({exact.text}), 0) FROM transactions"
        f" WHERE {visible.text} AND {covered.text}",
        [*exact.args, *visible.args, *covered.args],
    )
    newest = f"{exact.text} ORDER BY date DESC, id DESC LIMIT {shown}"
    counts, latest = await database.read([counting, rows.select(ledger_id, newest, exact.args)])
    every, recorded, count = counts[0]
    return Extent(count, tuple(map(rows.from_row, latest)), every - count, every - recorded)
