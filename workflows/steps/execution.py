"""Step 5: do what the intent asks. This reads the ledger, and only says what it would write."""

from dataclasses import replace
from functools import reduce

from lib.intents import Intent
from lib.intents.asking import Answer, Clarify, Say
from lib.intents.changing import Record
from lib.intents.confirming import Confirmed, Offer
from lib.ledger import payers
from lib.memory.shelf import NotFoundError, RefusedError
from lib.replies.reply import NOT_FOUND, Reply, ReplyKind
from lib.values.money import AmountError
from workflows.actions import perform
from workflows.actions.offers import offering
from workflows.actions.record import correct_edited_message
from workflows.media.receipts import with_receipts
from workflows.remembering.conversation import within_the_conversation
from workflows.remembering.entries import with_memory_of_entries
from workflows.remembering.files import with_memory_of_files
from workflows.remembering.keeping import counting_names
from workflows.remembering.questions import with_memory_of_questions
from workflows.state import Layer, Outcome, Proceed, Scene
from workflows.watching_budgets import with_budgets

# Outermost first. Each may shape the intent on its way in, and add to the outcome on its way out.
_LAYERS: tuple[Layer, ...] = (
    within_the_conversation,
    with_budgets,
    counting_names,
    with_receipts,
    with_memory_of_files,
    with_memory_of_entries,
    with_memory_of_questions,
)


async def execute(intent: Intent, scene: Scene) -> Outcome:
    # An edited message is first held against what it logged, in `_redo`.
    if isinstance(intent, Offer) and not scene.message.edited:
        return _naming_a_newcomer(await offering(intent, scene, _carry_out), scene)
    return _naming_a_newcomer(await _carry_out(intent, scene), scene)


async def _carry_out(intent: Intent, scene: Scene) -> Outcome:
    while isinstance(intent, Confirmed):
        as_if_typed = replace(scene.message, text=intent.words, press=None)
        scene, intent = replace(scene, message=as_if_typed), intent.wish
    return await _through_the_layers(intent, scene)


def _naming_a_newcomer(outcome: Outcome, scene: Scene) -> Outcome:
    if not (sender := scene.message.sender).is_newcomer:
        return outcome
    named = payers.save(scene.ledger.id, sender.id, sender.name)
    return replace(outcome, tallies=[*outcome.tallies, named])


def _wrapped(proceed: Proceed, layer: Layer) -> Proceed:
    return lambda intent, scene: layer(intent, scene, proceed)


async def _act(intent: Intent, scene: Scene) -> Outcome:
    try:
        return await (_redo if scene.message.edited else perform)(intent, scene)
    except (AmountError, RefusedError) as error:
        return Outcome(Reply(ReplyKind.UNKNOWN, f"{error} I changed nothing."))
    except NotFoundError:
        return Outcome(NOT_FOUND)


async def _redo(intent: Intent, scene: Scene) -> Outcome:
    """An edited message corrects what it logged. "Delete 2", edited, must not delete again."""
    if outcome := await correct_edited_message(intent, scene):
        return outcome
    wish = intent.wish if isinstance(intent, Offer) else intent
    if not isinstance(wish, Answer | Record | Clarify | Say):
        intent = Say("I don't act on that kind of message twice. Send it anew if you meant it.")
    return await perform(intent, scene)


_innermost: Proceed = _act
_through_the_layers = reduce(_wrapped, reversed(_LAYERS), _innermost)
