"""Step 1: load the chat's settings, vocabulary, memory and conversation, in one call if it can."""

import asyncio
import logging
from dataclasses import dataclass, replace

from cachetools import LRUCache
from pydantic import ValidationError

from lib.codec import decode
from lib.conversation import sent_replies
from lib.conversation.context import Context
from lib.conversation.sent_replies import SentReply
from lib.intents.asking import Clarify
from lib.language.vocabulary import Vocabulary
from lib.ledger import aliases, ledgers, payers, schedules, usage
from lib.ledger.ledgers import Ledger
from lib.memory.names import teach
from lib.memory.proposals import is_draft
from lib.memory.recollection import Recollection, recollected, recollecting
from lib.store import cache
from lib.store.sql import Database, Row, Sql
from workflows.message import Message
from workflows.state import Scene, conversation_key

log = logging.getLogger(__name__)

_CACHED_PHRASES = 100_000
_USAGES_ON_THE_LOOP = 200  # more would keep other chats waiting


@dataclass(frozen=True, slots=True)
class Known:
    version: int
    vocabulary: Vocabulary
    recollection: Recollection

    @property
    def size(self) -> int:
        remembered = len(self.recollection.memories) + len(self.recollection.highlights)
        return min(_CACHED_PHRASES, 50 + self.vocabulary.size + 2 * remembered)


class Vocabularies:
    """Those of recent chats, with their memories, each under the version that it was made from."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cached: LRUCache[int, Known] = LRUCache(_CACHED_PHRASES, lambda known: known.size)

    async def of(self, ledger: Ledger) -> Known:
        if not ledger.vocabulary_version:
            return _NO_WORDS
        cached = self._cached.get(ledger.id)
        if not cached or cached.version != ledger.vocabulary_version:
            cached = self._cached[ledger.id] = await self._load(ledger)
        return cached

    async def _load(self, ledger: Ledger) -> Known:
        used, taught, *remembered = await self._database.read(
            [usage.select(ledger.id), aliases.find(ledger.id), *recollecting(ledger.chat_id)]
        )

        def make() -> Known:
            vocabulary = Vocabulary(usage.from_rows(used), aliases.from_rows(taught))
            recollection = teach(vocabulary, recollected(remembered))
            return Known(ledger.vocabulary_version, vocabulary, recollection)

        return await asyncio.to_thread(make) if len(used) > _USAGES_ON_THE_LOOP else make()

    def forget(self, ledger: Ledger) -> None:
        self._cached.pop(ledger.id, None)


_NO_WORDS = Known(0, Vocabulary([], {}), Recollection())


async def enrich(message: Message, database: Database, vocabularies: Vocabularies) -> Scene:
    found, stored, scheduled, *rest = await database.read(
        [
            ledgers.find(message.chat_id),
            cache.get(conversation_key(message), message.sent_at),
            schedules.entry_days(message.chat_id),
            *([payers.of_chat(message.chat_id)] if message.in_group else []),
            *_earlier_reply(message),
        ]
    )
    ledger = ledgers.found_or_new(message.chat_id, found)
    calendar = ledger.settings.calendar(message.sent_at)
    if due := tuple(number for number, day in scheduled if day <= str(calendar.today)):
        ledger = replace(ledger, entries_due=due)
    known = await vocabularies.of(ledger)
    context = _context_in(stored, message.chat_id)
    scene = Scene(
        message,
        database,
        ledger,
        calendar,
        known.vocabulary,
        context or Context(),
        context_expires=stored[0][1] if stored and context else None,
        context_was_corrupt=bool(stored) and not context,
        recollection=known.recollection,
    )
    if message.in_group:
        scene = _as_a_payer(scene, dict(rest.pop(0)))
    reply = _decoded(rest[0]) if rest else None
    if message.press is not None:
        return replace(scene, pressed=reply)
    return (
        replace(scene, context=_resumed(scene.context, reply), replied_to=reply) if reply else scene
    )


def _context_in(stored: list[Row], chat_id: int) -> Context | None:
    try:
        return decode(Context, stored[0][0]) if stored else None
    except ValidationError:
        log.warning("dropped a corrupt context in chat %d", chat_id)
        return None


def _as_a_payer(scene: Scene, names: dict[int, str]) -> Scene:
    """From here on the sender has the name that the ledger knows, whatever Telegram now says."""
    sender = scene.message.sender
    name = names.get(sender.id) or payers.unused_name(sender.name, sender.surname, names.values())
    sender = replace(
        sender, name=name, is_newcomer=not (sender.id in names or scene.message.intent)
    )
    return replace(scene, message=replace(scene.message, sender=sender))


def _earlier_reply(message: Message) -> list[Sql]:
    if message.press is not None:
        return [sent_replies.by_token(message.chat_id, message.press.partition(":")[0])]
    if message.reply_to is not None:
        return [sent_replies.by_message(message.chat_id, message.reply_to)]
    return []


def _decoded(found: list[Row]) -> SentReply | None:
    try:
        return decode(SentReply, found[0][0]) if found else None
    except ValidationError:
        return None


def _resumed(context: Context, reply: SentReply) -> Context:
    """Replying to an older answer puts the conversation back there."""
    if any(is_draft(row.id) for row in reply.rows):
        question = Clarify("", reply.buttons)
        return replace(context.showing(reply.rows), about_rows=True, pending=question)
    if reply.query:
        context = context.asking(reply.query)
    if reply.rows and not reply.asks_back:
        by_query = reply.query is not None
        context = context.showing(reply.rows, first=reply.first_number, by_query=by_query)
        context = replace(context, about_rows=not by_query)
    return context
