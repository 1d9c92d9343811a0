"""Corrections that come while a question back is open, and so are about that question."""

from lib.intents import Intent
from lib.intents.asking import NO, YES, Say
from lib.intents.changing import Amend, Verb
from lib.intents.confirming import Confirmed, ProposalAnswer
from lib.language.captions import correction_in
from lib.reading import Amendment, Reading, Reference
from workflows.state import Scene

_SAY_IT_AGAIN = Say("I changed nothing. Say the whole of it again, as it should be.", False)


def correction_of_the_question(reading: Reading, scene: Scene) -> Intent | None:
    context, message = scene.context, scene.message
    options = context.pending.options if context.pending else ()
    wish = next((option.intent for option in options if option.label == YES), None)
    while isinstance(wish, Confirmed):
        wish = wish.wish
    if wish is None or isinstance(wish, Amend):
        return None
    if reading.correction == Amendment(Verb.DELETE):  # "don't log that", "it's a duplicate"
        return next((option.intent for option in options if option.label == NO), None)
    if not isinstance(wish, ProposalAnswer):
        # "Make it 350", about a budget that is on offer, must not change the entry before it.
        return _SAY_IT_AGAIN if _edits_it(reading) else None
    if len(context.shown) != 1 or not message.addressed or message.attachment:
        return None
    (draft,) = context.shown.values()
    details = correction_in(reading, scene.parsed(message.text), draft.money.amount)
    return Amend((draft.id,), Verb.EDIT, details) if details else None


def _edits_it(reading: Reading) -> bool:
    match reading.meaning:
        case Amendment(Verb.EDIT, reference):
            return reference == Reference()
    return False
