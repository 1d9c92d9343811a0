"""Budgets."""

from lib.ledger import budgets
from lib.ledger.budgets import Budget
from lib.ledger.journal import Edit
from lib.replies.budgets import terms_of
from lib.store.sql import Sql
from workflows.records.record_type import RecordType
from workflows.state import Scene


class Budgets(RecordType[Budget]):
    name = "budgets"
    kind = Budget
    changed_since = "That budget has changed since, so I left it as it is."

    def key(self, record: Budget) -> str:
        return record.key

    async def standing(self, _: Edit[Budget], scene: Scene, /) -> tuple[Budget, ...]:
        return scene.ledger.budgets

    async def statements(self, edit: Edit[Budget], scene: Scene) -> list[Sql]:
        return budgets.replacing(scene.ledger.id, edit.before, edit.after)

    def line(self, record: Budget, _: Scene, /) -> str:
        return f"the budget of {terms_of(record)}"
