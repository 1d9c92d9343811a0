"""Changes to a ledger, and the journal that lets them be taken back."""

from dataclasses import dataclass

from lib.codec import decode, encode
from lib.intents.changing import Alias
from lib.ledger import aliases, imports, rows
from lib.ledger.ledgers import Ledger
from lib.store.sql import Database, Sql
from lib.transactions import Transaction

DEPTH = 50
# A change is journalled as one value, which a server must take in one call.
MAX_ROWS = 5000


@dataclass(frozen=True, slots=True)
class Change:
    """One message's worth. A row only in `after` is new; one only in `before` is deleted."""

    before: tuple[Transaction, ...] = ()
    after: tuple[Transaction, ...] = ()
    aliases_before: tuple[Alias, ...] = ()
    aliases_after: tuple[Alias, ...] = ()
    import_id: int | None = None

    def inverse(self) -> "Change":
        return Change(self.after, self.before, self.aliases_after, self.aliases_before)

    def statements(self, ledger_id: int) -> list[Sql]:
        old, new = {row.id for row in self.before}, {row.id for row in self.after}
        return [
            *(rows.delete(ledger_id, row) for row in self.before if row.id not in new),
            *(rows.update(ledger_id, row) for row in self.after if row.id in old),
            *rows.insert(ledger_id, (row for row in self.after if row.id not in old)),
            *(aliases.save(ledger_id, alias) for alias in self.aliases_after),
            *([imports.reveal(self.import_id)] if self.import_id else []),
        ]


def record(ledger: Ledger, sender_id: int, change: Change) -> list[Sql]:
    senders = "FROM journal WHERE ledger_id = ? AND sender_id = ?"
    return [
        Sql(
            "INSERT INTO journal (ledger_id, turn, sender_id, change) VALUES (?, ?, ?, ?)",
            [ledger.id, ledger.turn, sender_id, encode(change)],
        ),
        Sql(
            f"DELETE {senders} AND turn <="
            f" (SELECT turn {senders} ORDER BY turn DESC LIMIT 1 OFFSET {DEPTH})",
            [ledger.id, sender_id] * 2,
        ),
    ]


async def find(
    database: Database, ledger_id: int, sender_id: int, turn: int | None
) -> tuple[int, Change] | None:
    """The change of that turn or, with no turn, the sender's latest."""
    column, wanted = ("sender_id", sender_id) if turn is None else ("turn", turn)
    found = await database.execute(
        Sql(
            f"SELECT turn, change FROM journal WHERE ledger_id = ? AND {column} = ?"
            " ORDER BY turn DESC LIMIT 1",
            [ledger_id, wanted],
        )
    )
    return (found[0][0], decode(Change, found[0][1])) if found else None


def forget(ledger_id: int, turn: int) -> Sql:
    return Sql("DELETE FROM journal WHERE ledger_id = ? AND turn = ?", [ledger_id, turn])
