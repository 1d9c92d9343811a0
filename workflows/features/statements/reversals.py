"""Income that one file brought and another takes back, in either order."""

import asyncio
import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from lib.ledger import rows
from lib.ledger.journal import Change
from lib.statements.classifying import classify
from lib.statements.reversed_income import LONGEST_WAIT, cancelled, is_reversal, reversed_pairs
from lib.store.sql import Sql
from lib.values.transactions import Kind, Transaction
from workflows.features.statements import corrections, overlaps
from workflows.state.scene import Scene


async def cancelling(
    added: Sequence[Transaction], taken: Collection[int], scene: Scene
) -> tuple[Sequence[Transaction], Change]:
    """The new rows, and the change to earlier ones. `taken` are changed by the import already."""
    stored = {row.id: row for row in await _near(added, scene) if row.id not in taken}
    amounts = {row.money for row in stored.values()}
    alike = [row for row in added if row.money in amounts]
    found = {row.id: row for row in await asyncio.to_thread(cancelled, alike, [*stored.values()])}
    if not found:
        return added, Change()
    before = tuple(row for row in stored.values() if found.get(row.id, row) != row)
    change = Change(before, tuple(found[row.id] for row in before))
    return [found.get(row.id, row) for row in added], change


async def payers(scene: Scene) -> set[str]:
    """The merchants of the reversals that were taken for transfers."""
    return {row.merchant for row in await _reversals(scene)}


async def undoing(import_id: int, scene: Scene) -> Change:
    """What becomes of earlier rows when an import goes.

    Income stays cancelled for as long as any file has its reversal, whichever brought it first.
    """
    pairs = await _cancelled_pairs(scene)
    heirs = await overlaps.heirs(
        scene.database, scene.ledger.id, import_id, [row.id for pair in pairs for row in pair]
    )
    going = {row_id for row_id, heir in heirs.items() if heir is None}
    whole = {row.id for pair in pairs if going.isdisjoint(e.id for e in pair) for row in pair}
    reverted = await corrections.reverting(import_id, whole, scene)
    settled = {*going, *(row.id for row in reverted.of(Transaction).before)}
    freed = [paid for paid, reversal in pairs if reversal.id in going and paid.id not in settled]
    return reverted + _as_income_again([e for e in freed if not e.matched_by], heirs, scene)


def _as_income_again(
    freed: Sequence[Transaction], heirs: Mapping[int, int | None], scene: Scene
) -> Change:
    """Not those that are transfers by their own words."""
    as_read = [
        replace(row, kind=Kind.INCOME, inward=None, import_id=heirs.get(row.id, row.import_id))
        for row in freed
    ]
    names = {row.merchant for row in freed}
    meanings = classify(as_read, scene.vocabulary, {}, card=False, reversed_payers=names)
    changed = [
        (old, replace(row, category=meaning.category))
        for old, row, meaning in zip(freed, as_read, meanings, strict=True)
        if meaning.kind is not Kind.TRANSFER and not old.other_account
    ]
    return Change(tuple(old for old, _ in changed), tuple(new for _, new in changed))


async def _reversals(scene: Scene) -> list[Transaction]:
    sent = Sql("kind = ? AND inward = 0 AND original <> ''", [Kind.TRANSFER])
    found = rows.everything(scene.database, scene.ledger.id, sent)
    return [row async for row in found if is_reversal(row)]


async def _cancelled_pairs(scene: Scene) -> list[tuple[Transaction, Transaction]]:
    if not (sizes := {row.money.minor for row in await _reversals(scene)}):
        return []
    alike = Sql(
        "kind = ? AND original <> '' AND amount IN (SELECT value FROM json_each(?))",
        [Kind.TRANSFER, json.dumps([*sizes])],
    )
    found = rows.everything(scene.database, scene.ledger.id, alike)
    return list(reversed_pairs([row async for row in found]))


async def _near(added: Sequence[Transaction], scene: Scene) -> list[Transaction]:
    """Banks' rows of the size of some income."""
    if not (days := {row.date for row in added}):
        return []
    wait = LONGEST_WAIT.days
    banks = Sql(
        f"date BETWEEN date(?, '-{wait} days') AND date(?, '+{wait} days') AND original <> ''",
        [str(min(days)), str(max(days))],
    )

    async def having(text: str, value: str) -> list[Transaction]:
        both = Sql(f"{banks.text} AND {text}", [*banks.args, value])
        return [row async for row in rows.everything(scene.database, scene.ledger.id, both)]

    earlier = await having("kind = ?", Kind.INCOME)
    sizes = {row.money.minor for row in (*earlier, *added) if row.kind is Kind.INCOME}
    return await having("amount IN (SELECT value FROM json_each(?))", json.dumps([*sizes]))
