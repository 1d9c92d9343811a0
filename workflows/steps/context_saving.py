"""Step 6: one atomic batch holds the writes, the undo entry, the context and the delivery."""

import time
from dataclasses import replace
from datetime import UTC, datetime

from lib.conversation import sent_replies
from lib.conversation.context import TTL_SECONDS, Context
from lib.conversation.sent_replies import SentReply
from lib.intents.memory import new_id
from lib.ledger import journal, ledgers
from lib.ledger.journal import Change, Entry
from lib.memory import conversations
from lib.memory.conversations import CONVERSATIONS, Conversation
from lib.replies.reply import Reply, ReplyKind
from lib.store import cache
from lib.store.sql import ConflictError, Sql, StoreError
from lib.values.codec import encode
from workflows.records import changes
from workflows.state import Deliver, Outcome, Scene, conversation_key

_APOLOGY = "Sorry, I had lost track of our conversation, so I read this afresh."


async def save(outcome: Outcome, scene: Scene, deliver: Deliver) -> Reply:
    """Raises ConflictError if another turn came between; nothing is written then."""
    database, change = scene.database, outcome.change or Change()
    new_words = changes.changes_words(change, scene)
    statements = [*ledgers.advance(scene.ledger, new_words=new_words), *outcome.writes]
    if outcome.reply.erased:
        await database.erase_from_copies(scene.ledger.id)
        await database.batch([*statements, *deliver(outcome.reply)], durable=True)
        await database.scrub()
        return outcome.reply

    reply = replace(outcome.reply, token=sent_replies.new_token())
    if scene.context_was_corrupt:
        reply = replace(reply, text=f"{reply.text}\n\n{_APOLOGY}")
    statements += [*await changes.statements(change, scene), *_journalling(outcome, scene)]
    statements += [*outcome.tallies, *_remembering(reply, outcome, scene), *deliver(reply)]
    try:
        await database.batch(statements, durable=bool(change or outcome.writes))
    except ConflictError:
        raise
    except StoreError:
        # It may be the answer that was lost, and not the commit.
        if not await database.execute(sent_replies.exists(reply.token)):
            raise
    return reply


def _journalling(outcome: Outcome, scene: Scene) -> list[Sql]:
    if outcome.change is None:
        return []
    ledger, message = scene.ledger, scene.message
    entry = Entry(ledger.turn, changes.for_the_journal(outcome.change), applied_at=message.sent_at)
    if not (earlier := outcome.reverses):
        return journal.add(ledger, message.sender.id, entry)
    entry = replace(entry, turn=earlier.turn, undone=not earlier.undone)
    return journal.rewrite(ledger, message.sender.id, entry)


def _remembering(reply: Reply, outcome: Outcome, scene: Scene) -> list[Sql]:
    context = outcome.context or scene.context
    if not outcome.aside:
        context = context.after(scene.message.text, outcome.understood, reply.token)
    query = context.query if reply.kind is ReplyKind.ANSWER and not context.about_rows else None
    asks_back = reply.kind is ReplyKind.CLARIFY
    rows = () if reply.kind is ReplyKind.DELETED else reply.rows
    sent = SentReply(reply.buttons, query, rows, outcome.first_number, asks_back)
    untouched = outcome.aside and context == scene.context and not scene.context_was_corrupt
    kept = [] if untouched else _keeping(context, scene)
    return [*kept, *sent_replies.save(scene.ledger, reply.token, sent)]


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
