"""Answers about pairs, so that an undo opens the question again."""

from lib.ledger.journal import Edit
from lib.ledger.matching import Grade
from lib.store.sql import Sql
from lib.translation import tr, tr_count, translatable
from workflows.features.pairs import table
from workflows.features.pairs.table import Link, NotedPair
from workflows.state.record_type import RecordType
from workflows.state.scene import Scene


class NotedPairs(RecordType[NotedPair]):
    name = "pairs"
    kind = NotedPair
    changed_since = translatable("That has been answered anew since, so I left it as it is.")

    def key(self, record: NotedPair) -> tuple[int, int]:
        return record.key

    async def standing(self, edit: Edit[NotedPair], scene: Scene) -> list[NotedPair]:
        ids = [pair.entries[0].id for pair in edit.before + edit.after]
        return await table.of_entries(scene.database, scene.ledger.id, ids)

    async def statements(self, edit: Edit[NotedPair], scene: Scene) -> list[Sql]:
        ledger_id = scene.ledger.id
        return [
            *(table.delete(ledger_id, pair) for pair in self.removed(edit)),
            *(table.save(ledger_id, pair) for pair in edit.after),
            *(_sharing(ledger_id, pair) for pair in edit.after if pair.link is Link.REPEAT),
        ]

    def line(self, _record: NotedPair, _scene: Scene, /) -> str:
        return tr("a question about two rows")

    def described(self, edit: Edit[NotedPair], _: Scene, /) -> list[str]:
        if count := sum(pair.grade in (Grade.SAME, Grade.DIFFERENT) for pair in edit.after):
            text = tr_count("answered {count} pair.", "answered {count} pairs.", count)
        else:
            count = len(edit.after)
            text = tr_count("{count} pair is open again.", "{count} pairs are open again.", count)
        return [text.format(count=count)]


def _sharing(ledger_id: int, pair: NotedPair) -> Sql:
    """The row that stays is the later file's too, for as long as the two are one."""
    text = "DELETE FROM shared_lines WHERE ledger_id = ? AND import_id = ? AND line = ?"
    if pair.grade is Grade.SAME:
        text = "INSERT OR IGNORE INTO shared_lines (ledger_id, import_id, line) VALUES (?, ?, ?)"
    return Sql(text, [ledger_id, pair.row.import_id, pair.entries[0].line_id])
