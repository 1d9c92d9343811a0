"""What, in a group, is none of the bot's business."""

from lib.conversation.detection import Detection
from lib.intents import Heard, Intent
from lib.intents.asking import Answer, Clarify, Say
from lib.intents.changing import Record, Verb
from lib.intents.effects import WorkingCurrency
from lib.intents.reading import Amendment, Cue, Manner, Matter, Question, Reading
from lib.values.query import Field
from workflows.state.scene import Scene

_SHORTEST_REPORT = 3  # days; "coffee today?" is an invitation


def is_chatter(reading: Reading, detection: Detection, intent: Intent, scene: Scene) -> bool:
    if (
        scene.message.addressed
        or Manner.OF_SHARING in reading.manner
        or _answers_the_bot(intent, scene)
    ):
        return False
    return not _is_about_money(reading, detection, intent, scene)


def _answers_the_bot(intent: Intent, scene: Scene) -> bool:
    if not (pending := scene.context.pending):
        return scene.context.rewording is not None
    completes = pending.awaiting_amount is not None and isinstance(intent, Record)
    return completes or any(option.intent == intent for option in pending.options)


def _is_about_money(reading: Reading, detection: Detection, intent: Intent, scene: Scene) -> bool:
    manner, is_plain, context = reading.manner, reading.is_plain, scene.context
    match reading.meaning:
        case Record(entries):
            # Abroad, much of what is bought has a name that I don't know.
            is_money = is_plain or _only_its_details_are_open(reading) or _is_on_a_trip(scene)
            return bool(entries[0].amount) and is_money and Manner.PLAIN_ENTRY in manner
        case Amendment(verb, reference):
            has_rows = bool(context.shown) or reference.describes or bool(reference.extreme)
            wonders = verb is Verb.EDIT and Manner.ASKS in manner
            return has_rows and is_plain and not (wonders or Manner.TO_A_PERSON in manner)
        case Question() if Manner.OF_MONEY in manner:
            asks_back = isinstance(intent, Clarify | Say) and Manner.ASKS in manner
            return asks_back or isinstance(intent, Answer)
        case Question() as question if isinstance(intent, Answer):
            if question.is_empty or Manner.ONLY_A_QUESTION not in manner:
                return False
            if _only_names_a_member(question) and Manner.ASKS not in manner:
                return False
            return detection.follows_up or _names_a_report(question, intent)
        case Intent(heard=Heard.IF_PLAIN):
            return is_plain
        case Intent(heard=Heard.DURING_A_TRIP):
            return _is_on_a_trip(scene)
        case Intent(heard=Heard.UNLESS_CURT):
            return Manner.CURT not in manner
        case meaning:
            return isinstance(meaning, Intent) and meaning.heard is Heard.ALWAYS


def _is_on_a_trip(scene: Scene) -> bool:
    return any(scene.recollection.effects(WorkingCurrency, scene.message.sent_at))


def _only_its_details_are_open(reading: Reading) -> bool:
    """It is surely about money, so it gets a question and not silence."""
    matters = {doubt.about for doubt in reading.doubts}
    return bool(matters) and matters <= {Matter.AMOUNT, Matter.DIRECTION, Matter.DAY}


def _only_names_a_member(question: Question) -> bool:
    """ "Thanks Cleo", but not "and Cleo"."""
    is_bare = not (question.when or question.grouping or Cue.LINK in question.cues)
    return is_bare and {term.field for term in question.terms} == {Field.PAYER}


def _names_a_report(question: Question, answer: Answer) -> bool:
    """ "Groceries last month", "average for dining": two of subject, period and operation."""
    filed = any(term.field in (Field.CATEGORY, Field.MERCHANT) for term in question.subject)
    period = answer.query.period
    dated = question.when is not None and (not period or period.days >= _SHORTEST_REPORT)
    return filed + dated + bool(question.operation or question.grouping) > 1
