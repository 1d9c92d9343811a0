"""The ledger that a chat points at: finding it, guarding it, erasing it."""

import secrets
from dataclasses import dataclass, field

from lib.store.sql import Database, Row, Sql, require
from lib.values.codec import decode, encode
from lib.values.settings import ChatSettings

LEDGER_OF_CHAT = "(SELECT id FROM ledgers WHERE chat_id = ?)"
_COLUMNS = (
    "id, version, vocabulary_version, settings,"
    " (SELECT count(*) FROM transactions WHERE ledger_id = ledgers.id AND shares IS NOT NULL)"
)


@dataclass(frozen=True, slots=True)
class Ledger:
    id: int
    chat_id: int
    version: int = 0  # the turns committed so far; 0 is not stored yet
    vocabulary_version: int = 0
    settings: ChatSettings = field(default_factory=ChatSettings)
    shared_rows: int = 0  # how many it has

    @property
    def turn(self) -> int:
        """The number of the turn under way."""
        return self.version + 1


def find(chat_id: int) -> Sql:
    return Sql(f"SELECT {_COLUMNS} FROM ledgers WHERE chat_id = ?", [chat_id])


def id_of(chat_id: int) -> Sql:
    """An expression, for a statement that runs before the ledger is known."""
    return Sql(LEDGER_OF_CHAT, [chat_id])


def id_if_words_differ(chat_id: int, ledger_id: int, vocabulary_version: int) -> Sql:
    """The same, but NULL while that ledger and version are the chat's, so nothing is read."""
    return Sql(
        "(SELECT id FROM ledgers WHERE chat_id = ? AND NOT (id = ? AND vocabulary_version = ?))",
        [chat_id, ledger_id, vocabulary_version],
    )


def found_or_new(chat_id: int, found: list[Row]) -> Ledger:
    if not found:
        return Ledger(secrets.randbits(47), chat_id)
    ledger_id, version, vocabulary_version, stored, shared_rows = found[0]
    settings = decode(ChatSettings, stored)
    return Ledger(ledger_id, chat_id, version, vocabulary_version, settings, shared_rows)


async def every(database: Database) -> list[Ledger]:
    found = await database.execute(Sql(f"SELECT chat_id, {_COLUMNS} FROM ledgers"))
    return [found_or_new(row[0], [row[1:]]) for row in found]


def unchanged(ledger: Ledger) -> Sql:
    """Aborts its batch if a turn has committed since `ledger` was read."""
    current = "coalesce((SELECT version FROM ledgers WHERE chat_id = ?), 0) = ?"
    return require(current, [ledger.chat_id, ledger.version])


def advance(ledger: Ledger, *, new_words: bool) -> list[Sql]:
    """Open a turn's batch, which aborts if another turn committed since `ledger` was read."""
    vocabulary_version = ledger.vocabulary_version + new_words
    return [
        unchanged(ledger),
        Sql(
            "INSERT INTO ledgers (id, chat_id, version, vocabulary_version, settings)"
            " VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET version = excluded.version,"
            " vocabulary_version = excluded.vocabulary_version",
            [ledger.id, ledger.chat_id, ledger.turn, vocabulary_version, encode(ledger.settings)],
        ),
    ]


def save_settings(ledger_id: int, settings: ChatSettings) -> Sql:
    return Sql("UPDATE ledgers SET settings = ? WHERE id = ?", [encode(settings), ledger_id])


def move_chat(old_chat_id: int, new_chat_id: int) -> list[Sql]:
    """Follow a group to its new id. Telegram announces the move twice; once is enough."""
    unused = "NOT EXISTS (SELECT 1 FROM transactions WHERE ledger_id = ledgers.id)"
    moving = f"ledger_id = {LEDGER_OF_CHAT} AND message_id IS NOT NULL AND {LEDGER_OF_CHAT} IS NULL"
    return [
        Sql(
            f"DELETE FROM ledgers WHERE chat_id = ? AND {unused} AND {LEDGER_OF_CHAT} IS NOT NULL",
            [new_chat_id, old_chat_id],
        ),
        # A supergroup numbers its messages afresh, so an old id would name another message.
        *(
            Sql(f"UPDATE {table} SET message_id = NULL WHERE {moving}", [old_chat_id, new_chat_id])
            for table in ("transactions", "replies")
        ),
        Sql(
            f"UPDATE ledgers SET chat_id = ? WHERE chat_id = ? AND {LEDGER_OF_CHAT} IS NULL",
            [new_chat_id, old_chat_id, new_chat_id],
        ),
    ]


async def erasure(database: Database, ledger: Ledger) -> list[Sql]:
    """Delete from every table that has a `ledger_id`, so that a new table can't be forgotten."""
    tables = await database.execute(
        Sql("SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%ledger_id%'")
    )
    return [
        *(Sql(f"DELETE FROM {table} WHERE ledger_id = ?", [ledger.id]) for (table,) in tables),
        Sql("DELETE FROM ledgers WHERE id = ?", [ledger.id]),
    ]
