"""Transactions to and from their table."""

from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import islice

from lib.ledger.ledgers import Ledger
from lib.money import Money
from lib.store.sql import Database, Row, Sql, Value, placeholders
from lib.transactions import Kind, Transaction
from lib.words import searchable

COLUMNS = (
    "id, date, kind, amount, currency, value, value_currency,"
    " merchant, category, note, tags, account, payer, original, message_id"
)
# An import's rows exist before it does: see `imports`.
VISIBLE = (
    "ledger_id = ? AND (import_id IS NULL"
    " OR import_id IN (SELECT id FROM imports WHERE ledger_id = ? AND visible))"
)
_STORED_COLUMNS = f"{COLUMNS}, words, ledger_id, import_id"
_ONE_ROW = f"({placeholders(len(_STORED_COLUMNS.split(',')))})"
_ROWS_PER_STATEMENT = 500
_PAGE = 5000
_IDS_PER_TURN = 2**20


def first_id(ledger: Ledger) -> int:
    """Each turn has ids of its own, so that they rise and need no counter."""
    return ledger.turn * _IDS_PER_TURN


def with_ids(ledger: Ledger, transactions: Iterable[Transaction]) -> list[Transaction]:
    return [replace(row, id=number) for number, row in enumerate(transactions, first_id(ledger))]


def from_row(row: Row) -> Transaction:
    number, day, kind, amount, currency, value, value_currency = row[:7]
    merchant, category, note, tags, account, payer, original, message_id = row[7:]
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
    )


def _values(row: Transaction) -> tuple[Value, ...]:
    money, value = row.money, row.value
    return (
        *(row.id, row.date.isoformat(), row.kind.value, money.minor, money.currency),
        *(value.minor, value.currency, row.merchant, row.category, row.note, " ".join(row.tags)),
        *(row.account, row.payer, row.original, row.message_id),
        searchable(row.merchant, row.note),
    )


def select(ledger_id: int, condition: str, args: Sequence[Value] = ()) -> Sql:
    """`condition` may end in an ORDER BY and a LIMIT."""
    text = f"SELECT {COLUMNS} FROM transactions WHERE {VISIBLE} AND {condition}"
    return Sql(text, [ledger_id, ledger_id, *args])


async def by_id(database: Database, ledger_id: int, ids: Sequence[int]) -> list[Transaction]:
    """Those that still exist, in the order asked for."""
    found = await database.execute(select(ledger_id, f"id IN ({placeholders(len(ids))})", ids))
    rows = {row.id: row for row in map(from_row, found)}
    return [rows[number] for number in ids if number in rows]


async def logged_by(database: Database, ledger_id: int, message_id: int) -> list[Transaction]:
    found = await database.execute(select(ledger_id, "message_id = ? ORDER BY id", [message_id]))
    return [from_row(row) for row in found]


async def everything(database: Database, ledger_id: int) -> AsyncIterator[Transaction]:
    """In the order of entry, a page at a time: a server limits the size of a response."""
    last = 0
    while page := await database.execute(
        select(ledger_id, "id > ? ORDER BY id LIMIT ?", [last, _PAGE])
    ):
        for row in page:
            yield from_row(row)
        last = page[-1][0]


def insert(ledger_id: int, rows: Iterable[Transaction], import_id: int | None = None) -> list[Sql]:
    remaining, statements = iter(rows), []
    while chunk := list(islice(remaining, _ROWS_PER_STATEMENT)):
        values = ", ".join([_ONE_ROW] * len(chunk))
        args = [value for row in chunk for value in (*_values(row), ledger_id, import_id)]
        statements.append(
            Sql(f"INSERT INTO transactions ({_STORED_COLUMNS}) VALUES {values}", args)
        )
    return statements


def update(ledger_id: int, row: Transaction) -> Sql:
    assignments = ", ".join(f"{column} = ?" for column in f"{COLUMNS}, words".split(", "))
    text = f"UPDATE transactions SET {assignments} WHERE ledger_id = ? AND id = ?"
    return Sql(text, [*_values(row), ledger_id, row.id])


def delete(ledger_id: int, row: Transaction) -> Sql:
    return Sql("DELETE FROM transactions WHERE ledger_id = ? AND id = ?", [ledger_id, row.id])
