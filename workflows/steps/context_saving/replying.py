"""The chat's reply: the outcome in words, with what it should know of how the message was read."""

from dataclasses import replace

from lib.intents.asking import WithSecret
from lib.intents.reading import Source
from lib.replies.reply import Reply
from lib.translation import tr, translatable
from lib.values.settings import ChatSettings
from lib.wording.phrases import shortened
from workflows.state.outcome import Outcome
from workflows.state.results import Erased
from workflows.state.scene import Scene

_LONGEST_QUOTE = 1500
_LOST_TRACK = translatable("Sorry, I had lost track of our conversation, so I read this afresh.")


def _new_language(outcome: Outcome, scene: Scene) -> str:
    ledger, default = scene.ledger, ChatSettings()
    before = ledger.settings if ledger.version else default
    chosen = outcome.change.of(ChatSettings).after if outcome.change else ()
    after = default if isinstance(outcome.result, Erased) else next(iter(chosen), ledger.settings)
    return after.language if after.language != before.language else ""


def reply_of(outcome: Outcome, scene: Scene) -> Reply:
    reply = replace(outcome.reply(scene), language=_new_language(outcome, scene))
    if isinstance(scene.reading.meaning, WithSecret):
        reply = replace(reply, secret=True)
    if scene.heard:
        heard = shortened(scene.heard, _LONGEST_QUOTE)
        quote = tr("I heard “{words}”").format(words=heard)
        reply = replace(reply, text=f"{quote}\n{reply.text}")
    if scene.model and scene.model.calls:
        helped = tr("read with a model's help") if scene.reading.source is Source.MODEL else ""
        reply = replace(reply, note=" · ".join(filter(None, [reply.note, helped])), used_llm=True)
    if scene.context_was_corrupt and reply.text:
        reply = replace(reply, text=f"{reply.text}\n\n{tr(_LOST_TRACK)}")
    return reply
