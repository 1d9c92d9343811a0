"""Rows that a bank's later file corrects or takes back, and their return if it is undone."""

from collections.abc import Container, Mapping
from dataclasses import replace

from lib.ledger import imports, rows, valuation
from lib.ledger.journal import Change
from lib.ledger.matching import merged, unmerged
from lib.store.sql import Sql
from lib.values.codec import decode, encode
from lib.values.transactions import Transaction
from workflows.state.scene import Scene


async def correcting(by_line: Mapping[int, Transaction | None], scene: Scene) -> Change:
    """`by_line` has the bank's new row for each of some earlier lines, or None."""
    if not by_line:
        return Change()
    own = Sql("coalesce(line, id) IN (SELECT value FROM json_each(?))", [str(list(by_line))])
    parts: dict[int, list[Transaction]] = {}
    async for row in rows.everything(scene.database, scene.ledger.id, own):
        parts.setdefault(row.line_id, []).append(row)
    new = [
        replace(
            row, money=share.money, stated=share.stated, date=banks.date, original=banks.original
        )
        for line, old in parts.items()
        if (banks := by_line[line])
        for row, share in zip(old, merged(old, banks), strict=True)
    ]
    before = tuple(row for old in parts.values() for row in old)
    return Change(before, tuple(await valuation.valued(scene.database, scene.ledger, new)))


def saving(ledger_id: int, import_id: int, change: Change) -> list[Sql]:
    old, new = change.of(Transaction)
    after = {row.id: encode(row) for row in new}
    text = (
        "INSERT INTO corrected_rows (ledger_id, import_id, row_id, old, new) VALUES (?, ?, ?, ?, ?)"
    )
    return [
        Sql(text, [ledger_id, import_id, row.id, encode(row), after.get(row.id)]) for row in old
    ]


async def reverting(import_id: int, but: Container[int], scene: Scene) -> Change:
    """Around any later edits. A row that goes with the import is left to it."""
    database, ledger = scene.database, scene.ledger
    text = "SELECT old, new FROM corrected_rows WHERE ledger_id = ? AND import_id = ?"
    found = await database.execute(Sql(text, [ledger.id, import_id]))
    others = {None, *await imports.standing(database, ledger.id)} - {import_id}
    before, after = [], []
    for stored, stored_new in found:
        old = decode(Transaction, stored)
        if old.id in but:
            continue
        now = next(iter(await rows.by_id(database, ledger.id, [old.id])), None)
        if now and stored_new and {now.import_id, now.matched_by} <= others:
            before.append(now)
            after.append(unmerged(now, old, decode(Transaction, stored_new)))
        elif not (now or stored_new) and {old.import_id, old.matched_by} <= others:
            after.append(old)
    return Change(tuple(before), tuple(await valuation.valued(database, ledger, after)))
