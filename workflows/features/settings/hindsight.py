"""What kept conversations and files tell of rows with no record of what they assumed."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal

from lib.conversation.context import TTL_SECONDS
from lib.intents.changing import Details, Record
from lib.ledger import rows
from lib.memory import assets
from lib.memory.assets import ASSETS
from lib.memory.conversations import CONVERSATIONS, Conversation
from lib.store.sql import Sql
from lib.values.settings import ChatSettings
from lib.values.transactions import Transaction
from lib.wording.phrases import row_name
from workflows.features.statements import read_again
from workflows.state.scene import Scene

_TYPED_AND_UNRECORDED = Sql("could_be IS NULL AND import_id IS NULL")


@dataclass(frozen=True, slots=True)
class Typed:
    """What a message said of an entry, and when it can have been sent."""

    details: Details
    earliest: datetime
    latest: datetime


async def of_unrecorded_rows(scene: Scene) -> list[tuple[Transaction, Typed | None]]:
    database, ledger = scene.database, scene.ledger
    found = [row async for row in rows.everything(database, ledger.id, _TYPED_AND_UNRECORDED)]
    if not found:
        return []
    said: dict[tuple[date, Decimal | None], list[tuple[str, Typed]]] = defaultdict(list)
    for conversation in await CONVERSATIONS.all(database, ledger.chat_id):
        for understood, typed in _entries_in(conversation, scene):
            day = typed.details.date or ChatSettings().calendar(typed.latest).today
            said[day, typed.details.amount].append((understood, typed))

    def message_of(row: Transaction) -> Typed | None:
        candidates = said[row.date, row.money.amount]
        at = next((at for at, (log, _) in enumerate(candidates) if row_name(row) in log), None)
        return None if at is None else candidates.pop(at)[1]

    return [(row, message_of(row)) for row in found]


async def imports_not_in(currency: str, scene: Scene) -> list[int]:
    """Of those with unrecorded rows, the imports whose file leaves no room for that currency."""
    database, ledger = scene.database, scene.ledger
    text = "SELECT DISTINCT import_id FROM transactions WHERE ledger_id = ? AND could_be IS NULL"
    unrecorded = {each for (each,) in await database.execute(Sql(text, [ledger.id])) if each}
    found = []
    for file in await ASSETS.all(database, ledger.chat_id) if unrecorded else ():
        if file.import_id and file.import_id in unrecorded:
            content = await assets.content_of(database, ledger.chat_id, file)
            statement = await read_again(content, file.name, scene)
            if statement and not any(row.may_be_in(currency) for row in statement.transactions):
                found.append(file.import_id)
    return found


def _entries_in(conversation: Conversation, scene: Scene) -> Iterator[tuple[str, Typed]]:
    """Only the last message's time is stored. Earlier ones were at most a TTL apart."""
    last = conversation.last_at
    calendar = ChatSettings().calendar(last)
    for number, turn in enumerate(conversation.turns, 1):
        # Such rows come from a release that spoke only English.
        if not turn.understood.startswith("logged "):
            continue
        meaning = scene.features.parser.read(
            turn.said, scene.vocabulary, calendar, scene.currency
        ).meaning
        earliest = last - timedelta(seconds=TTL_SECONDS * (len(conversation.turns) - number))
        for entry in meaning.entries if isinstance(meaning, Record) else ():
            yield turn.understood, Typed(entry, earliest, last)
