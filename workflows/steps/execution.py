"""Step 5: one action, and then the observers of its outcome. Nothing is written yet."""

from dataclasses import replace

from lib.intents import Intent
from lib.memory.shelf import NotFoundError, RefusedError
from lib.replies.confirming import NOT_UNDERSTOOD
from lib.translation import tr
from lib.values.money import AmountError
from workflows.state.outcome import Outcome
from workflows.state.results import Missing, Refused
from workflows.state.scene import NoActionError, Scene


async def execute(intent: Intent, scene: Scene) -> Outcome:
    if not (scene.message.intent or intent.is_aside):
        # These hold for one message, whatever that is.
        scene = replace(scene, context=replace(scene.context, pending=None, rewording=None))
    try:
        outcome = await scene.perform(intent)
    except (AmountError, RefusedError) as error:
        outcome = Outcome(Refused(tr("{reason} I changed nothing.").format(reason=error)))
    except NoActionError:
        outcome = Outcome(Refused(tr(NOT_UNDERSTOOD)))
    except NotFoundError:
        outcome = Outcome(Missing())
    outcome = replace(outcome, context=outcome.context or scene.context)
    for observe in scene.features.observers:
        outcome = await observe(outcome, scene)
    return outcome
