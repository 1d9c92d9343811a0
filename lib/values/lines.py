"""What a file said of each row, by which the row is known when it comes again."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import compress
from typing import Any, NamedTuple

from lib.values.money import decimals
from lib.values.transactions import Kind, Transaction

_DIRECTIONS = {Kind.EXPENSE: -1, Kind.REFUND: 1, Kind.INCOME: 1, Kind.TRANSFER: 0}


class Line(NamedTuple):
    day: int  # as an ordinal
    # In thousandths, with no currency: a file that names none is read in the chat's, which changes.
    amount: int
    text: str
    direction: int  # 0 if not known
    merchant: str
    account: str
    id: int  # the `line_id` of its rows, and the same in every file that has this line
    identity: str  # in an export


class Lines(NamedTuple):
    """Lines as columns. Imports store them in this order."""

    days: list[Any]
    amounts: list[Any]
    texts: list[Any]
    directions: list[Any]
    merchants: list[Any]
    accounts: list[Any]
    ids: list[Any]
    identities: list[Any]

    @classmethod
    def of(cls, rows: Sequence[Transaction]) -> "Lines":
        return cls(
            [row.date.toordinal() for row in rows],
            [thousandths(row.money.minor, row.money.currency) for row in rows],
            [row.original or _typed_text(row) for row in rows],
            [_DIRECTIONS[row.kind] for row in rows],
            [row.merchant for row in rows],
            [row.account for row in rows],
            [row.line_id for row in rows],
            [row.identity for row in rows],
        )

    def named_as(self, rows: Sequence[Transaction]) -> "Lines":
        """With the merchants, accounts and ids that have been worked out since."""
        merchants, accounts = [row.merchant for row in rows], [row.account for row in rows]
        return self._replace(merchants=merchants, accounts=accounts, ids=[row.id for row in rows])

    def each(self) -> Iterator[Line]:
        return map(Line._make, zip(*self, strict=True))

    def within(self, days: Container[int]) -> Iterable[Line]:
        return self.where([day in days for day in self.days]).each()

    def where(self, kept: Sequence[bool]) -> "Lines":
        if all(kept):
            return self
        return Lines(*(list(compress(column, kept)) for column in self))


class EarlierImport(NamedTuple):
    layout: str
    lines: Lines


def thousandths(minor: int, currency: str) -> int:
    return minor * 1000 // int(10 ** decimals(currency))


def _typed_text(row: Transaction) -> str:
    name = (row.merchant, row.note) if row.merchant or row.note else (row.category,)
    return "|".join((*name, row.payer, row.money.currency))
