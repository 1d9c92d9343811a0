"""Imports. Their rows are too many for the journal, so they are hidden and shown where they lie."""

from contextlib import suppress
from dataclasses import replace

from lib.conversation.context import Context
from lib.ledger import imports
from lib.ledger.imports import Imported
from lib.ledger.journal import Change, Edit
from lib.store.sql import Sql
from lib.translation import tr, tr_count, translatable
from lib.values.transactions import Transaction
from lib.wording.phrases import listed, quoted
from workflows.features.pairs import unmerging
from workflows.features.statements import overlaps, reversals
from workflows.features.statements.recovering_overlaps import recover_after
from workflows.state import changes
from workflows.state.record_type import ChangedSinceError, RecordType
from workflows.state.scene import Scene


class Imports(RecordType[Imported]):
    name = imports.IN_THE_JOURNAL
    kind = Imported
    changed_since = translatable("That import has been taken back already.")
    in_vocabulary = True
    leads = True

    def key(self, record: Imported) -> int:
        return record.id

    async def standing(self, _: Edit[Imported], scene: Scene, /) -> list[Imported]:
        return await imports.newest_first(scene.database, scene.ledger.id)

    async def statements(self, edit: Edit[Imported], scene: Scene) -> list[Sql]:
        statements = []
        for each in edit.before:
            statements += overlaps.handing_over(scene.ledger.id, each.id) if each.rows_kept else []
            statements.append(imports.withdraw(each.id))
        for each in edit.after:
            statements += overlaps.taking_back(scene.ledger.id, each.id) if each.rows_kept else []
            statements.append(imports.reveal(each.id))
        return statements

    async def reversal(self, change: Change, scene: Scene) -> Change:
        """What came with it, such as its file, goes along unless that has changed since."""
        edit = change.of(Imported)
        if edit.after:
            reverse = await self._withdrawing(edit.after[0], scene)
        else:
            reverse = await self._reinstating(edit.before[0], change, scene)
        for other, _ in changes.edits(change, scene):
            if other.kind not in (Imported, Transaction):
                with suppress(ChangedSinceError):
                    reverse += await other.reversal(change, scene)
        return reverse

    async def _withdrawing(self, imported: Imported, scene: Scene) -> Change:
        standing = await imports.standing(scene.database, scene.ledger.id)
        if imported.id not in standing:
            raise ChangedSinceError(tr(self.changed_since))
        remark = await _on_unknown_overlaps(imported.id, scene)
        withdrawn = replace(
            imported,
            beside=tuple(sorted(standing - {imported.id})),
            rows_kept=await overlaps.count_staying(scene.database, scene.ledger.id, imported.id),
            remark=remark,
        )
        held = overlaps.held_by_another(imported.id)
        unmerged = await unmerging(imported.id, Sql(f"NOT {held.text}", held.args), scene)
        return Change((withdrawn,)) + unmerged + await reversals.undoing(imported.id, scene)

    async def _reinstating(self, imported: Imported, change: Change, scene: Scene) -> Change:
        if await imports.standing(scene.database, scene.ledger.id) != set(imported.beside):
            raise ChangedSinceError(
                tr(
                    "Other imports have come or gone since, so I can't redo that one."
                    " Send the file again."
                )
            )
        return Change(after=(imported,)) + await scene.features.records[Transaction].reversal(
            change, scene
        )

    def question(self, edit: Edit[Imported]) -> str:
        text = tr(
            "Take back {what}? The rows that it added will go, unless another file has them too."
        )
        return text.format(what=_called(edit.after[0]))

    def described(self, edit: Edit[Imported], scene: Scene) -> list[str]:
        lines = super().described(edit, scene)
        for each in edit.before:
            if each.rows_kept:
                kept = tr_count(
                    "kept {count:,} row that another file has too.",
                    "kept {count:,} rows that another file has too.",
                    each.rows_kept,
                )
                lines.append(kept.format(count=each.rows_kept))
            lines += [each.remark] if each.remark else []
        return lines

    def line(self, record: Imported, _: Scene, /) -> str:
        return _called(record)

    def followed(self, edit: Edit[Imported], context: Context) -> Context:
        statement = context.statement
        if statement and statement.import_id in {each.id for each in edit.before}:
            return context.without_asset(statement.id)
        return context


def _called(imported: Imported) -> str:
    return (tr("the import of {name}") if imported.name else tr("the import")).format(
        name=quoted(imported.name)
    )


async def _on_unknown_overlaps(import_id: int, scene: Scene) -> str:
    """Recovers what can be known of them first."""
    if unknown := await recover_after(import_id, scene):
        names = listed(
            dict.fromkeys(quoted(e.name) if e.name else tr("a later file") for e in unknown)
        )
        text = tr(
            "I can't tell which of its rows {names} had too. Send that again to get those back."
        )
        return text.format(names=names)
    if await imports.is_recorded(scene.database, import_id):
        return ""
    return tr("If a later file had only rows of this one, send that again to get them back.")
