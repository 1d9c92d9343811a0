"""A ledger's rows."""

from dataclasses import replace

from lib.conversation.context import Context
from lib.ledger import imports, journal, relabelling, rows, usage, valuation
from lib.ledger.journal import Change, Edit
from lib.ledger.relabelling import Relabelling
from lib.store.sql import Sql
from lib.translation import tr, tr_count, translatable
from lib.values.settings import ChatSettings
from lib.values.transactions import Transaction, Usage
from lib.wording.phrases import row_line, with_rows
from workflows.features.entries.wording import should_i_change
from workflows.state import changes
from workflows.state.record_type import ChangedSinceError, RecordType
from workflows.state.scene import Scene


class Entries(RecordType[Transaction]):
    name = "entries"
    kind = Transaction
    in_vocabulary = True
    changed_since = translatable("Those entries have changed since, so I left them as they are.")

    def key(self, record: Transaction) -> int:
        return record.id

    def essence(self, record: Transaction) -> Transaction:
        """A home amount follows the rates, and a message's id goes when a group is renumbered."""
        return replace(record, home=None, message_id=None)

    async def standing(self, edit: Edit[Transaction], scene: Scene) -> list[Transaction]:
        ids = list(dict.fromkeys(row.id for row in edit.after + edit.before))
        return await rows.by_id(scene.database, scene.ledger.id, ids)

    async def statements(self, edit: Edit[Transaction], scene: Scene) -> list[Sql]:
        ledger_id, old = scene.ledger.id, {row.id for row in edit.before}
        return [
            *(rows.delete(ledger_id, row) for row in self.removed(edit)),
            *rows.update(ledger_id, [row for row in edit.after if row.id in old]),
            *rows.insert(ledger_id, [row for row in edit.after if row.id not in old]),
        ]

    async def changed_usages(self, edit: Edit[Transaction], scene: Scene) -> list[Usage] | None:
        known = scene.vocabulary.mentions.usages
        return await usage.changed_by(edit, known, scene.database, scene.ledger.id)

    async def reversal(self, change: Change, scene: Scene) -> Change:
        """No row comes back as part of an import that is gone."""
        old = change.of(Transaction).before
        needed = {each for row in old for each in (row.import_id, row.matched_by) if each}
        needed -= {each.id for each in change.of(imports.Imported).before}
        if needed and not needed <= await imports.standing(scene.database, scene.ledger.id):
            raise ChangedSinceError(tr(self.changed_since))
        now = (await super().reversal(change, scene)).before
        if not now:
            old = await _as_corrected_meanwhile(old, scene)
        settings = next(iter(change.of(ChatSettings).before), scene.ledger.settings)
        ledger = replace(scene.ledger, settings=settings)
        return Change(now, tuple(await valuation.valued(scene.database, ledger, old)))

    def line(self, record: Transaction, scene: Scene) -> str:
        return row_line(record, scene.calendar.today)

    def described(self, edit: Edit[Transaction], scene: Scene) -> list[str]:
        lines, today = [], scene.calendar.today
        if back := edit.after:
            several = tr_count("restored {count} entry:", "restored {count} entries:", len(back))
            lines.append(with_rows(tr("restored {row}"), several, back, today))
        if gone := self.removed(edit):
            several = tr_count("removed {count} entry:", "removed {count} entries:", len(gone))
            lines.append(with_rows(tr("removed {row}"), several, gone, today))
        return lines

    def proposal(self, edit: Edit[Transaction], scene: Scene) -> str:
        return should_i_change(edit.before, edit.after, scene.calendar.today)

    def followed(self, edit: Edit[Transaction], context: Context) -> Context:
        return replace(context.refreshing(edit.after), about_rows=bool(edit.after))


async def _as_corrected_meanwhile(
    returning: tuple[Transaction, ...], scene: Scene
) -> tuple[Transaction, ...]:
    """Rows that were away when the assumed currency was corrected come back corrected too."""
    if not any(row.money.currency != scene.currency and row.could_be for row in returning):
        return returning
    for entry in await journal.having_written(
        scene.database, scene.ledger.id, relabelling.IN_THE_JOURNAL, "new", scene.currency
    ):
        for step in changes.of(entry, scene).of(Relabelling).after:
            returning = tuple(
                (row.may_be_in(step.new) and step.covers(row) and step.relabelled(row)) or row
                for row in returning
            )
    return returning
