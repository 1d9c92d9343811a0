"""Turns that touch no money: a word, a question back, a fresh start, help."""

import logging
from dataclasses import dataclass

from lib.conversation.context import Context
from lib.intents import Option
from lib.intents.asking import Clarify, Clear, Say
from lib.intents.housekeeping import Help
from lib.replies.reply import Reply, ReplyKind
from lib.translation import tr
from workflows.features.talk import help_pages
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import Page, Refused, Result, Told
from workflows.state.scene import Scene

log = logging.getLogger(__name__)


async def say(intent: Say, _: Scene) -> Outcome:
    text = tr(intent.text)
    return Outcome(Told(text) if intent.understood else Refused(text))


async def ask_back(intent: Clarify, scene: Scene) -> Outcome:
    return asking_back(intent, scene)


@dataclass(frozen=True)
class Cleared(Result):
    after_wrong_guess: bool

    def reply(self, scene: Scene, /) -> Reply:
        if self.after_wrong_guess:
            return Reply(
                ReplyKind.CLEARED, tr("Okay, context cleared. Could you put it another way?")
            )
        in_place = scene.message.press is not None
        return Reply(ReplyKind.CLEARED, tr("Context cleared. Starting fresh!"), in_place=in_place)


async def clear(intent: Clear, scene: Scene) -> Outcome:
    message = scene.message
    log.info("context cleared in chat %d at %s", message.chat_id, message.sent_at.isoformat())
    return Outcome(Cleared(intent.after_wrong_guess), Context())


async def show_help(intent: Help, _: Scene) -> Outcome:
    topic = help_pages.topic_about(intent.topic)
    others = (title for title in help_pages.TOPICS if title != topic)
    buttons = tuple(Option(tr(title), Help(title)) for title in others)
    return Outcome(Page(tr(help_pages.TOPICS.get(topic, help_pages.OVERVIEW)), buttons))
