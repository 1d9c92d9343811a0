"""What a file said of each row, by which the row is known when it comes again."""

from collections.abc import Iterator, Sequence
from itertools import compress
from typing import Any, NamedTuple

from lib.transactions import Kind, Transaction

_DIRECTIONS = {Kind.EXPENSE: -1, Kind.REFUND: 1, Kind.INCOME: 1, Kind.TRANSFER: 0}


class Line(NamedTuple):
    day: int  # as an ordinal
    minor: int  # with no currency: a file that names none is read in the chat's, which can change
    text: str
    direction: int  # 0 if not known
    merchant: str
    account: str


class Lines(NamedTuple):
    """Lines as columns. Imports store them in this order."""

    days: list[Any]
    minors: list[Any]
    texts: list[Any]
    directions: list[Any]
    merchants: list[Any]
    accounts: list[Any]

    @classmethod
    def of(cls, as_read: Sequence[Transaction], understood: Sequence[Transaction]) -> "Lines":
        return cls(
            [row.date.toordinal() for row in as_read],
            [row.money.minor for row in as_read],
            [row.original or _typed_text(row) for row in as_read],
            [_DIRECTIONS[row.kind] for row in as_read],
            [row.merchant for row in understood],
            [row.account for row in understood],
        )

    def each(self) -> Iterator[Line]:
        return map(Line._make, zip(*self, strict=True))

    def where(self, kept: Sequence[bool]) -> "Lines":
        if all(kept):
            return self
        return Lines(*(list(compress(column, kept)) for column in self))


def _typed_text(row: Transaction) -> str:
    name = (row.merchant, row.note) if row.merchant or row.note else (row.category,)
    return "|".join((*name, row.payer, row.money.currency))
