"""The words that a chat has taught: its own categories, and its names for things."""

from lib.intents.changing import Alias
from lib.store.sql import Row, Sql
from lib.values.codec import decode, encode
from lib.values.query import Term


def find(ledger: Sql) -> Sql:
    return Sql(f"SELECT phrase, term FROM aliases WHERE ledger_id = {ledger.text}", ledger.args)


def from_rows(found: list[Row]) -> dict[str, Term]:
    return {phrase: decode(Term, term) for phrase, term in found}


def save(ledger_id: int, alias: Alias) -> Sql:
    return Sql(
        "INSERT INTO aliases (ledger_id, phrase, term) VALUES (?, ?, ?)"
        " ON CONFLICT (ledger_id, phrase) DO UPDATE SET term = excluded.term",
        [ledger_id, alias.phrase, encode(alias.term)],
    )


def delete(ledger_id: int, alias: Alias) -> Sql:
    return Sql("DELETE FROM aliases WHERE ledger_id = ? AND phrase = ?", [ledger_id, alias.phrase])
