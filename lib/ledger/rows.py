"""Transactions to and from their table."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import chain, count

from lib.ledger import counting
from lib.ledger.ledgers import Ledger
from lib.store.sql import Database, Row, Sql, Value, placeholders
from lib.values import identities
from lib.values.money import Money
from lib.values.transactions import Kind, Transaction
from lib.values.words import searchable

_WRITTEN = (
    "id, date, kind, amount, currency, value, value_currency,"
    " merchant, category, note, tags, account, payer, original, message_id,"
    " stated, stated_currency, import_id, matched_by, identity, line, could_be, dated_at,"
    " other_account, inward, mirrors, shares"
)
COLUMNS = f"{_WRITTEN}, ledger_id"
# An import's rows are stored before it is visible. The first test spares most ledgers the others.
_VISIBLE = (
    "ledger_id = ? AND (NOT EXISTS (SELECT 1 FROM imports WHERE ledger_id = ? AND visible = 0)"
    " OR import_id IS NULL"
    " OR import_id IN (SELECT id FROM imports WHERE ledger_id = ? AND visible))"
)
_STORED_COLUMNS = (*_WRITTEN.split(", "), "words")
_ROWS_PER_STATEMENT = 500
_PAGE, _ROWS_BETWEEN_PAUSES = 5000, 500
EVERY_ROW = Sql("1")
_IDS_PER_TURN = 2**20


def first_id(ledger: Ledger) -> int:
    """Each turn has ids of its own, so that they rise and need no counter."""
    return ledger.turn * _IDS_PER_TURN


def last_id(ledger: Ledger) -> int:
    """The highest that a row of the turn under way can have."""
    return first_id(ledger) + _IDS_PER_TURN - 1


def turn_of(row_id: int) -> int:
    """The turn that added the row."""
    return row_id // _IDS_PER_TURN


def with_ids(ledger: Ledger, transactions: Iterable[Transaction]) -> list[Transaction]:
    named = zip(transactions, count(first_id(ledger)), identities.fresh(ledger.id))
    return [replace(row, id=number, identity=identity) for row, number, identity in named]


def from_row(row: Row) -> Transaction:
    number, day, kind, amount, currency, value, value_currency = row[:7]
    merchant, category, note, tags, account, payer, original, message_id = row[7:15]
    stated, stated_currency, import_id, matched_by = row[15:19]
    identity, line, could_be, dated_at, other_account, inward, mirrors = row[19:26]
    shares, ledger_id = row[26:]
    return Transaction(
        date.fromisoformat(day),
        Kind(kind),
        Money(amount, currency),
        merchant,
        category,
        note,
        tuple(tags.split()),
        account,
        payer,
        original,
        Money(value, value_currency) if value_currency != currency else None,
        number,
        message_id,
        Money(stated, stated_currency) if stated_currency else None,
        import_id,
        matched_by,
        identity or identities.derived(ledger_id, number),
        line,
        None if could_be is None else tuple(could_be.split()),
        datetime.fromisoformat(dated_at) if dated_at else None,
        other_account,
        None if inward is None else bool(inward),
        mirrors,
        counting.from_column(shares),
    )


def _columns(rows: Sequence[Transaction]) -> list[list[Value]]:
    """In the order of `_STORED_COLUMNS`. A column at a time is what makes large imports fast."""
    values = [row.home or row.money for row in rows]
    return [
        [row.id for row in rows],
        [row.date.isoformat() for row in rows],
        [row.kind.value for row in rows],
        [row.money.minor for row in rows],
        [row.money.currency for row in rows],
        [value.minor for value in values],
        [value.currency for value in values],
        [row.merchant for row in rows],
        [row.category for row in rows],
        [row.note for row in rows],
        [" ".join(row.tags) for row in rows],
        [row.account for row in rows],
        [row.payer for row in rows],
        [row.original for row in rows],
        [row.message_id for row in rows],
        [row.stated.minor if row.stated else None for row in rows],
        [row.stated.currency if row.stated else None for row in rows],
        [row.import_id for row in rows],
        [row.matched_by for row in rows],
        [row.identity for row in rows],
        [row.line for row in rows],
        [None if row.could_be is None else " ".join(row.could_be) for row in rows],
        [row.dated_at.isoformat() if row.dated_at else None for row in rows],
        [row.other_account for row in rows],
        [None if row.inward is None else int(row.inward) for row in rows],
        [row.mirrors for row in rows],
        [counting.to_column(row) for row in rows],
        [searchable(row.merchant, row.note) for row in rows],
    ]


def visible_in(ledger: int | Sql) -> Sql:
    """A condition for the rows that count, given a ledger's id or an expression for it."""
    if isinstance(ledger, Sql):
        return Sql(_VISIBLE.replace("?", ledger.text), [*ledger.args] * 3)
    return Sql(_VISIBLE, [ledger] * 3)


