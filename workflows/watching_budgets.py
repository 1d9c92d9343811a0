"""Budgets around any action: a follow-up to one, and the marks that an entry takes one past."""

from dataclasses import replace

from lib.intents import Intent, Option
from lib.intents.asking import Answer, Clarify
from lib.intents.budgets import RemoveBudgets, SetBudgets
from lib.intents.changing import Alias, Record
from lib.intents.confirming import Offer
from lib.intents.schedules import ScheduleEntry
from lib.language.readers.budgets import read_budget_follow_up
from lib.ledger import budgets
from lib.ledger.journal import Change, Edit
from lib.money import Money
from lib.operations import Operation
from lib.replies.budgets import crossing
from lib.replies.reply import ReplyKind
from lib.transactions import Transaction
from workflows.answering.budgets import measurable, measured
from workflows.state import Outcome, Proceed, Scene


async def with_budgets(intent: Intent, scene: Scene, proceed: Proceed) -> Outcome:
    outcome = await proceed(_in_talk_of_budgets(intent, scene), scene)
    change = outcome.change or Change()
    spends = outcome.reply.kind in (ReplyKind.LOGGED, ReplyKind.EDITED)
    if change and spends and not change.of(Alias):  # merging categories spends nothing
        return await _mentioning_marks(change.of(Transaction), outcome, scene)
    return outcome


def _in_talk_of_budgets(intent: Intent, scene: Scene) -> Intent:
    """After a budget, "make it 450" is about that, and "and 300 for groceries" may be another."""
    context, text = scene.context, scene.message.text
    if not context.query or context.query.operation is not Operation.BUDGET or context.about_rows:
        return intent
    if not text or isinstance(intent, SetBudgets | RemoveBudgets):
        return intent
    if isinstance(intent, ScheduleEntry) and (intent.day_named or intent.entry.merchant):
        return intent
    match read_budget_follow_up(scene.parsed(text)):
        case SetBudgets(limits) as more if limits[0].subject is not None:
            if isinstance(intent, Record):
                options = (Option("A budget", more), Option("Spent", Record(intent.entries)))
                return Clarify("Is that a budget, or money spent?", options)
            return intent if isinstance(intent, Answer) else Offer(more)
        case Offer() if isinstance(intent, Record | Answer):
            return intent  # a bare amount, which another question was waiting for
        case SetBudgets() | Offer() | RemoveBudgets() as about_it if not context.shown:
            return about_it
    return intent


async def _mentioning_marks(rows: Edit[Transaction], outcome: Outcome, scene: Scene) -> Outcome:
    """Each once a period, though an entry is undone and logged again."""
    added = {}
    for budget in measurable(scene):
        period = scene.calendar.unit(budget.per).until(scene.calendar.today)
        more = budget.spent_in(rows.after, period) - budget.spent_in(rows.before, period)
        if more > 0:
            added[budget] = more
    crossed = []
    for before in (await measured(list(added), scene))[0]:
        after = replace(before, spent=before.spent + Money(added[before.budget], scene.currency))
        if mark := after.mark_crossed_since(before):
            crossed.append((after, mark))
    if not crossed:
        return outcome
    found = await scene.database.execute(budgets.marks(scene.ledger.id))
    new = [each for each in crossed if not budgets.was_mentioned(found, *each)]
    lines = [crossing(*each, scene.calendar) for each in new]
    return replace(
        outcome,
        reply=replace(outcome.reply, text="\n".join([outcome.reply.text, *lines])),
        writes=[*outcome.writes, *(budgets.mention(scene.ledger.id, *each) for each in new)],
    )
