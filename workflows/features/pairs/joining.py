"""The changes that make a pair count once, and twice again."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from lib.ledger import rows, valuation
from lib.ledger.journal import Change
from lib.ledger.matching import merged, mirroring, unmerged
from lib.store.sql import Sql
from lib.values.money import Money
from lib.values.transactions import Kind, Transaction
from workflows.features.pairs import merges, nearby, table
from workflows.features.pairs.table import Link, NotedPair
from workflows.state.scene import Scene


class Merged(NamedTuple):
    typed: tuple[Transaction, ...]
    after: tuple[Transaction, ...]
    mirrors: Change  # the other sides of transfers, which now point at the entries
    writes: list[Sql]


async def merging(pairs: Sequence[NotedPair], scene: Scene) -> Merged:
    """Each entry takes its row's place. No pair may be of one payer among several."""
    typed = tuple(entry for pair in pairs for entry in pair.entries)
    parts = [part for pair in pairs for part in merged(pair.entries, pair.row)]
    after = tuple(await valuation.valued(scene.database, scene.ledger, parts))
    moved = {pair.row.id: pair.entries[0].id for pair in pairs if pair.row.kind is Kind.TRANSFER}
    mirrors = await _repointing(moved, scene)
    return Merged(typed, after, mirrors, merges.saving(scene.ledger.id, typed, after))


def as_a_mirror(pair: NotedPair) -> Transaction:
    """The row of one payer among several. It still moves its account, by that part alone."""
    return replace(pair.row, mirrors=pair.entries[0].id)


async def _repointing(new_ids: dict[int, int], scene: Scene) -> Change:
    old = tuple(await nearby.mirrors_of(new_ids, scene)) if new_ids else ()
    return Change(old, tuple(replace(row, mirrors=new_ids[row.mirrors or 0]) for row in old))


async def joining(pair: NotedPair, scene: Scene) -> tuple[Change, list[Sql]]:
    """Of a pair that is stored as two. The row that counts comes first in the change."""
    if pair.is_of_one_payer:
        return Change((*pair.entries, pair.row), (*pair.entries, as_a_mirror(pair))), []
    if pair.link is Link.ENTRY:
        one = await merging([pair], scene)
        return Change((*one.typed, pair.row), one.after) + one.mirrors, one.writes
    first = pair.entries[0]
    after = mirroring(first, pair.row) if pair.link is Link.SIDES else (first,)
    return Change((first, pair.row), after), []


async def parting(pair: NotedPair, scene: Scene) -> Change:
    """The entry as it was typed, around any later edits, and then the bank's row."""
    if pair.is_of_one_payer:
        both = tuple(await rows.by_id(scene.database, scene.ledger.id, pair.ids))
        return Change(both, tuple(replace(row, mirrors=None) for row in both))
    own = Sql("matched_by IS NOT NULL AND line = ?", [pair.row.line_id])
    now = [row async for row in rows.everything(scene.database, scene.ledger.id, own)]
    pair = _in_its_currency(pair, now[0].money.currency)
    steps = zip(pair.entries, merged(pair.entries, pair.row), strict=True)
    known = {before.id: (before, after) for before, after in steps}
    typed = _as_typed(now, known)
    banks = replace(pair.row, import_id=now[0].matched_by)
    after = await valuation.valued(scene.database, scene.ledger, [*typed, banks])
    return await _repointing({pair.entries[0].id: banks.id}, scene) + Change(tuple(now), (*after,))


def _in_its_currency(pair: NotedPair, currency: str) -> NotedPair:
    """The chat's first choice of a currency may have corrected the merged entry since."""
    if currency in (pair.entries[0].money.currency, pair.row.money.currency):
        return pair

    def corrected(row: Transaction) -> Transaction:
        if not row.may_be_in(currency):
            return row
        return replace(row, money=Money.of(row.money.amount, currency))

    return replace(pair, entries=tuple(map(corrected, pair.entries)), row=corrected(pair.row))


async def unmerging(import_id: int, going: Sql, scene: Scene) -> Change:
    """For an import that is taken back. `going` is a condition for the rows that no other has."""
    database, ledger = scene.database, scene.ledger
    matched = Sql(f"matched_by = ? AND {going.text}", [import_id, *going.args])
    now = [row async for row in rows.everything(database, ledger.id, matched)]
    known = await merges.of_import(database, ledger.id, import_id)
    typed = _as_typed(now, known)
    change = Change(tuple(now), tuple(await valuation.valued(database, ledger, typed)))
    change += await _giving_back(import_id, going, scene)
    return change + await _counting_again(import_id, going, scene)


async def _giving_back(import_id: int, going: Sql, scene: Scene) -> Change:
    """The banks' rows whose places were taken by the entries of another app."""
    database, ledger = scene.database, scene.ledger
    own = Sql(
        f"import_id = ? AND matched_by IS NOT NULL AND {going.text}", [import_id, *going.args]
    )
    lost = {row.line_id: row async for row in rows.everything(database, ledger.id, own)}
    noted = await table.of_entries(database, ledger.id, [row.id for row in lost.values()])
    banks = [
        replace(pair.row, import_id=lost[pair.row.line_id].matched_by)
        for pair in noted
        if pair.row.line_id in lost
    ]
    return Change(after=tuple(await valuation.valued(database, ledger, banks)))


async def _counting_again(import_id: int, going: Sql, scene: Scene) -> Change:
    """A mirror whose other side goes is the whole transfer."""
    lost = f"SELECT id FROM transactions WHERE ledger_id = ? AND import_id = ? AND {going.text}"
    alone = Sql(
        f"mirrors IN ({lost}) AND id NOT IN ({lost})",
        [scene.ledger.id, import_id, *going.args] * 2,
    )
    old = [row async for row in rows.everything(scene.database, scene.ledger.id, alone)]
    return Change(tuple(old), tuple(replace(row, mirrors=None) for row in old))


def _as_typed(
    now: Sequence[Transaction], known: Mapping[int, tuple[Transaction, Transaction]]
) -> list[Transaction]:
    """The parts of a split stay one payment, so that the bank's row can match them again."""
    first_parts: dict[int, int] = {}
    for row in sorted(now, key=lambda row: row.id):
        first_parts.setdefault(row.line_id, row.id)

    def as_typed(row: Transaction) -> Transaction:
        if merge := known.get(row.id):
            return replace(unmerged(row, *merge), matched_by=None, line=merge[0].line)
        first = first_parts[row.line_id]
        return replace(row, original="", matched_by=None, line=None if first == row.id else first)

    return list(map(as_typed, now))
