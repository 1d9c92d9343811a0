"""All-or-nothing imports: rows are staged out of sight, and the turn's batch reveals them."""

import secrets
from collections.abc import Sequence

from lib.ledger import rows
from lib.ledger.ledgers import Ledger
from lib.store.sql import Database, Sql
from lib.transactions import Transaction

_ROWS_PER_BATCH = 5000  # well within a server's five seconds, and lets other chats in between
_ABANDONED_AFTER = 24 * 3600


async def stage(
    database: Database, ledger: Ledger, transactions: Sequence[Transaction], wall_time: float
) -> int:
    import_id = secrets.randbits(47)
    await database.execute(
        Sql(
            "INSERT INTO imports (id, ledger_id, visible, sweep_at) VALUES (?, ?, 0, ?)",
            [import_id, ledger.id, wall_time + _ABANDONED_AFTER],
        )
    )
    numbered = rows.with_ids(ledger, transactions)
    for start in range(0, len(numbered), _ROWS_PER_BATCH):
        chunk = numbered[start : start + _ROWS_PER_BATCH]
        await database.batch(rows.insert(ledger.id, chunk, import_id))
    return import_id


def reveal(import_id: int) -> Sql:
    return Sql("UPDATE imports SET visible = 1 WHERE id = ?", [import_id])


def withdraw(import_id: int) -> Sql:
    return Sql("UPDATE imports SET visible = 0, sweep_at = 0 WHERE id = ?", [import_id])


async def sweep(database: Database, wall_time: float) -> None:
    """Delete the rows of imports that were undone or never finished."""
    dead = Sql("SELECT id, ledger_id FROM imports WHERE NOT visible AND sweep_at < ?", [wall_time])
    for import_id, ledger_id in await database.execute(dead):
        chunk = "SELECT rowid FROM transactions WHERE ledger_id = ? AND import_id = ? LIMIT ?"
        delete = Sql(
            f"DELETE FROM transactions WHERE rowid IN ({chunk}) RETURNING 1",
            [ledger_id, import_id, _ROWS_PER_BATCH],
        )
        while await database.execute(delete):
            pass
        await database.execute(Sql("DELETE FROM imports WHERE id = ?", [import_id]))
