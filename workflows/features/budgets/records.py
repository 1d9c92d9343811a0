"""Budgets."""

from dataclasses import replace

from lib.ledger.journal import Change, Edit
from lib.ledger.relabelling import Relabelling
from lib.store.sql import Sql
from lib.wording.phrases import listed
from workflows.features.budgets import budgets
from workflows.features.budgets.budgets import BUDGETS, Budget
from workflows.features.budgets.wording import terms_of
from workflows.state.record_type import RecordType, Relabelled
from workflows.state.scene import Scene


class Budgets(RecordType[Budget]):
    name = "budgets"
    kind = Budget
    changed_since = "That budget has changed since, so I left it as it is."

    def key(self, record: Budget) -> str:
        return record.key

    async def standing(self, _: Edit[Budget], scene: Scene, /) -> tuple[Budget, ...]:
        return BUDGETS.of(scene)

    async def statements(self, edit: Edit[Budget], scene: Scene) -> list[Sql]:
        return budgets.replacing(scene.ledger.id, edit.before, edit.after)

    def line(self, record: Budget, _: Scene, /) -> str:
        return f"the budget of {terms_of(record)}"

    async def relabelled(self, step: Relabelling, scene: Scene, /) -> list[Relabelled]:
        return [
            Relabelled(
                f"Budget for {budget.name or 'all spending'}",
                budget.limit,
                Change((budget,), (replace(budget, limit=limit),))
                if (limit := step.of(budget.limit))
                else None,
            )
            for budget in BUDGETS.of(scene)
            if budget.limit.currency == step.old
        ]

    def proposal(self, edit: Edit[Budget], _: Scene, /) -> str:
        verb = "budget" if edit.after else "remove the budget of"
        return f"Should I {verb} {listed(map(terms_of, edit.after or edit.before))}?"
