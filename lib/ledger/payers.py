"""The one name under which a group's ledger knows each member."""

from collections.abc import Collection
from itertools import chain, count

from lib.ledger.ledgers import LEDGER_OF_CHAT
from lib.store.sql import Sql
from lib.translation import tr, translatable
from lib.values.words import key_of

# Translators: stands for the name of someone in a group who has none.
_NAMELESS = translatable("Member")


def of_chat(chat_id: int) -> Sql:
    return Sql(f"SELECT user_id, name FROM payers WHERE ledger_id = {LEDGER_OF_CHAT}", [chat_id])


def save(ledger_id: int, user_id: int, name: str, username: str) -> Sql:
    text = "INSERT INTO payers (ledger_id, user_id, name, username) VALUES (?, ?, ?, ?)"
    return Sql(text, [ledger_id, user_id, name, username])


def unused_name(first_name: str, surname: str, taken: Collection[str]) -> str:
    """ "Sam", else "Sam Lee", else "Sam 2": one that no question can mistake for another's."""
    first = " ".join(first_name.split()) if key_of(first_name) else tr(_NAMELESS)
    numbered = (f"{first} {number}" for number in count(2))
    used = set(map(_squashed, taken))
    names = chain([first, " ".join([first, *surname.split()])], numbered)
    return next(name for name in names if _squashed(name) not in used)


def _squashed(name: str) -> str:
    return key_of(name).replace(" ", "")
