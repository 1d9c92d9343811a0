"""How budgets follow other changes: marks are passed, categories merge, the currency changes."""

from dataclasses import replace

from lib.ledger.journal import Change, Edit
from lib.translation import tr
from lib.values.money import Money
from lib.values.settings import ChatSettings
from lib.values.transactions import Transaction
from lib.wording.phrases import listed
from workflows.features.budgets import storage
from workflows.features.budgets.answering import measurable, measured
from workflows.features.budgets.budget import after_merging
from workflows.features.budgets.storage import BUDGETS
from workflows.features.budgets.wording import crossing, in_another_currency, terms_of
from workflows.features.categories import CategoriesMerged
from workflows.features.settings import SettingChanged
from workflows.state.outcome import Outcome
from workflows.state.results import Changed, Logged
from workflows.state.scene import Scene


async def watch(outcome: Outcome, scene: Scene) -> Outcome:
    change = outcome.change or Change()
    match outcome.result, change.of(ChatSettings).after:
        case CategoriesMerged() as merged, _:
            return _following(merged, outcome, scene)
        case Logged() | Changed(), _:
            return await _mentioning_marks(change.of(Transaction), outcome, scene)
        case SettingChanged(), [settings] if settings.currency != scene.currency:
            stopped = (budget for budget in measurable(scene) if budget not in change.before)
            return outcome.adding(*(in_another_currency(b, settings.currency) for b in stopped))
    return outcome


def _following(merged: CategoriesMerged, outcome: Outcome, scene: Scene) -> Outcome:
    had = BUDGETS.of(scene)
    has = after_merging(had, merged.sources, merged.target)
    if not (gone := tuple(budget for budget in had if budget not in has)):
        return outcome
    kept = (terms_of(budget) for budget in has if merged.target in budget.categories)
    line = tr("You now budget {new}, in place of {old}.").format(
        new=listed(kept), old=listed(map(terms_of, gone))
    )
    return outcome.changing(Change(gone, tuple(b for b in has if b not in had))).adding(line)


async def _mentioning_marks(rows: Edit[Transaction], outcome: Outcome, scene: Scene) -> Outcome:
    """A mark is mentioned once a period, even if its entry is undone and logged again."""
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
    found = await scene.database.execute(storage.marks(scene.ledger.id))
    new = [each for each in crossed if not storage.was_mentioned(found, *each)]
    outcome = outcome.adding(*(crossing(*each, scene.calendar) for each in new))
    return outcome.writing([storage.mention(scene.ledger.id, *each) for each in new])
