"""The stored rows that some others may be the same money as."""

from collections.abc import Iterable, Sequence
from datetime import date

from lib.ledger import rows
from lib.ledger.matching import REACH, Sighting, by_payer, has_several_payers, payments
from lib.statements.topics import Topic, topics_in
from lib.store.sql import Sql
from lib.values.transactions import UNSORTED, Kind, Transaction
from workflows.features.pairs.table import is_mirrored
from workflows.state.scene import Scene

_PAGE = 5000


def may_be_on_a_statement(row: Transaction) -> bool:
    return row.kind is Kind.TRANSFER or Topic.CASH not in topics_in(row.account)


async def entries(near: Sequence[Transaction], scene: Scene) -> list[Sighting]:
    found = await _around(near, Sql("original = ''"), scene)
    paid_jointly = [row.id for row in found if has_several_payers(row)]
    mirrors = await mirrors_of(paid_jointly, scene) if paid_jointly else []
    on_statements = {(row.mirrors, row.payer) for row in mirrors}
    return by_payer(payments(filter(may_be_on_a_statement, found)), on_statements)


async def banks_rows(near: Sequence[Transaction], scene: Scene) -> list[Sighting]:
    """Those that no entry has been merged with."""
    return payments(await _around(near, Sql("original <> '' AND matched_by IS NULL"), scene))


async def far_sides(near: Sequence[Transaction], scene: Scene) -> list[Sighting]:
    """Banks' rows that may be one side of a transfer, and have no other yet."""
    moved = sorted({row.money.minor for row in near if row.kind is Kind.TRANSFER})
    condition = Sql(
        "original <> '' AND (kind = ? OR category IN ('', ?)"
        f" AND amount IN (SELECT value FROM json_each(?))) AND NOT {is_mirrored(scene.ledger.id)}",
        [Kind.TRANSFER.value, UNSORTED, str(moved)],
    )
    return list(map(Sighting.of, await _around(near, condition, scene)))


async def mirrors_of(ids: Iterable[int], scene: Scene) -> list[Transaction]:
    condition = "mirrors IN (SELECT value FROM json_each(?))"
    found = await scene.database.execute(rows.select(scene.ledger.id, condition, [str(list(ids))]))
    return list(map(rows.from_row, found))


async def _around(near: Sequence[Transaction], condition: Sql, scene: Scene) -> list[Transaction]:
    if not (days := {row.date.toordinal() for row in near}):
        return []
    first = date.fromordinal(max(min(days) - REACH.days, 1))
    last = date.fromordinal(min(max(days) + REACH.days, date.max.toordinal()))
    # Paged by the index of dates: in the order of ids, the whole ledger would be read.
    text = (
        f"date BETWEEN ? AND ? AND (date > ? OR id > ?) AND mirrors IS NULL AND {condition.text}"
        f" ORDER BY date, id LIMIT {_PAGE}"
    )
    found: list[Transaction] = []
    while True:
        day, after = (found[-1].date, found[-1].id) if found else (first, 0)
        args = [str(day), str(last), str(day), after, *condition.args]
        page = await scene.database.execute(rows.select(scene.ledger.id, text, args))
        found += map(rows.from_row, page)
        if len(page) < _PAGE:
            return found
