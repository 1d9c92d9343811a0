"""Scheduled entries where no scheduler runs: the next message logs those that have come due."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from lib.replies.reply import Reply, ReplyKind
from workflows.message import Message
from workflows.scheduled_messages import message_for
from workflows.state import Scene


async def after_entries_due(scene: Scene, run: Callable[[Message], Awaitable[Reply]]) -> Reply:
    """Each is a turn of its own. The message's reply tells of them, as nothing else can."""
    message = scene.message
    due = (message_for(message.chat_id, each, message.sent_at) for each in scene.ledger.entries_due)
    done = [await run(each) for each in due]
    news = tuple(each.text for each in done if each.text and each.kind is not ReplyKind.ERROR)
    reply = await run(message)
    return replace(
        reply, text="\n\n".join(filter(None, [reply.text, *news])), news=reply.news + news
    )
