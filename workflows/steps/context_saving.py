"""Step 6: one atomic batch holds the writes, the undo entry, the context and the delivery."""

import time
from dataclasses import replace
from datetime import UTC, datetime

from lib.codec import encode
from lib.conversation import sent_replies
from lib.conversation.context import TTL_SECONDS, Context
from lib.conversation.sent_replies import SentReply
from lib.intents.memory import new_id
from lib.language.vocabulary import words_of_row
from lib.ledger import journal, ledgers
from lib.ledger.journal import Change
from lib.memory import conversations
from lib.memory.conversations import CONVERSATIONS, Conversation
from lib.replies.reply import Reply, ReplyKind
from lib.store import cache
from lib.store.sql import ConflictError, Sql, StoreError
from workflows.state import Deliver, Outcome, Scene, conversation_key

_APOLOGY = "Sorry, I had lost track of our conversation, so I read this afresh."


async def save(outcome: Outcome, scene: Scene, deliver: Deliver) -> Reply:
    """Raises ConflictError if another turn came between; nothing is written then."""
    database, ledger, change = scene.database, scene.ledger, outcome.change
    settings = outcome.settings or ledger.settings
    new_words = outcome.new_words or bool(change and _changes_words(change, scene))
    statements = [*ledgers.advance(ledger, settings, new_words=new_words), *outcome.writes]
    if outcome.reply.erased:
        await database.batch([*statements, *deliver(outcome.reply)], durable=True)
        await database.scrub()
        return outcome.reply

    reply = replace(outcome.reply, token=sent_replies.new_token())
    if scene.context_was_corrupt:
        reply = replace(reply, text=f"{reply.text}\n\n{_APOLOGY}")
    if change:
        statements += change.statements(ledger.id)
    if change and outcome.undoable:
        statements += journal.record(ledger, scene.message.sender.id, change)
    statements += [*outcome.tallies, *_remembering(reply, outcome, scene), *deliver(reply)]
    try:
        await database.batch(statements, durable=bool(change or outcome.writes or outcome.settings))
    except ConflictError:
        raise
    except StoreError:
        # It may be the answer that was lost, and not the commit.
        if not await database.execute(sent_replies.exists(reply.token)):
            raise
    return reply


def _changes_words(change: Change, scene: Scene) -> bool:
    """Making a vocabulary reads the whole ledger, so a new amount or date doesn't ask for one."""
    if change.aliases_after or change.import_id:
        return True
    if change.before:
        return [*map(words_of_row, change.before)] != [*map(words_of_row, change.after)]
    return not all(map(scene.vocabulary.covers, change.after))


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
