"""What every turn does to the conversation, whatever its action."""

from collections.abc import Iterator
from dataclasses import replace

from lib.conversation.context import Context
from lib.conversation.entities import Entity, named_by, named_in
from lib.replies.reply import Reply
from lib.values.query import Field
from workflows.state.outcome import Outcome
from workflows.state.results import Answered, Deleted, Refused, Result
from workflows.state.scene import Scene

_NAMES_FROM_AN_ANSWER = 3  # so that a long list leaves room for what was asked


def context_after(outcome: Outcome, reply: Reply, scene: Scene, *, is_aside: bool) -> Context:
    context = outcome.context or scene.context
    if outcome.change:
        is_an_undo = outcome.reverses is not None and not outcome.reverses.undone
        context = replace(context, just_undid=is_an_undo)
    if is_aside:
        # It may close the open question, but only the chat is asked one.
        return replace(context, pending=context.pending and scene.context.pending)
    context = context.naming(_entities(outcome.result, reply))
    if isinstance(outcome.result, Refused) and scene.message.addressed:
        return context.not_understanding(scene.message.text)
    return context


def _entities(result: Result, reply: Reply) -> Iterator[Entity]:
    """The answer's come first, as it is the newer of the two."""
    if not isinstance(result, Deleted):
        named = dict.fromkeys(filter(None, map(named_in, reply.rows)))
        yield from list(named)[:_NAMES_FROM_AN_ANSWER]
    if isinstance(result, Answered):
        query = result.asked.query
        if query.grouping and query.grouping.by in (Field.CATEGORY, Field.MERCHANT):
            top = reply.figures[:_NAMES_FROM_AN_ANSWER]
            yield from (Entity(Field(query.grouping.by), figure.label) for figure in top)
        yield from named_by(query)
