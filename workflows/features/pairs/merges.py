"""Typed entries as they were before a statement's row was merged into them."""

from collections.abc import Sequence

from lib.store.sql import Database, Sql
from lib.values.codec import decode, encode
from lib.values.transactions import Transaction


def saving(
    ledger_id: int, typed: Sequence[Transaction], merged: Sequence[Transaction]
) -> list[Sql]:
    text = "INSERT OR REPLACE INTO merges (ledger_id, row_id, typed, merged) VALUES (?, ?, ?, ?)"
    return [
        Sql(text, [ledger_id, before.id, encode(before), encode(after)])
        for before, after in zip(typed, merged, strict=True)
    ]


async def of_import(
    database: Database, ledger_id: int, import_id: int
) -> dict[int, tuple[Transaction, Transaction]]:
    """By id, each of its merged rows before and after the merge."""
    found = await database.execute(
        Sql(
            "SELECT row_id, typed, merged FROM merges WHERE ledger_id = ? AND row_id IN"
            " (SELECT id FROM transactions WHERE ledger_id = ? AND matched_by = ?)",
            [ledger_id, ledger_id, import_id],
        )
    )
    return {
        row_id: (decode(Transaction, typed), decode(Transaction, merged))
        for row_id, typed, merged in found
    }
