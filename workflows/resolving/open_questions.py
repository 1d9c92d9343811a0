"""Corrections that come while a question back is open, and so are about that question."""

from lib.intents import Intent
from lib.intents.asking import NO, YES, Say
from lib.intents.changing import Amend, Verb
from lib.intents.confirming import Accept, Confirmed, ProposalAnswer
from lib.intents.highlights import SaveAnswer
from lib.intents.reading import Amendment, Reading, Reference, Situation
from lib.language.captions import correction_in
from lib.values.transactions import Transaction
from workflows.state import Scene

_SAY_IT_AGAIN = Say("I changed nothing. Say the whole of it again, as it should be.", False)


def correction_of_the_question(reading: Reading, scene: Scene) -> Intent | None:
    context = scene.context
    options = context.pending.options if context.pending else ()
    if context.pending and context.pending.awaiting_correction and context.focus in context.shown:
        return _with_bare_values(context.shown[context.focus], reading, scene)
    wish = yes = next((option.intent for option in options if option.label == YES), None)
    while isinstance(wish, Confirmed):
        wish = wish.wish
    if wish and _repeats(wish, reading):
        return yes
    if wish is None or isinstance(wish, Amend):
        return None
    if reading.correction == Amendment(Verb.DELETE):  # "don't log that", "it's a duplicate"
        return next((option.intent for option in options if option.label == NO), None)
    if not isinstance(wish, ProposalAnswer):
        # "Make it 350", about a budget that is on offer, must not change the entry before it.
        return _SAY_IT_AGAIN if _edits_it(reading) else None
    draft, *others = context.shown.values() or [None]
    return _with_bare_values(draft, reading, scene) if draft and not others else None


def _repeats(wish: Intent, reading: Reading) -> bool:
    """ "Yes, delete it" is about the rows in the question, and not about the one in focus."""
    is_sure = reading.instead.get(Situation.AFTER_A_ROW, reading).is_plain
    match wish, reading.correction or reading.meaning:
        case Amend(verb=Verb.DELETE), Amendment(Verb.DELETE, reference):
            return is_sure and reference in (Reference(), Reference(every=True))
    return isinstance(wish, Accept) and isinstance(reading.meaning, SaveAnswer)  # "save it"


def _with_bare_values(row: Transaction, reading: Reading, scene: Scene) -> Amend | None:
    message = scene.message
    if not message.addressed or message.attachment:
        return None
    details = correction_in(reading, scene.parsed(message.text), row.money.amount)
    return Amend((row.id,), Verb.EDIT, details) if details else None


def _edits_it(reading: Reading) -> bool:
    match reading.meaning:
        case Amendment(Verb.EDIT, reference):
            return reference == Reference()
    return False
