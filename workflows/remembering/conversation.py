"""What every turn does to the conversation, whatever its action."""

from collections.abc import Iterator
from dataclasses import replace

from lib.conversation.context import Context
from lib.conversation.entities import Entity, named_by, named_in
from lib.intents import Intent
from lib.intents.asking import Answer
from lib.intents.changing import Undo
from lib.intents.confirming import Decline
from lib.intents.context import DropItem, ShowContext
from lib.intents.memory import EditMemory, Keep, Remember
from lib.replies.reply import Reply, ReplyKind
from lib.values.query import Field
from workflows.state import Outcome, Proceed, Scene

_NAMES_FROM_AN_ANSWER = 3  # so that a long list leaves room for what was asked


async def within_the_conversation(intent: Intent, scene: Scene, proceed: Proceed) -> Outcome:
    before = scene.context
    if scene.message.intent or isinstance(intent, ShowContext | DropItem):
        outcome = await proceed(intent, scene)
        context = outcome.context or before
        # It may close the open question, but only the chat is asked one.
        context = replace(context, pending=context.pending and before.pending)
        return replace(outcome, context=context, aside=True)

    if before.pending or before.rewording is not None:
        # These hold for one message, whatever that is.
        scene = replace(scene, context=replace(before, pending=None, rewording=None))
    outcome = await proceed(_as_an_answer(intent, before), scene)
    context = outcome.context or scene.context
    if entities := list(_entities(intent, outcome.reply, context)):
        context = context.naming(entities)
    if outcome.reply.kind is ReplyKind.UNKNOWN and scene.message.addressed:
        context = context.not_understanding(scene.message.text)
    return outcome if context is outcome.context else replace(outcome, context=context)


def _as_an_answer(intent: Intent, before: Context) -> Intent:
    """An entry or a question is never taken for a memory's new text."""
    if intent == Undo() and before.pending:
        # Said of an entry that waits to be confirmed, it means that one and not the one before.
        answers = (option.intent for option in before.pending.options)
        return next((each for each in answers if isinstance(each, Decline)), intent)
    if before.rewording is None:
        return intent
    match intent:
        case Remember(text, draft=draft):
            return EditMemory(before.rewording, text, draft=draft)
        case Keep(draft):
            return EditMemory(before.rewording, draft.text, draft=draft)
    return intent


def _entities(intent: Intent, reply: Reply, context: Context) -> Iterator[Entity]:
    """The answer's come first, as it is the newer of the two."""
    if reply.kind is not ReplyKind.DELETED:
        named = dict.fromkeys(filter(None, map(named_in, reply.rows)))
        yield from list(named)[:_NAMES_FROM_AN_ANSWER]
    if isinstance(intent, Answer) and reply.kind is ReplyKind.ANSWER and context.query:
        grouping = context.query.grouping
        if grouping and grouping.by in (Field.CATEGORY, Field.MERCHANT):
            top = reply.figures[:_NAMES_FROM_AN_ANSWER]
            yield from (Entity(Field(grouping.by), figure.label) for figure in top)
        yield from named_by(context.query)
