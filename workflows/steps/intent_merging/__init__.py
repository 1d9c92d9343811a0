"""Step 4: a reading and the conversation become one intent that needs nothing more."""

from dataclasses import replace

from lib.conversation.detection import Detection, detect
from lib.conversation.merging import LostThreadError
from lib.conversation.pending import settle
from lib.intents import Intent, Option
from lib.intents.asking import Clarify, Say
from lib.intents.changing import Amend, Details, Record, Verb
from lib.intents.confirming import AskAgain, Offer
from lib.intents.edits import Edited
from lib.intents.reading import (
    Amendment,
    Doubt,
    Evidence,
    Matter,
    Question,
    Reading,
    Response,
)
from lib.translation import tr, translatable
from lib.values.money import format_amount
from lib.values.numbers import as_typed
from lib.values.when import NoPeriodInForceError, NoSuchPeriodError
from workflows.state.scene import Scene
from workflows.steps.intent_merging import gate, variations
from workflows.steps.intent_merging.amendments import (
    correction_of_a_row,
    resolve_amendment,
    with_comments_weighed,
)
from workflows.steps.intent_merging.open_questions import correction_of_the_question
from workflows.steps.intent_merging.questions import resolve_question
from workflows.steps.intent_merging.reversals import with_reversal_settled

_LOST_THREAD = Say(
    translatable("I've lost the thread. What would you like to know?"), understood=False
)
_NO_SUCH_DATE = Say(translatable("I can't find that date on the calendar."), understood=False)


def merge_intent(reading: Reading, detection: Detection, scene: Scene) -> Intent:
    def resolve(each: Reading) -> Intent:
        own = detection if each.meaning == reading.meaning else detect(each, scene.context)
        try:
            return _intent_of(_in_its_situation(each, scene), own, scene)
        except (LostThreadError, NoPeriodInForceError):
            return _LOST_THREAD
        except NoSuchPeriodError:
            return _NO_SUCH_DATE

    decided = gate.decide(_in_its_situation(reading, scene), detection, scene, resolve)
    intent = variations.or_a_new_entry(_completed(decided, scene), reading, scene)
    return Edited(intent) if scene.message.edited else intent


def _completed(intent: Intent, scene: Scene) -> Intent:
    """With memories and defaults, so that an offer shows what would really be written."""
    if not isinstance(intent, Offer):
        return scene.features.completed(intent, scene)
    others = (replace(each, intent=_completed(each.intent, scene)) for each in intent.alternatives)
    return Offer(_completed(intent.wish, scene), tuple(others))


def _in_its_situation(reading: Reading, scene: Scene) -> Reading:
    """What the words mean with the conversation as it is. How they came is unchanged."""
    meant: Reading | None
    reading = with_reversal_settled(with_comments_weighed(reading, scene), scene.context)
    if intent := correction_of_the_question(reading, scene):
        meant = Reading(intent)
    elif not (meant := correction_of_a_row(reading, scene)):
        meant = next(
            filter(None, (each(reading, scene) for each in scene.features.situations)), None
        )
    if not meant:
        return reading
    return replace(
        meant, source=reading.source, manner=reading.manner, other_hearings=reading.other_hearings
    )


def _intent_of(reading: Reading, detection: Detection, scene: Scene) -> Intent:
    match reading.meaning:
        case Question() as question:
            is_thin = reading.evidence < Evidence.FIRM
            doubt = reading.doubt or (Doubt(about=Matter.WHETHER) if is_thin else None)
            return resolve_question(question, doubt, detection, scene)
        case Amendment() as amendment:
            return resolve_amendment(amendment, scene)
        case Response() as response:
            pending = scene.context.pending
            return (pending and settle(response, pending)) or _unprompted(response, scene)
        case intent:
            return intent or gate.NOT_UNDERSTOOD


def _unprompted(response: Response, scene: Scene) -> Intent:
    if response.agrees:
        return AskAgain()
    if response.amount is None:
        objects = response.agrees is False and scene.context.about_rows
        return Say(
            tr("Tell me what it should be, or say “undo”.") if objects else tr("I changed nothing.")
        )
    details = Details(response.amount, response.currency)
    amount = format_amount(response.amount, response.currency or scene.currency)
    options = [Option(tr("Log {amount}").format(amount=amount), Record((details,)))]
    context = scene.context
    if context.about_rows and context.focus in context.shown:
        change = Amend((context.shown[context.focus].id,), Verb.EDIT, details)
        options.append(Option(tr("Change the last one to {amount}").format(amount=amount), change))
    return Clarify(
        tr("What is {amount} for? Say, for one, “lunch {number}”.").format(
            amount=amount, number=as_typed(response.amount)
        ),
        tuple(options),
    )
