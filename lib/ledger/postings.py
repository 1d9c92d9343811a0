"""What each row does to the accounts that it touches. A row's postings sum to zero.

`postings_of` defines them. `movement` adds up the same postings in SQL, for one account.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from lib.ledger.rows import visible_in
from lib.rates.conversion import Rates
from lib.store.sql import Row, Sql, Value, placeholders
from lib.values.accounts import Account, Moment
from lib.values.money import Money
from lib.values.shares import OWNER
from lib.values.transactions import Kind, Transaction

# Money that was split, or typed as well as imported, keeps its first place within its day.
_ENTERED = "min(id, coalesce(line, id))"


class Book(Enum):
    """What a posting's name is the name of."""

    ACCOUNT = auto()
    SPENDING = auto()  # a category
    INCOME = auto()  # a category
    PERSON = auto()  # what they owe the owner of a private chat
    UNKNOWN = auto()  # no name: an account that was not said
    MIRRORED = auto()  # no name: what another row posts in this one's place


class Posting(NamedTuple):
    row: Transaction
    book: Book
    name: str
    sign: int  # of the row's amount
    part: int | None = None  # in minor units, if it is only someone's share of that

    @property
    def moment(self) -> Moment:
        return Moment(self.row.date, min(self.row.id, self.row.line_id))

    def worth(self, rates: Rates) -> Money | None:
        """In the currency of the rates, as the bank stated it or else converted, if it can be."""
        row = self.row
        is_at_home = row.money.currency == rates.home
        size = row.money if is_at_home else rates.home_amount(row.money, row.date, row.stated)
        return size and Money(self.sign * size.minor, size.currency)


def postings_of(
    rows: Sequence[Transaction], account_of: Callable[[str], Account]
) -> Iterator[Posting]:
    """Two for each row, its own account's first. The rows must include their mirrors."""
    mirrored_in: dict[int, set[str]] = defaultdict(set)
    for row in rows:
        if row.mirrors is not None and row.account:
            mirrored_in[row.mirrors].add(account_of(row.account).name)

    def to_an_account(row: Transaction, spelling: str, sign: int) -> Posting:
        if not spelling or (row.kind is Kind.TRANSFER and row.inward is None):
            return Posting(row, Book.UNKNOWN, "", sign)
        if (name := account_of(spelling).name) in mirrored_in.get(row.id, ()):
            return Posting(row, Book.MIRRORED, "", sign)
        return Posting(row, Book.ACCOUNT, name, sign)

    for row in rows:
        comes_in = row.inward if row.kind is Kind.TRANSFER else row.kind is not Kind.EXPENSE
        sign = 1 if comes_in else -1
        yield to_an_account(row, row.account, sign)
        if row.mirrors is not None:
            yield Posting(row, Book.MIRRORED, "", -sign)
        elif row.kind is Kind.TRANSFER:
            yield to_an_account(row, row.other_account, -sign)
        else:
            book = Book.INCOME if row.kind is Kind.INCOME else Book.SPENDING
            yield Posting(row, book, row.category, -sign)


def postings_to_people(own: Posting, other: Posting) -> Iterator[Posting]:
    """Beside a row's two: what others paid and cost is moved from those to their names."""
    row = own.row
    if row.mirrors is not None or all(share.person != OWNER for share in row.shares):
        return
    paying, bearing = (other, own) if row.kind is Kind.TRANSFER and row.inward else (own, other)
    for share in (share for share in row.parts if share.person != OWNER):
        for side, minor in ((paying, share.paid), (bearing, share.cost)):
            if minor:
                left = (Book.UNKNOWN, "") if side.book is Book.ACCOUNT else (side.book, side.name)
                yield Posting(row, *left, -side.sign, minor)
                yield Posting(row, Book.PERSON, share.person, side.sign, minor)


class Movement(NamedTuple):
    """What was posted to one account between two moments, and what could not be."""

    money: Money
    undirected: int = 0  # its transfers that don't say which way they went
    unconverted: int = 0  # its rows in a currency with no rate
    unplaced: int = 0  # rows of that time that name no account


def movement(
    ledger_id: int, spellings: Sequence[str], currency: str, after: Moment, until: Moment
) -> Sql:
    """One sum for the rows in `currency`, and each other row by itself, to be converted."""
    visible, named = visible_in(ledger_id), f"IN ({placeholders(len(spellings))})"
    mirrored = (
        "SELECT mirrors FROM transactions INDEXED BY transactions_by_mirrored"
        f" WHERE {visible.text} AND mirrors IS NOT NULL AND account {named}"
    )
    touching = (
        f"SELECT id, date, amount, currency, stated, stated_currency, account,"
        f" account {named} AS own,"
        f" kind = 'transfer' AND mirrors IS NULL AND other_account {named} AS far,"
        " CASE kind WHEN 'expense' THEN -1 WHEN 'transfer' THEN 2 * inward - 1 ELSE 1 END AS sign"
        f" FROM transactions INDEXED BY transactions_by_date WHERE {visible.text}"
        f" AND date BETWEEN ? AND ? AND (date > ? OR {_ENTERED} > ?)"
        f" AND (date < ? OR {_ENTERED} <= ?)"
        f" AND (own OR far OR account = '') AND id NOT IN ({mirrored})"
    )
    first, last = str(after.day), str(until.day)
    window: list[Value] = [first, last, first, after.last_row, last, until.last_row]
    return Sql(
        "SELECT date, CASE WHEN apart THEN currency END, stated, stated_currency,"
        " sum((own - far) * sign * amount),"
        " count(*) FILTER (WHERE (own OR far) AND sign IS NULL),"
        " count(*) FILTER (WHERE account = '' AND NOT far)"
        f" FROM (SELECT *, currency <> ? AND (own OR far) AS apart FROM ({touching}))"
        " GROUP BY apart * id",
        [currency, *spellings, *spellings, *visible.args, *window, *visible.args, *spellings],
    )


def movement_in(found: Sequence[Row], rates: Rates) -> Movement:
    total = unconverted = 0
    for day, currency, stated, stated_currency, minor, _, _ in found:
        if minor and currency is None:
            total += minor
        elif minor:
            said = Money(stated, stated_currency) if stated_currency else None
            size = rates.home_amount(Money(abs(minor), currency), date.fromisoformat(day), said)
            total += (size.minor if minor > 0 else -size.minor) if size else 0
            unconverted += size is None
    undirected, unplaced = (sum(row[at] for row in found) for at in (-2, -1))
    return Movement(Money(total, rates.home), undirected, unconverted, unplaced)
