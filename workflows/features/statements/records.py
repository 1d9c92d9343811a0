"""Imports. Their rows are too many for the journal, so they are hidden and shown where they lie."""

from contextlib import suppress
from dataclasses import replace

from lib.conversation.context import Context
from lib.ledger import imports, rows, valuation
from lib.ledger.imports import Imported
from lib.ledger.journal import Change, Edit
from lib.statements.merging import unmerged
from lib.store.sql import Sql
from lib.values.transactions import Transaction
from lib.wording.phrases import counted, listed, quoted
from workflows.features.statements import merges, overlaps
from workflows.features.statements.recovering_overlaps import recover_after
from workflows.state import changes
from workflows.state.record_type import ChangedSinceError, RecordType
from workflows.state.scene import Scene


class Imports(RecordType[Imported]):
    name = imports.IN_THE_JOURNAL
    kind = Imported
    changed_since = "That import has been taken back already."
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
            raise ChangedSinceError(self.changed_since)
        remark = await _on_unknown_overlaps(imported.id, scene)
        withdrawn = replace(
            imported,
            beside=tuple(sorted(standing - {imported.id})),
            rows_kept=await overlaps.count_staying(scene.database, scene.ledger.id, imported.id),
            remark=remark,
        )
        return Change((withdrawn,)) + await _unmerging(imported.id, scene)

    async def _reinstating(self, imported: Imported, change: Change, scene: Scene) -> Change:
        if await imports.standing(scene.database, scene.ledger.id) != set(imported.beside):
            raise ChangedSinceError(
                "Other imports have come or gone since, so I can't redo that one."
                " Send the file again."
            )
        return Change(after=(imported,)) + await scene.features.records[Transaction].reversal(
            change, scene
        )

    def question(self, edit: Edit[Imported]) -> str:
        going = "The rows that it added will go, unless another file has them too."
        return f"Take back {_called(edit.after[0])}? {going}"

    def described(self, edit: Edit[Imported], scene: Scene) -> list[str]:
        lines = super().described(edit, scene)
        for each in edit.before:
            if each.rows_kept:
                lines.append(f"kept {counted(each.rows_kept, 'row')} that another file has too.")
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
    return f"the import of {quoted(imported.name)}" if imported.name else "the import"


async def _on_unknown_overlaps(import_id: int, scene: Scene) -> str:
    """Recovers what can be known of them first."""
    if unknown := await recover_after(import_id, scene):
        names = listed(dict.fromkeys(quoted(e.name) if e.name else "a later file" for e in unknown))
        return f"I can't tell which of its rows {names} had too. Send that again to get those back."
    if await imports.is_recorded(scene.database, import_id):
        return ""
    return "If a later file had only rows of this one, send that again to get them back."


async def _unmerging(import_id: int, scene: Scene) -> Change:
    """Of the merges that no other file bears out, around whatever was edited since."""
    database, ledger, held = scene.database, scene.ledger, overlaps.held_by_another(import_id)
    matched = Sql(f"matched_by = ? AND NOT {held.text}", [import_id, *held.args])
    now = [row async for row in rows.everything(database, ledger.id, matched)]
    known = await merges.of_import(database, ledger.id, import_id)
    typed = [_as_typed(row, known.get(row.id)) for row in now]
    return Change(tuple(now), tuple(await valuation.valued(database, ledger, typed)))


def _as_typed(row: Transaction, merge: tuple[Transaction, Transaction] | None) -> Transaction:
    typed = unmerged(row, *merge) if merge else replace(row, original="")
    return replace(typed, matched_by=None, line=None)
