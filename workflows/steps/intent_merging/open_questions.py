"""Corrections that come while a question back is open, and so are about that question."""

from dataclasses import replace

from lib.conversation.context import Context
from lib.conversation.pending import settle
from lib.intents import Intent, Role
from lib.intents.asking import Clarify, Say
from lib.intents.changing import Amend, Details, Record, Undo, Verb
from lib.intents.confirming import Confirmed, Decline, ProposalAnswer
from lib.intents.reading import Amendment, Reading, Reference, Response, Situation
from lib.translation import translatable
from workflows.state.scene import Scene

_SAY_IT_AGAIN = Say(
    translatable("I changed nothing. Say the whole of it again, as it should be."), False
)


def correction_of_the_question(reading: Reading, scene: Scene) -> Intent | None:
    context = scene.context
    if not (question := context.pending):
        return None
    if question.awaiting_correction:
        return _with_bare_values(reading, context)
    if question.awaiting_amount and (answer := _as_its_amount(reading, question)):
        return answer
    agreed = question.answer(Role.YES)
    wish = _wish_of(agreed)
    if isinstance(wish, Amend) and (logging := _in_place_of_the_change(reading, question)):
        return logging
    if wish and _repeats(wish, reading):
        return agreed
    if reading.meaning == Undo() and isinstance(declined := question.answer(Role.NO), Decline):
        return declined  # the entry that waits is meant, and not the one before
    if wish is None or isinstance(wish, Amend):
        return None
    if reading.correction == Amendment(Verb.DELETE):  # "don't log that", "it's a duplicate"
        return question.answer(Role.NO)
    if not isinstance(wish, ProposalAnswer):
        # "Make it 350", about a budget that is on offer, must not change the entry before it.
        return _SAY_IT_AGAIN if _edits_it(reading) else None
    return _with_bare_values(reading, context) if len(context.shown) == 1 else None


def _wish_of(intent: Intent | None) -> Intent | None:
    return _wish_of(intent.wish) if isinstance(intent, Confirmed) else intent


def _in_place_of_the_change(reading: Reading, question: Clarify) -> Intent | None:
    """ "Log it" and "it's a new one" are no yes to a change that is offered beside an entry."""
    if reading.instead.get(Situation.WHILE_ON_OFFER) != Reading(Record(())):
        return None
    intents = (option.intent for option in question.options)
    return next((each for each in intents if isinstance(_wish_of(each), Record)), None)


def _as_its_amount(reading: Reading, question: Clarify) -> Intent | None:
    """ "It was 3", after "how much was bread?", must not change the entry before the bread."""
    match reading.correction or reading.meaning:
        case Amendment(Verb.EDIT, reference, details) if reference == Reference():
            amount, currency = details.amount, details.currency
            if amount and replace(details, other_currencies=()) == Details(amount, currency):
                return settle(Response(amount=amount, currency=currency), question)
            return _SAY_IT_AGAIN if isinstance(reading.meaning, Amendment) else None
    return None


def _repeats(wish: Intent, reading: Reading) -> bool:
    """ "Yes, delete it" is about the rows in the question, and not about the one in focus."""
    is_sure = reading.instead.get(Situation.AFTER_A_ROW, reading).is_plain
    match wish, reading.correction or reading.meaning:
        case Amend(verb=Verb.DELETE), Amendment(Verb.DELETE, reference):
            return is_sure and reference in (Reference(), Reference(every=True))
        case Amend(verb=Verb.EDIT), meaning:
            return is_sure and meaning == Amendment(Verb.EDIT)  # "change it"
    return False


def _with_bare_values(reading: Reading, context: Context) -> Amend | None:
    match reading.instead.get(Situation.WHILE_ON_OFFER):
        case Reading(Amendment(verb, details=details)) if context.focus in context.shown:
            return Amend((context.shown[context.focus].id,), verb, details)
    return None


def _edits_it(reading: Reading) -> bool:
    match reading.meaning:
        case Amendment(Verb.EDIT, reference):
            return reference == Reference()
    return False
