"""Step 6: one atomic batch holds the writes, the undo entry, the context and the delivery."""

import time
from dataclasses import replace
from datetime import UTC, datetime

from lib.conversation import sent_replies
from lib.conversation.context import TTL_SECONDS, Context
from lib.conversation.sent_replies import SentReply
from lib.intents import Intent
from lib.ledger import journal, ledgers, payers
from lib.ledger.journal import Change, Entry
from lib.memory import conversations
from lib.memory.conversations import CONVERSATIONS, Conversation
from lib.replies.reply import Reply
from lib.store import cache
from lib.store.sql import ConflictError, Sql, StoreError
from lib.values.codec import encode
from lib.values.keepsakes import new_id
from workflows.state import changes
from workflows.state.outcome import Outcome
from workflows.state.results import Answered, AskedBack, Deleted, Erased, Result
from workflows.state.scene import Deliver, Scene, conversation_key
from workflows.steps.context_saving.conversation import context_after
from workflows.steps.context_saving.replying import reply_of


async def save(intent: Intent, outcome: Outcome, scene: Scene, deliver: Deliver) -> Reply:
    """Raises ConflictError if another turn came between; nothing is written then."""
    database, change = scene.database, outcome.change or Change()
    reply = reply_of(outcome, scene)
    is_aside = scene.message.intent is not None or intent.is_aside
    context = context_after(outcome, reply, scene, is_aside=is_aside)
    if not (reply.text or reply.files or change or outcome.writes) and context == scene.context:
        # Such a turn leaves no trace, and keeps no conversation alive.
        if ending := deliver(reply):
            await database.batch(ending)
        return reply

    new_words = changes.changes_words(change, scene)
    statements = [*ledgers.advance(scene.ledger, new_words=new_words), *outcome.writes]
    if isinstance(outcome.result, Erased):
        await database.erase_from_copies(scene.ledger.id)
        await database.batch([*statements, *deliver(reply)], durable=True)
        await database.scrub()
        return reply

    reply = replace(reply, token=sent_replies.new_token())
    if not is_aside:
        context = context.after(scene.message.text, outcome.understood, reply.token)
    statements += [*await changes.statements(change, scene), *_journalling(outcome, scene)]
    statements += await changes.logging_words(change, scene) if new_words else []
    statements += [*outcome.tallies, *_naming_a_newcomer(scene)]
    if context != scene.context or scene.context_was_corrupt:
        statements += _keeping(context, scene)
    statements += sent_replies.save(scene.ledger, reply.token, _as_sent(outcome.result, reply))
    await _commit(
        [*statements, *deliver(reply)], reply, scene, durable=bool(change or outcome.writes)
    )
    return reply


async def _commit(statements: list[Sql], reply: Reply, scene: Scene, *, durable: bool) -> None:
    try:
        await scene.database.batch(statements, durable=durable)
    except ConflictError:
        raise
    except StoreError:
        # It may be the answer that was lost, and not the commit.
        if not await scene.database.execute(sent_replies.exists(reply.token)):
            raise


def _naming_a_newcomer(scene: Scene) -> list[Sql]:
    sender = scene.message.sender
    saving = payers.save(scene.ledger.id, sender.id, sender.name, sender.username)
    return [saving] if sender.is_newcomer else []


def _journalling(outcome: Outcome, scene: Scene) -> list[Sql]:
    if outcome.change is None:
        return []
    ledger, message = scene.ledger, scene.message
    entry = Entry(
        ledger.turn, changes.for_the_journal(outcome.change, scene), applied_at=message.sent_at
    )
    if not (earlier := outcome.reverses):
        return journal.add(ledger, message.sender.id, entry)
    entry = replace(entry, turn=earlier.turn, undone=not earlier.undone)
    return journal.rewrite(ledger, message.sender.id, entry)


def _as_sent(result: Result, reply: Reply) -> SentReply:
    match result:
        case Answered(asked, first_number=first_number):
            return SentReply(reply.buttons, asked.query, reply.rows, first_number)
        case Deleted():
            return SentReply(reply.buttons)
    return SentReply(reply.buttons, rows=reply.rows, asks_back=isinstance(result, AskedBack))


def _keeping(context: Context, scene: Scene) -> list[Sql]:
    """The context and, if it has moved on, the conversation as it will be browsed."""
    before, ledger_id, now = scene.context, scene.ledger.id, _last_heard(scene)
    statements = []
    moved_on = (context.turns, context.unread) != (before.turns, before.unread)
    if (moved_on and context.turns) or context.conversation_id not in (0, before.conversation_id):
        if not context.conversation_id:
            context = replace(context, conversation_id=new_id())
        statements.append(CONVERSATIONS.save(ledger_id, Conversation.of(context, now)))
        if not before.conversation_id:
            statements.append(conversations.drop_oldest(ledger_id))
    key, value = conversation_key(scene.message), encode(context)
    put = cache.put(
        key, value, ledger_id=ledger_id, now=now, ttl=TTL_SECONDS, wall_time=time.time()
    )
    return [*statements, put]


def _last_heard(scene: Scene) -> datetime:
    """An edited message keeps its first date, which must not cut the conversation short."""
    if scene.message.edited and scene.context_expires:
        return datetime.fromtimestamp(scene.context_expires - TTL_SECONDS, UTC)
    return scene.message.sent_at
