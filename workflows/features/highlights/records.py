"""Highlights, and the switch for recalling them."""

from lib.ledger.journal import Edit
from lib.memory.highlights import HIGHLIGHTS, Highlight, Recall
from lib.store.sql import Sql
from lib.translation import tr
from lib.wording.phrases import quoted
from workflows.features.highlights.wording import WORDING
from workflows.state.record_type import RecordType
from workflows.state.scene import Scene


class Highlights(RecordType[Highlight]):
    name = "highlights"
    kind = Highlight
    in_vocabulary = only_teaches = True

    def key(self, record: Highlight) -> int:
        return record.id

    async def standing(self, _: Edit[Highlight], scene: Scene, /) -> tuple[Highlight, ...]:
        return scene.recollection.highlights

    async def statements(self, edit: Edit[Highlight], scene: Scene) -> list[Sql]:
        return HIGHLIGHTS.replacing(scene.ledger.id, self.removed(edit), edit.after)

    def line(self, record: Highlight, _: Scene, /) -> str:
        return tr(WORDING[record.type].named).format(text=quoted(record.text))


class RecallSwitch(RecordType[Recall]):
    name = "recall"
    kind = Recall
    in_vocabulary = only_teaches = True

    def key(self, _: Recall, /) -> None:
        return None

    async def standing(self, _: Edit[Recall], scene: Scene, /) -> list[Recall]:
        return [Recall(scene.recollection.recall)]

    async def statements(self, edit: Edit[Recall], scene: Scene) -> list[Sql]:
        return [switch_recall(scene.ledger.id, on=edit.after[0].on)]

    def line(self, record: Recall, _: Scene, /) -> str:
        return tr("recall to on") if record.on else tr("recall to off")


def switch_recall(ledger_id: int, *, on: bool) -> Sql:
    if on:
        return Sql("DELETE FROM recall_off WHERE ledger_id = ?", [ledger_id])
    return Sql("INSERT OR IGNORE INTO recall_off (ledger_id) VALUES (?)", [ledger_id])
