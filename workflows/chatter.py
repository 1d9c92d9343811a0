"""The one place that decides what in a group is none of the bot's business."""

from lib.conversation.detection import Detection
from lib.intents import Intent
from lib.intents.asking import Answer, Clarify
from lib.intents.budgets import AskForLimit, RemoveBudgets, SetBudgets, ShowBudgets
from lib.intents.changing import Record, Undo
from lib.intents.schedules import (
    ListSchedules,
    ScheduleEntry,
    StartDigest,
    StopDigests,
    StopSchedules,
)
from lib.language import chatter
from lib.ledger import rows
from lib.query import Field
from lib.reading import Amendment, Question, Reading
from workflows.state import Scene

_ONLY_EVER_FOR_THE_BOT = (
    Undo | ListSchedules | StartDigest | StopDigests | ShowBudgets | RemoveBudgets | AskForLimit
)
_SHORTEST_REPORT = 3  # days; "coffee today?" is an invitation


async def is_chatter(reading: Reading, detection: Detection, intent: Intent, scene: Scene) -> bool:
    message = scene.message
    if message.addressed or _answers_the_bot(intent, scene):
        return False
    if _is_about_money(reading, detection, intent, scene):
        return False
    # An entry that is edited into anything else still has its row.
    edited = message.message_id if message.edited else None
    return not (edited and await rows.logged_by(scene.database, scene.ledger.id, edited))


def _answers_the_bot(intent: Intent, scene: Scene) -> bool:
    if not (pending := scene.context.pending):
        return scene.context.rewording is not None
    completes = pending.awaiting_amount is not None and isinstance(intent, Record)
    return completes or any(option.intent == intent for option in pending.options)


def _is_about_money(reading: Reading, detection: Detection, intent: Intent, scene: Scene) -> bool:
    parsed, context = scene.parsed(scene.message.text), scene.context
    if reading.correction and context.about_rows and not isinstance(intent, Answer | Record):
        return not chatter.asks(parsed)
    match reading.meaning:
        case Record(entries, doubtful):
            return bool(entries[0].amount) and not doubtful and chatter.is_plain_entry(parsed)
        case ScheduleEntry(doubtful=doubtful) | SetBudgets(doubtful=doubtful):
            return not doubtful
        case Amendment(reference=reference, doubtful=doubtful):
            has_rows = bool(context.shown) or reference.describes or bool(reference.extreme)
            return has_rows and not (doubtful or reading.doubt or chatter.is_to_a_person(parsed))
        case Question() if chatter.speaks_of_money(parsed):
            return isinstance(intent, Answer) or (
                isinstance(intent, Clarify) and chatter.asks(parsed)
            )
        case Question() as question if isinstance(intent, Answer):
            if question.is_empty or not chatter.is_only_a_question(parsed):
                return False
            return detection.follows_up or _names_a_report(question, intent)
        case StopSchedules(name):  # "stop pizza" is not, but "stop logging rent" is
            return len(scene.message.text.split()) > len(name.split()) + 1
        case meaning:
            return isinstance(meaning, _ONLY_EVER_FOR_THE_BOT)


def _names_a_report(question: Question, answer: Answer) -> bool:
    """ "Groceries last month", "average for dining": two of subject, period and operation."""
    filed = any(term.field in (Field.CATEGORY, Field.MERCHANT) for term in question.subject)
    period = answer.query.period
    dated = question.when is not None and (not period or period.days >= _SHORTEST_REPORT)
    return filed + dated + bool(question.operation or question.grouping) > 1
