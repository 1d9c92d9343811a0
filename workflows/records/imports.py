"""Imports. Their rows are too many for the journal, so they are hidden and shown where they lie."""

from contextlib import suppress
from dataclasses import replace

from lib.conversation.context import Context
from lib.ledger import imports, journal, rows, valuation
from lib.ledger.imports import Imported
from lib.ledger.journal import Change, Edit
from lib.statements.merging import unmerged
from lib.store.sql import Sql
from lib.transactions import Transaction
from lib.wording.phrases import quoted
from workflows.records import changes
from workflows.records.entries import Entries
from workflows.records.record_type import ChangedSinceError, RecordType
from workflows.state import Scene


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

    async def statements(self, edit: Edit[Imported], _: Scene, /) -> list[Sql]:
        return [
            *(imports.withdraw(each.id) for each in edit.before),
            *(imports.reveal(each.id) for each in edit.after),
        ]

    async def reversal(self, change: Change, scene: Scene) -> Change:
        """What came with it, such as its file, goes along unless that has changed since."""
        edit = change.of(Imported)
        if edit.after:
            reverse = await self._withdrawing(edit.after[0], scene)
        else:
            reverse = await self._reinstating(edit.before[0], change, scene)
        for other, _ in changes.edits(change):
            if other.kind not in (Imported, Transaction):
                with suppress(ChangedSinceError):
                    reverse += await other.reversal(change, scene)
        return reverse

    async def _withdrawing(self, imported: Imported, scene: Scene) -> Change:
        standing = await imports.standing(scene.database, scene.ledger.id)
        if imported.id not in standing:
            raise ChangedSinceError(self.changed_since)
        withdrawn = replace(imported, beside=tuple(sorted(standing - {imported.id})))
        return Change((withdrawn,)) + await _unmerging(imported.id, scene)

    async def _reinstating(self, imported: Imported, change: Change, scene: Scene) -> Change:
        if await imports.standing(scene.database, scene.ledger.id) != set(imported.beside):
            raise ChangedSinceError(
                "Other imports have come or gone since, so I can't redo that one."
                " Send the file again."
            )
        return Change(after=(imported,)) + await Entries().reversal(change, scene)

    def question(self, edit: Edit[Imported]) -> str:
        return f"Take back {_called(edit.after[0])}? The rows that it added will go."

    def line(self, record: Imported, _: Scene, /) -> str:
        return _called(record)

    def followed(self, edit: Edit[Imported], context: Context) -> Context:
        statement = context.statement
        if statement and statement.import_id in {each.id for each in edit.before}:
            return context.without_asset(statement.id)
        return context


def _called(imported: Imported) -> str:
    return f"the import of {quoted(imported.name)}" if imported.name else "the import"


async def _unmerging(import_id: int, scene: Scene) -> Change:
    """Of the import's merges, with those confirmed later, around whatever was edited since."""
    matched = Sql("matched_by = ?", [import_id])
    now = [row async for row in rows.everything(scene.database, scene.ledger.id, matched)]
    merges = await _merges(import_id, scene)
    typed = [
        unmerged(row, *merges.get(row.id, (replace(row, original="", matched_by=None), row)))
        for row in now
    ]
    return Change(tuple(now), tuple(await valuation.valued(scene.database, scene.ledger, typed)))


async def _merges(import_id: int, scene: Scene) -> dict[int, tuple[Transaction, Transaction]]:
    """By id, each typed row before and after it was merged with one of that import's."""
    found: dict[int, tuple[Transaction, Transaction]] = {}
    for entry in await journal.having_written(
        scene.database, scene.ledger.id, Entries.name, "matched_by", import_id
    ):
        before, after = changes.of(entry).of(Transaction)
        unmatched = {row.id: row for row in before if not row.matched_by}
        for row in after:
            if row.matched_by == import_id and row.id in unmatched:
                found.setdefault(row.id, (unmatched[row.id], row))
    return found
