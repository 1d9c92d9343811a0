"""What, in a group, is none of the bot's business."""

from lib.conversation.detection import Detection
from lib.intents import Heard, Intent
from lib.intents.asking import Answer, Clarify
from lib.intents.changing import Record, Verb
from lib.intents.reading import Amendment, Manner, Question, Reading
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
            return bool(entries[0].amount) and is_plain and Manner.PLAIN_ENTRY in manner
        case Amendment(verb, reference):
            has_rows = bool(context.shown) or reference.describes or bool(reference.extreme)
            wonders = verb is Verb.EDIT and Manner.ASKS in manner
            return has_rows and is_plain and not (wonders or Manner.TO_A_PERSON in manner)
        case Question() if Manner.OF_MONEY in manner:
            asks_back = isinstance(intent, Clarify) and Manner.ASKS in manner
            return asks_back or isinstance(intent, Answer)
        case Question() as question if isinstance(intent, Answer):
            if question.is_empty or Manner.ONLY_A_QUESTION not in manner:
                return False
            return detection.follows_up or _names_a_report(question, intent)
        case Intent(in_groups=Heard.IF_PLAIN):
            return is_plain
        case Intent(in_groups=Heard.UNLESS_CURT):
            return Manner.CURT not in manner
        case meaning:
            return isinstance(meaning, Intent) and meaning.in_groups is Heard.ALWAYS


def _names_a_report(question: Question, answer: Answer) -> bool:
    """ "Groceries last month", "average for dining": two of subject, period and operation."""
    filed = any(term.field in (Field.CATEGORY, Field.MERCHANT) for term in question.subject)
    period = answer.query.period
    dated = question.when is not None and (not period or period.days >= _SHORTEST_REPORT)
    return filed + dated + bool(question.operation or question.grouping) > 1
