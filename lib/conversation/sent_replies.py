"""What is kept of a reply, so that its buttons work and it can be replied to."""

import secrets
from dataclasses import dataclass

from lib.intents import Option
from lib.ledger.ledgers import LEDGER_OF_CHAT, Ledger
from lib.store.sql import Sql
from lib.values.codec import encode
from lib.values.query import Query
from lib.values.transactions import Transaction

KEPT_PER_CHAT = 200
TURNS_BETWEEN_PRUNINGS = 10  # a pruning rewrites three more pages


@dataclass(frozen=True, slots=True)
class SentReply:
    buttons: tuple[Option, ...] = ()
    query: Query | None = None
    rows: tuple[Transaction, ...] = ()
    first_number: int = 1
    asks_back: bool = False  # so its buttons work only while that question is open


def new_token() -> str:
    return secrets.token_urlsafe(9)


def save(ledger: Ledger, token: str, reply: SentReply) -> list[Sql]:
    added = Sql(
        "INSERT INTO replies (ledger_id, turn, token, state) VALUES (?, ?, ?, ?)",
        [ledger.id, ledger.turn, token, encode(reply)],
    )
    return [added] if ledger.turn % TURNS_BETWEEN_PRUNINGS else [added, _drop_old(ledger)]


def _drop_old(ledger: Ledger) -> Sql:
    """Those on show in the chat are counted apart, so that the API's turns can't push them out."""
    newest_unwanted = (
        "SELECT turn FROM replies WHERE ledger_id = ? AND message_id IS NOT NULL"
        f" ORDER BY turn DESC LIMIT 1 OFFSET {KEPT_PER_CHAT}"
    )
    return Sql(
        "DELETE FROM replies WHERE ledger_id = ? AND turn <= ?"
        f" AND (message_id IS NULL OR turn <= ({newest_unwanted}))",
        [ledger.id, ledger.turn - KEPT_PER_CHAT, ledger.id],
    )


def by_token(chat_id: int, token: str) -> Sql:
    """Only ever one of the chat's own, whatever a forged button holds."""
    text = f"SELECT state FROM replies WHERE token = ? AND ledger_id = {LEDGER_OF_CHAT}"
    return Sql(text, [token, chat_id])


def by_turn(ledger_id: int, turn: int) -> Sql:
    return Sql("SELECT state FROM replies WHERE ledger_id = ? AND turn = ?", [ledger_id, turn])


def by_message(chat_id: int, message_id: int) -> Sql:
    return Sql(
        f"SELECT state FROM replies WHERE ledger_id = {LEDGER_OF_CHAT} AND message_id = ?"
        " ORDER BY turn DESC LIMIT 1",
        [chat_id, message_id],
    )


def note_message_id(token: str, message_id: int) -> Sql:
    return Sql("UPDATE replies SET message_id = ? WHERE token = ?", [message_id, token])


def exists(token: str) -> Sql:
    return Sql("SELECT 1 FROM replies WHERE token = ?", [token])