def select(ledger_id: int, condition: str, args: Sequence[Value] = ()) -> Sql:
    """`condition` may end in an ORDER BY and a LIMIT."""
    visible = visible_in(ledger_id)
    text = f"SELECT {COLUMNS} FROM transactions WHERE {visible.text} AND {condition}"
    return Sql(text, [*visible.args, *args])


async def by_id(database: Database, ledger_id: int, ids: Sequence[int]) -> list[Transaction]:
    """Those that still exist, in the order asked for."""
    found = await database.execute(select(ledger_id, f"id IN ({placeholders(len(ids))})", ids))
    rows = {row.id: row for row in map(from_row, found)}
    return [rows[number] for number in ids if number in rows]


async def by_identity(
    database: Database, ledger_id: int, wanted: Sequence[str]
) -> list[Transaction]:
    """Those that exist. No index helps, so the newest are tried first."""
    numbers = [identities.row_number(each) for each in wanted]
    either = f"identity IN ({placeholders(len(wanted))}) OR id IN ({placeholders(len(wanted))})"
    newest = f"({either}) ORDER BY id DESC LIMIT {len(wanted)}"
    found = await database.execute(select(ledger_id, newest, [*wanted, *numbers]))
    return [row for row in map(from_row, found) if row.identity in wanted]


async def logged_by(database: Database, ledger_id: int, message_id: int) -> list[Transaction]:
    # With ORDER BY id, SQLite would walk the whole ledger by id and not look the message up.
    found = await database.execute(select(ledger_id, "message_id = ?", [message_id]))
    return sorted(map(from_row, found), key=lambda row: row.id)


async def everything(
    database: Database, ledger_id: int, condition: Sql = EVERY_ROW
) -> AsyncIterator[Transaction]:
    """In the order of entry, a page at a time: a server limits the size of a response."""
    last, page_after = 0, f"{condition.text} AND id > ? ORDER BY id LIMIT {_PAGE}"
    while True:
        page = await database.execute(select(ledger_id, page_after, [*condition.args, last]))
        for number, row in enumerate(page, 1):
            yield from_row(row)
            if number % _ROWS_BETWEEN_PAUSES == 0:
                await asyncio.sleep(0)  # for other chats
        if len(page) < _PAGE:
            return
        last = page[-1][0]


def insert(ledger_id: int, rows: Sequence[Transaction]) -> list[Sql]:
    starts = range(0, len(rows), _ROWS_PER_STATEMENT)
    return [_insert(ledger_id, rows[start : start + _ROWS_PER_STATEMENT]) for start in starts]


def _insert(ledger_id: int, rows: Sequence[Transaction]) -> Sql:
    """What all the rows share is sent once, not once for each row."""
    shared: dict[str, Value] = {"ledger_id": ledger_id}
    own: dict[str, list[Value]] = {}
    for name, column in zip(_STORED_COLUMNS, _columns(rows), strict=True):
        if name != "id" and column[0] == column[-1] and column.count(column[0]) == len(rows):
            shared[name] = column[0]
        else:
            own[name] = column
    values = ", ".join([f"({placeholders(len(own))})"] * len(rows))
    return Sql(
        f"INSERT INTO transactions ({', '.join([*shared, *own])})"
        f" SELECT {placeholders(len(shared))}, * FROM (VALUES {values})",
        [*shared.values(), *chain.from_iterable(zip(*own.values(), strict=True))],
    )


def update(ledger_id: int, rows: Sequence[Transaction]) -> list[Sql]:
    assignments = ", ".join(f"{column} = ?" for column in _STORED_COLUMNS[1:])
    text = f"UPDATE transactions SET {assignments} WHERE ledger_id = ? AND id = ?"
    return [
        Sql(text, [*values, ledger_id, number])
        for number, *values in zip(*_columns(rows), strict=True)
    ]


def delete(ledger_id: int, row: Transaction) -> Sql:
    return Sql("DELETE FROM transactions WHERE ledger_id = ? AND id = ?", [ledger_id, row.id])
