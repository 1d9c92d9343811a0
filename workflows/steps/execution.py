"""Step 5: do what the intent asks. This reads the ledger, and only says what it would write."""

from dataclasses import replace

from lib.intents import Intent
from lib.intents.asking import Answer, Clarify, Say
from lib.intents.changing import Record
from lib.money import AmountError
from lib.replies.reply import Reply, ReplyKind
from workflows.actions import perform
from workflows.actions.record import correct_edited_message
from workflows.state import Outcome, Scene


async def execute(intent: Intent, scene: Scene) -> Outcome:
    # A question back stays open for one message, whatever that is.
    scene = replace(scene, context=replace(scene.context, pending=None))
    try:
        outcome = await (_redo if scene.message.edited else perform)(intent, scene)
    except AmountError as error:
        outcome = Outcome(Reply(ReplyKind.UNKNOWN, f"{error} I changed nothing."))
    return replace(outcome, context=outcome.context or scene.context)


async def _redo(intent: Intent, scene: Scene) -> Outcome:
    """An edited message corrects what it logged. "Delete 2", edited, must not delete again."""
    if outcome := await correct_edited_message(intent, scene):
        return outcome
    if not isinstance(intent, Answer | Record | Clarify | Say):
        intent = Say("I don't act on that kind of message twice. Send it anew if you meant it.")
    return await perform(intent, scene)
