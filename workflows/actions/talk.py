"""Turns that touch no money: a word, a question back, a fresh start, help."""

import logging
from dataclasses import replace

from lib.conversation.context import Context
from lib.intents import Option
from lib.intents.asking import Clarify, Clear, Say
from lib.intents.housekeeping import Help
from lib.replies import help as help_pages
from lib.replies.reply import Reply, ReplyKind
from workflows.actions.dispatch import perform
from workflows.state import Outcome, Scene

log = logging.getLogger(__name__)


@perform.register
async def say(intent: Say, _: Scene) -> Outcome:
    return Outcome(Reply(ReplyKind.INFO if intent.understood else ReplyKind.UNKNOWN, intent.text))


@perform.register
async def ask_back(intent: Clarify, scene: Scene) -> Outcome:
    context = scene.context.showing(intent.rows) if intent.rows else scene.context
    reply = Reply(ReplyKind.CLARIFY, intent.question, buttons=intent.options, rows=intent.rows)
    return Outcome(reply, replace(context, pending=intent))


@perform.register
async def clear(intent: Clear, scene: Scene) -> Outcome:
    message = scene.message
    log.info("context cleared in chat %d at %s", message.chat_id, message.sent_at.isoformat())
    text = "Context cleared. Starting fresh!"
    if intent.after_wrong_guess:
        text = "Okay, context cleared. Could you put it another way?"
    in_place = message.press is not None and not intent.after_wrong_guess
    return Outcome(Reply(ReplyKind.CLEARED, text, in_place=in_place), Context())


@perform.register
async def show_help(intent: Help, scene: Scene) -> Outcome:
    topic = help_pages.topic_about(intent.topic)
    page = help_pages.TOPICS.get(topic)
    buttons = tuple(Option(other, Help(other)) for other in help_pages.TOPICS if other != topic)
    return Outcome(scene.screen(page or help_pages.OVERVIEW, buttons))
