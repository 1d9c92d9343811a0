"""A statement's new rows against the ledger's."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from lib.ledger import rows
from lib.ledger.journal import Change
from lib.ledger.matching import Grade, Sighting, Source, by_payer, mirroring, pair_up
from lib.store.sql import Sql
from lib.values.transactions import Kind, Transaction
from workflows.features.pairs import nearby, table
from workflows.features.pairs.joining import as_a_mirror, merging
from workflows.features.pairs.table import Link, NotedPair
from workflows.state.scene import Scene


@dataclass(frozen=True, slots=True)
class Reconciled:
    added: Sequence[Transaction]  # the rows that no entry stands for
    change: Change = field(default_factory=Change)  # entries, and what they become
    writes: Sequence[Sql] = ()
    unanswered: Sequence[NotedPair] = ()  # the likely ones first
    merged: int = 0
    mirrored: int = 0

    @property
    def weaker(self) -> int:
        return sum(pair.grade is Grade.WEAKER for pair in self.unanswered)


async def reconcile(
    new: Sequence[Transaction], repeats: Mapping[int, int], scene: Scene
) -> Reconciled:
    """`repeats` has, by the id of a new row, the earlier line that it may be on another day."""
    stored = [*await nearby.entries(new, scene), *await nearby.far_sides(new, scene)]
    mirrors, pairs = await asyncio.to_thread(_paired, new, stored)
    joined = [pair for pair in pairs if pair.link is Link.ENTRY and pair.grade >= Grade.LIKELY]
    merges = [pair for pair in joined if not pair.is_of_one_payer]
    one = await merging(merges, scene)
    entry_of = {pair.row.id: pair.entries[0].id for pair in merges}
    mirrors = {
        number: replace(row, mirrors=entry_of.get(row.mirrors or 0, row.mirrors))
        for number, row in mirrors.items()
    }
    becomes = mirrors | {pair.row.id: as_a_mirror(pair) for pair in joined if pair.is_of_one_payer}
    added = [becomes.get(row.id, row) for row in new if row.id not in entry_of]
    unanswered = [pair for pair in pairs if pair.grade < Grade.SAME]
    unanswered += await _repeats([row for row in added if row.id in repeats], repeats, scene)
    unanswered.sort(key=lambda pair: (-pair.grade, pair.key))
    writes = [*one.writes, *(table.save(scene.ledger.id, pair) for pair in unanswered)]
    change = Change(one.typed, one.after)
    return Reconciled(added, change, writes, unanswered, len(joined), len(mirrors))


async def beside_statements(new: Sequence[Transaction], scene: Scene) -> Reconciled:
    """Another app's entries, which statements may have. Each takes the place of its bank's row.

    It stays a row of its own import, and taking that import back brings the bank's row back.
    """
    found = pair_up(by_payer(map(Sighting.of, new)), await nearby.banks_rows(new, scene))
    pairs = sorted(map(NotedPair.of, found), key=lambda pair: (-pair.grade, pair.key))
    joined = [pair for pair in pairs if pair.grade >= Grade.LIKELY]
    one = await merging([pair for pair in joined if not pair.is_of_one_payer], scene)
    merged = {row.id: row for row in one.after}
    added = [replace(merged.get(row.id, row), import_id=row.import_id) for row in new]
    mirrors = tuple(as_a_mirror(pair) for pair in joined if pair.is_of_one_payer)
    change = Change(tuple(pair.row for pair in joined), mirrors) + one.mirrors
    writes = [*one.writes, *(table.save(scene.ledger.id, pair) for pair in pairs)]
    unanswered = [pair for pair in pairs if pair.grade < Grade.SAME]
    return Reconciled(added, change, writes, unanswered, len(joined))


def _paired(
    new: Sequence[Transaction], stored: Sequence[Sighting]
) -> tuple[dict[int, Transaction], list[NotedPair]]:
    """By id, the new rows that mirror another; and the other pairs.

    An app's export has both sides of a transfer, so those are paired first.
    """
    moved = [Sighting.of(row, Source.BANK) for row in new if row.kind is Kind.TRANSFER]
    outward, inward = ([each for each in moved if each.row.inward is way] for way in (False, True))
    own = [pair for pair in pair_up(outward, inward) if pair.grade is Grade.SAME]
    mirrors = {pair.proof.row.id: mirroring(pair.claim.row, pair.proof.row)[1] for pair in own}
    whole = {pair.claim.row.id for pair in own}
    free = [Sighting.of(row, Source.BANK) for row in new if row.id not in mirrors] if stored else []
    pairs = []
    for pair in pair_up(free, stored):
        if not pair.is_two_sides or (pair.grade < Grade.SAME and pair.proof.row.id not in whole):
            pairs.append(NotedPair.of(pair))
        elif pair.proof.row.id not in whole:
            mirrors[pair.proof.row.id] = mirroring(pair.claim.row, pair.proof.row)[1]
    return mirrors, pairs


async def note_weaker(ids: Sequence[tuple[int, int]], scene: Scene) -> None:
    """Entries and rows that only a button had paired. It is written at once: no row changes."""
    database, ledger_id = scene.database, scene.ledger.id
    noted = await table.of_entries(database, ledger_id, [entry for entry, _ in ids])
    for key in set(ids) - {pair.key for pair in noted}:
        if len(found := await rows.by_id(database, ledger_id, key)) == len(key):
            pair = NotedPair((found[0],), found[1], Grade.WEAKER)
            await database.execute(table.save(ledger_id, pair))


async def _repeats(
    new: Sequence[Transaction], repeats: Mapping[int, int], scene: Scene
) -> list[NotedPair]:
    if not new:
        return []
    lines = str([repeats[row.id] for row in new])
    own = Sql("coalesce(line, id) IN (SELECT value FROM json_each(?))", [lines])
    old = {row.line_id: row async for row in rows.everything(scene.database, scene.ledger.id, own)}
    return [
        NotedPair((old[repeats[row.id]],), row, Grade.WEAKER, Link.REPEAT)
        for row in new
        if repeats[row.id] in old
    ]
