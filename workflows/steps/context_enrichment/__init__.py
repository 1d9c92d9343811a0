"""Step 1: load the chat's settings, vocabulary, memory and conversation, from one snapshot."""

import logging
from dataclasses import replace

from pydantic import ValidationError

from lib.conversation import sent_replies
from lib.conversation.context import Context
from lib.conversation.sent_replies import SentReply
from lib.intents.asking import Clarify
from lib.ledger import ledgers, payers
from lib.ledger.ledgers import Ledger
from lib.memory.proposals import is_draft
from lib.store import cache
from lib.store.sql import Database, Row, Sql
from lib.values.codec import decode
from workflows.state.feature import Features
from workflows.state.message import Message
from workflows.state.scene import Scene, conversation_key
from workflows.steps.context_enrichment.vocabularies import Known, Vocabularies

log = logging.getLogger(__name__)


async def enrich(
    message: Message, database: Database, features: Features, vocabularies: Vocabularies
) -> Scene:
    wanted = [
        ledgers.find(message.chat_id),
        cache.get(conversation_key(message), message.sent_at),
        *(each.select(message.chat_id) for each in features.loads),
        *([payers.of_chat(message.chat_id)] if message.in_group else []),
        *_earlier_reply(message),
    ]
    known = None
    while not known:
        last = vocabularies.last_known(message.chat_id)
        ledger, results = await _read(wanted, message.chat_id, last, database)
        if not ledger.version:
            settings = replace(ledger.settings, language=message.sender.language)
            ledger = replace(ledger, settings=settings)
        known = await vocabularies.refreshed(last, ledger, results[len(wanted) :])
    _, stored, *rest = results[: len(wanted)]
    context = _context_in(stored, message.chat_id)
    scene = Scene(
        message,
        database,
        features,
        ledger,
        ledger.settings.calendar(message.sent_at),
        known.vocabulary,
        context or Context(),
        {each: each.parse(rest.pop(0)) for each in features.loads},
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


async def _read(
    wanted: list[Sql], chat_id: int, known: Known, database: Database
) -> tuple[Ledger, list[list[Row]]]:
    """With the chat's words if `known` is stale. A server is asked for them in case it is."""
    if not database.is_remote:
        results = await database.read(wanted)
        if known.holds_for(ledger := ledgers.found_or_new(chat_id, results[0])):
            return ledger, results
    results = await database.read([*wanted, *known.refreshing(chat_id)])
    return ledgers.found_or_new(chat_id, results[0]), results


def _context_in(stored: list[Row], chat_id: int) -> Context | None:
    try:
        return decode(Context, stored[0][0]) if stored else None
    except ValidationError:
        log.warning("dropped a corrupt context in chat %d", chat_id)
        return None


def _as_a_payer(scene: Scene, names: dict[int, str]) -> Scene:
    """From here on the sender has the name that the ledger knows, whatever Telegram now says."""
    sender = scene.message.sender
    if sender.is_anonymous:
        return scene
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
