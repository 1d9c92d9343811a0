"""Budgets."""

from dataclasses import replace

from lib.ledger.journal import Change, Edit
from lib.ledger.relabelling import Relabelling
from lib.store.sql import Sql
from lib.translation import tr, translatable
from lib.wording.phrases import listed
from workflows.features.budgets import storage
from workflows.features.budgets.budget import Budget
from workflows.features.budgets.storage import BUDGETS
from workflows.features.budgets.wording import name_of, terms_of
from workflows.state.record_type import RecordType, Relabelled
from workflows.state.scene import Scene


class Budgets(RecordType[Budget]):
    name = "budgets"
    kind = Budget
    changed_since = translatable("That budget has changed since, so I left it as it is.")

    def key(self, record: Budget) -> str:
        return record.key

    async def standing(self, _: Edit[Budget], scene: Scene, /) -> tuple[Budget, ...]:
        return BUDGETS.of(scene)

    async def statements(self, edit: Edit[Budget], scene: Scene) -> list[Sql]:
        return storage.replacing(scene.ledger.id, edit.before, edit.after)

    def line(self, record: Budget, _: Scene, /) -> str:
        return tr("the budget of {budget}").format(budget=terms_of(record))

    async def relabelled(self, step: Relabelling, scene: Scene, /) -> list[Relabelled]:
        return [
            Relabelled(
                tr("Budget for {name}").format(name=name_of(budget))
                if budget.name
                else tr("Budget for all spending"),
                budget.limit,
                Change((budget,), (replace(budget, limit=limit),))
                if (limit := step.of(budget.limit))
                else None,
            )
            for budget in BUDGETS.of(scene)
            if budget.limit.currency == step.old
        ]

    def proposal(self, edit: Edit[Budget], _: Scene, /) -> str:
        form = (
            tr("Should I budget {budgets}?")
            if edit.after
            else tr("Should I remove the budget of {budgets}?")
        )
        return form.format(budgets=listed(map(terms_of, edit.after or edit.before)))
