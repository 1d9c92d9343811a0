"""Mentioning the marks that an entry takes a budget past."""

from dataclasses import replace

from lib.intents import Intent
from lib.intents.changing import Alias
from lib.ledger import budgets
from lib.ledger.journal import Change, Edit
from lib.replies.budgets import crossing
from lib.replies.reply import ReplyKind
from lib.values.money import Money
from lib.values.transactions import Transaction
from workflows.answering.budgets import measurable, measured
from workflows.state import Outcome, Proceed, Scene


async def with_budgets(intent: Intent, scene: Scene, proceed: Proceed) -> Outcome:
    outcome = await proceed(intent, scene)
    change = outcome.change or Change()
    spends = outcome.reply.kind in (ReplyKind.LOGGED, ReplyKind.EDITED)
    if change and spends and not change.of(Alias):  # merging categories spends nothing
        return await _mentioning_marks(change.of(Transaction), outcome, scene)
    return outcome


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
