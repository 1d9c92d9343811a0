"""Step 4: a reading and the conversation become one intent that needs nothing more."""

from dataclasses import replace

from lib.conversation.detection import Detection
from lib.conversation.merging import LostThreadError
from lib.conversation.pending import settle
from lib.intents import Intent, Option
from lib.intents.asking import Clarify, Say, yes_or_no
from lib.intents.budgets import SetBudgets
from lib.intents.changing import Amend, Details, Record, Verb
from lib.intents.confirming import AskAgain
from lib.intents.schedules import ScheduleEntry
from lib.money import format_amount
from lib.reading import Amendment, Doubt, Evidence, Matter, Question, Reading, Response
from lib.when import NoPeriodInForceError, NoSuchPeriodError
from lib.wording.phrases import quoted
from workflows.resolving.amendments import corrects_a_row, resolve_amendment
from workflows.resolving.open_questions import correction_of_the_question
from workflows.resolving.questions import resolve_question
from workflows.state import Scene

NOT_UNDERSTOOD = Say(
    "I didn't understand that. Try “lunch 12.50” or “how much on dining this month?”, or /help.",
    understood=False,
)
_LOST_THREAD = Say("I've lost the thread. What would you like to know?", understood=False)
_NO_SUCH_DATE = Say("I can't find that date on the calendar.", understood=False)


def merge_intent(reading: Reading, detection: Detection, scene: Scene) -> Intent:
    try:
        return _intent_of(reading, detection, scene)
    except (LostThreadError, NoPeriodInForceError):
        return _LOST_THREAD
    except NoSuchPeriodError:
        return _NO_SUCH_DATE


def _intent_of(reading: Reading, detection: Detection, scene: Scene) -> Intent:
    reading = _offered_if_thin(reading)
    if correction := correction_of_the_question(reading, scene):
        return correction
    if reading.correction and corrects_a_row(reading.correction, scene):
        return resolve_amendment(reading.correction, scene)
    match reading.meaning:
        case Question() as question:
            return resolve_question(question, reading.doubt, detection, scene)
        case Record(doubtful=True) as record:
            return record
        case _ if reading.doubt:
            words = quoted(reading.doubt.words)
            return Say(f"I didn't understand {words}, so I changed nothing.", understood=False)
        case Amendment() as amendment:
            return resolve_amendment(amendment, scene)
        case Response() as response:
            pending = scene.context.pending
            return (pending and settle(response, pending)) or _unprompted(response, scene)
        case intent:
            return intent or NOT_UNDERSTOOD


def _offered_if_thin(reading: Reading) -> Reading:
    meaning = reading.meaning
    if reading.evidence is Evidence.FIRM and not reading.rivals:
        return reading
    if reading.evidence is Evidence.NONE and not isinstance(meaning, Say):
        return Reading(None, instead=reading.instead)
    if isinstance(meaning, Record | Amendment | SetBudgets | ScheduleEntry):
        words = tuple(doubt for doubt in reading.doubts if doubt.about is Matter.WORDS)
        return replace(reading, meaning=replace(meaning, doubtful=True), doubts=words)
    if isinstance(meaning, Question):
        return replace(reading, doubts=reading.doubts or (Doubt(about=Matter.WHETHER),))
    if meaning is None or isinstance(meaning, Say | Response):
        return reading
    return Reading(Clarify("Should I go ahead with that?", yes_or_no(meaning)))


def _unprompted(response: Response, scene: Scene) -> Intent:
    if response.agrees:
        return AskAgain()
    if response.amount is None:
        objects = response.agrees is False and scene.context.about_rows
        return Say("Tell me what it should be, or say “undo”." if objects else "Okay.")
    details = Details(response.amount, response.currency)
    amount = format_amount(response.amount, response.currency or scene.currency)
    options = [Option(f"Log {amount}", Record((details,)))]
    context = scene.context
    if context.about_rows and context.focus in context.shown:
        change = Amend((context.shown[context.focus].id,), Verb.EDIT, details)
        options.append(Option(f"Change the last one to {amount}", change))
    return Clarify(
        f"What is {amount} for? Say, for one, “lunch {response.amount}”.", tuple(options)
    )
