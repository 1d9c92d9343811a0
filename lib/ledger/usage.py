"""The words that a ledger holds, from which its chat's vocabulary is made."""

from lib.ledger import rows
from lib.store.sql import Row, Sql
from lib.values.transactions import Kind, Usage

# Bounds a vocabulary's memory, and a server's response, where every row has a note of its own.
_MOST_USAGES = 50_000


def select(ledger: Sql) -> Sql:
    columns = "kind, merchant, category, note, tags, account, payer"
    visible = rows.visible_in(ledger)
    return Sql(
        f"SELECT {columns}, count(*), max(id), max(value) FROM transactions WHERE {visible.text}"
        f" GROUP BY {columns} ORDER BY max(date) DESC LIMIT {_MOST_USAGES}",
        visible.args,
    )


def from_rows(found: list[Row]) -> list[Usage]:
    return [Usage(Kind(row[0]), *row[1:]) for row in found]
