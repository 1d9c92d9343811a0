"""Rows as they were before an edit or a deletion, as far back as the journal goes."""

from lib.store.sql import Database, Sql
from lib.values.codec import decode
from lib.values.transactions import Transaction


async def of_ledger(database: Database, ledger_id: int) -> list[Transaction]:
    text = (
        "SELECT state FROM journal_records WHERE ledger_id = ? AND type = 'entries'"
        " AND side = 'before' ORDER BY turn, position"
    )
    found = await database.execute(Sql(text, [ledger_id]))
    return [decode(Transaction, state) for (state,) in found]
