"""What is said straight after a budget: "make it 450", "and 300 for groceries"."""

from lib.intents import Option
from lib.intents.asking import Clarify
from lib.intents.changing import Record
from lib.intents.reading import Question, Reading, Response, Situation
from lib.translation import tr
from lib.values.operations import Operation
from workflows.features.budgets.intents import RemoveBudgets, SetBudgets
from workflows.features.recurring import ScheduleEntry
from workflows.state.scene import Scene


def after_a_budget(usual: Reading, scene: Scene) -> Reading | None:
    """None if the words keep their usual meaning."""
    context, follow_up = scene.context, usual.instead.get(Situation.AFTER_A_BUDGET)
    in_talk = context.query and context.query.operation is Operation.BUDGET
    if not (follow_up and in_talk) or context.about_rows:
        return None
    match follow_up.meaning, usual.meaning:
        case _, SetBudgets() | RemoveBudgets():
            return None
        case _, ScheduleEntry(entry) if entry.kind:
            return None
        case _, Response() if context.pending and context.pending.awaiting_amount:
            return None
        case SetBudgets(limits) as budget, Record() as spent if limits[0].subject is not None:
            options = Option(tr("A budget"), budget), Option(tr("Spent"), spent)
            return Reading(Clarify(tr("Is that a budget, or money spent?"), options))
        case SetBudgets(limits), meaning if limits[0].subject is not None:
            return None if isinstance(meaning, Question) and usual.is_plain else follow_up
    return None if context.shown else follow_up
