"""The correction of an assumed currency, in however many rows."""

from lib.ledger.journal import Change, Edit
from lib.ledger.relabelling import IN_THE_JOURNAL, Relabelling
from lib.store.sql import Sql
from lib.translation import tr
from workflows.state.record_type import RecordType
from workflows.state.scene import Scene


class Relabellings(RecordType[Relabelling]):
    """Nothing is stored for it. It can be undone whenever the change of currency can."""

    name = IN_THE_JOURNAL
    kind = Relabelling
    in_vocabulary = True  # which holds the largest amounts

    def key(self, _: Relabelling, /) -> None:
        return None

    async def standing(self, edit: Edit[Relabelling], _: Scene, /) -> tuple[Relabelling, ...]:
        return edit.after

    async def statements(self, edit: Edit[Relabelling], scene: Scene) -> list[Sql]:
        return edit.after[0].statements(scene.ledger.id)

    async def reversal(self, change: Change, _: Scene, /) -> Change:
        return Change(after=(change.of(Relabelling).after[0].inverse(),))

    def line(self, record: Relabelling, _: Scene, /) -> str:
        return tr("{currency} for the amounts that named no currency").format(currency=record.new)
