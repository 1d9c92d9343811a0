"""Changes to a ledger, and the journal that lets them be taken back."""

from dataclasses import dataclass

from lib.codec import decode, encode
from lib.intents.changing import Alias
from lib.ledger import aliases, budgets, imports, rows
from lib.ledger.budgets import Budget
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
    states_rate: bool = False
    budgets_before: tuple[Budget, ...] = ()
    budgets_after: tuple[Budget, ...] = ()

    def inverse(self) -> "Change":
        return Change(
            self.after,
            self.before,
            self.aliases_after,
            self.aliases_before,
            budgets_before=self.budgets_after,
            budgets_after=self.budgets_before,
        )

    def statements(self, ledger_id: int) -> list[Sql]:
        old, new = {row.id for row in self.before}, {row.id for row in self.after}
        return [
            *(rows.delete(ledger_id, row) for row in self.before if row.id not in new),
            *rows.update(ledger_id, [row for row in self.after if row.id in old]),
            *rows.insert(ledger_id, [row for row in self.after if row.id not in old]),
            *(aliases.save(ledger_id, alias) for alias in self.aliases_after),
            *budgets.replacing(ledger_id, self.budgets_before, self.budgets_after),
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


async def merges(
    database: Database, ledger_id: int, import_id: int | None
) -> dict[int, tuple[Transaction, Transaction]]:
    """By id, each typed row before and after it was merged with one of that import's."""
    text = "SELECT change FROM journal WHERE ledger_id = ? AND instr(change, ?) ORDER BY turn"
    found = {}
    for (stored,) in await database.execute(Sql(text, [ledger_id, f'"matched_by":{import_id}'])):
        change = decode(Change, stored)
        unmatched = {row.id: row for row in change.before if not row.matched_by}
        for row in change.after:
            if row.matched_by == import_id and row.id in unmatched:
                found[row.id] = unmatched[row.id], row
    return found


def forget(ledger_id: int, turn: int) -> Sql:
    return Sql("DELETE FROM journal WHERE ledger_id = ? AND turn = ?", [ledger_id, turn])
