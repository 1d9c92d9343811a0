"""What was worth keeping from conversations, and which of it bears on a subject."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from lib.ledger.ledgers import id_of
from lib.memory.shelf import BY_CREATION, Shelf
from lib.store.sql import Database, Sql
from lib.values.keepsakes import HighlightType
from lib.values.words import key_of


@dataclass(frozen=True, slots=True)
class Highlight:
    id: int
    conversation_id: int
    type: HighlightType
    text: str
    created_at: datetime
    topics: tuple[str, ...] = ()  # each as `key_of` gives it
    answer: str = ""  # the saved reply, whose figures the model never sees


@dataclass(frozen=True, slots=True)
class Recall:
    """Whether answers mention highlights."""

    on: bool


HIGHLIGHTS = Shelf("highlights", Highlight, order=BY_CREATION)


def relevant(highlights: Iterable[Highlight], about: str) -> list[Highlight]:
    """Those with a topic that `about` names: decisions first, and otherwise in the order given."""
    words = f" {key_of(about)} "
    found = (each for each in highlights if any(f" {topic} " in words for topic in each.topics))
    return sorted(found, key=lambda each: each.type is not HighlightType.DECISION)


def select_recall_off(ledger: Sql) -> Sql:
    return Sql(f"SELECT 1 FROM recall_off WHERE ledger_id = {ledger.text}", ledger.args)


async def recall_is_on(database: Database, chat_id: int) -> bool:
    return not await database.execute(select_recall_off(id_of(chat_id)))
