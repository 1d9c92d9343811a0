"""The one gate. Whether a message was typed, spoken, photographed or read by a model, this alone
decides to act on it, to ask first, or to pass it over."""

from collections.abc import Callable

from lib.conversation.detection import Detection
from lib.intents import Intent, Option, Role
from lib.intents.asking import NO_REPLY, Clarify, Say, no
from lib.intents.changing import Record
from lib.intents.confirming import Offer
from lib.intents.reading import Evidence, Matter, Question, Reading, Source
from lib.replies import confirming as wording
from lib.translation import tr
from workflows.state.scene import Scene
from workflows.steps.intent_merging import variations
from workflows.steps.intent_merging.chatter import is_chatter

Resolve = Callable[[Reading], Intent]

NOT_UNDERSTOOD = Say(wording.NOT_UNDERSTOOD, understood=False)


def decide(reading: Reading, detection: Detection, scene: Scene, resolve: Resolve) -> Intent:
    """`resolve` gives the intent that a reading would be, were it certain."""
    intent = resolve(reading)
    if is_chatter(reading, detection, intent, scene):
        return NO_REPLY
    if reading.meaning is None or reading.evidence is Evidence.NONE:
        return intent if isinstance(reading.meaning, Say) else NOT_UNDERSTOOD
    if isinstance(reading.meaning, Question) and not reading.rivals:
        return intent  # a doubt has made it a question back already
    if refusal := _refusal(reading):
        return refusal
    if choice := _choice_among_rivals(reading, resolve):
        return choice
    doubts = (
        *reading.doubts,
        *variations.unusual_amounts(reading, scene),
        *variations.unusual_corrections(reading, intent, scene),
    )
    is_certain = reading.is_plain and not doubts and reading.source is Source.TYPED
    if is_certain or _answers_yes_or_no(intent, reading, scene):
        return intent
    hearings = (Option(label, resolve(other)) for label, other in reading.other_hearings)
    return Offer(intent, (*variations.of(intent, doubts, scene), *hearings))


def _answers_yes_or_no(intent: Intent, reading: Reading, scene: Scene) -> bool:
    """Spoken, to a question that has shown what it would write, and that can be undone."""
    asked = scene.context.pending
    answers = asked is not None and intent in (asked.answer(Role.YES), asked.answer(Role.NO))
    return answers and reading.source is Source.SPOKEN and not intent.is_irreversible


def _refusal(reading: Reading) -> Say | None:
    """An entry's offer shows all of it, so the user can see whether a word was missed."""
    for doubt in reading.doubts:
        if doubt.about is Matter.LANGUAGE:
            return Say(wording.ANOTHER_LANGUAGE, understood=False)
        if doubt.about is Matter.WORDS and not isinstance(reading.meaning, Record):
            return Say(wording.not_understood(doubt.words), understood=False)
    return None


def _choice_among_rivals(reading: Reading, resolve: Resolve) -> Clarify | None:
    """None unless they are different kinds of thing to do, which a button can name."""
    intents = [resolve(each) for each in (*reading.rivals, reading)] if reading.rivals else []
    by_label = {each.deed: each for each in intents if each.deed}
    if len(by_label) < 2:
        return None
    options = (Option(tr(label), intent) for label, intent in reversed(by_label.items()))
    return Clarify(tr(wording.WHICH_IS_MEANT), (*options, no()))
