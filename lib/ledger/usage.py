"""The words that a ledger holds, from which its chat's vocabulary is made."""

from dataclasses import dataclass

from lib.ledger import aliases, rows
from lib.query import Term
from lib.store.sql import Database, Sql
from lib.transactions import Kind, Usage

# Bounds a vocabulary's memory, and a server's response, where every row has a note of its own.
_MOST_USAGES = 50_000


@dataclass(frozen=True, slots=True)
class LedgerWords:
    usages: list[Usage]
    aliases: dict[str, Term]


async def words_in(database: Database, ledger_id: int) -> LedgerWords:
    columns = "kind, merchant, category, note, tags, account, payer"
    used, taught = await database.read(
        [
            Sql(
                f"SELECT {columns}, count(*), max(id) FROM transactions WHERE {rows.VISIBLE}"
                f" GROUP BY {columns} ORDER BY max(date) DESC LIMIT {_MOST_USAGES}",
                [ledger_id, ledger_id],
            ),
            aliases.find(ledger_id),
        ]
    )
    return LedgerWords([Usage(Kind(row[0]), *row[1:]) for row in used], aliases.from_rows(taught))
