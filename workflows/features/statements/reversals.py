"""Income that one file brought and another takes back, in either order."""

import asyncio
import json
from collections.abc import Collection, Sequence

from lib.ledger import rows
from lib.ledger.journal import Change
from lib.statements.reversed_income import LONGEST_WAIT, cancelled, is_reversal
from lib.store.sql import Sql
from lib.values.transactions import Kind, Transaction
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
    sent = Sql("kind = ? AND inward = 0 AND original <> ''", [Kind.TRANSFER])
    found = rows.everything(scene.database, scene.ledger.id, sent)
    return {row.merchant async for row in found if is_reversal(row)}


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
