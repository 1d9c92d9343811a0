"""Rows that several files held. A row belongs to one import, and passes to another if that goes."""

import json
from collections.abc import Collection

from lib.store.sql import Database, Sql

_LINES_PER_STATEMENT = 20_000
_OWNERS = ("import_id", "matched_by")
# The standing imports, besides a given one, that have a row's line.
_HEIRS = (
    "FROM shared_lines JOIN imports ON imports.id = shared_lines.import_id"
    " WHERE shared_lines.ledger_id = transactions.ledger_id"
    " AND shared_lines.line = coalesce(transactions.line, transactions.id)"
    " AND imports.visible AND imports.id <> ?"
)


def saving(ledger_id: int, import_id: int, line_ids: Collection[int]) -> list[Sql]:
    """The lines of this import that an earlier one had brought."""
    text = (
        "INSERT OR IGNORE INTO shared_lines (ledger_id, import_id, line)"
        " SELECT ?, ?, value FROM json_each(?)"
    )
    ids = list(line_ids)
    return [
        Sql(text, [ledger_id, import_id, json.dumps(ids[start : start + _LINES_PER_STATEMENT])])
        for start in range(0, len(ids), _LINES_PER_STATEMENT)
    ]


def held_by_another(import_id: int) -> Sql:
    """A condition on `transactions`."""
    return Sql(f"EXISTS (SELECT 1 {_HEIRS})", [import_id])


async def count_staying(database: Database, ledger_id: int, import_id: int) -> int:
    held = held_by_another(import_id)
    found = await database.execute(
        Sql(
            "SELECT count(*) FROM transactions"
            f" WHERE ledger_id = ? AND ? IN (import_id, matched_by) AND {held.text}",
            [ledger_id, import_id, *held.args],
        )
    )
    return int(found[0][0])


async def heirs(
    database: Database, ledger_id: int, import_id: int, row_ids: Collection[int]
) -> dict[int, int | None]:
    """For those of these rows that are this import's, the import that each would pass to."""
    found = await database.execute(
        Sql(
            f"SELECT id, (SELECT min(imports.id) {_HEIRS}) FROM transactions"
            " WHERE ledger_id = ? AND import_id = ? AND id IN (SELECT value FROM json_each(?))",
            [import_id, ledger_id, import_id, json.dumps([*row_ids])],
        )
    )
    return {row[0]: row[1] for row in found}


def handing_over(ledger_id: int, import_id: int) -> list[Sql]:
    """Give its rows to the other files that held them, and note which those were."""
    held = held_by_another(import_id)
    note = Sql(
        "INSERT OR REPLACE INTO shared_lines (ledger_id, import_id, line, handed_over)"
        " SELECT ledger_id, ?, coalesce(line, id), 1 FROM transactions"
        f" WHERE ledger_id = ? AND ? IN (import_id, matched_by) AND {held.text}",
        [import_id, ledger_id, import_id, *held.args],
    )
    moves = (
        Sql(
            f"UPDATE transactions SET {owner} = (SELECT min(imports.id) {_HEIRS})"
            f" WHERE ledger_id = ? AND {owner} = ? AND {held.text}",
            [import_id, ledger_id, import_id, *held.args],
        )
        for owner in _OWNERS
    )
    return [note, *moves]


def taking_back(ledger_id: int, import_id: int) -> list[Sql]:
    """The reverse of `handing_over`. Each heir is left sharing the lines, as it did before."""
    handed = "FROM shared_lines WHERE import_id = ? AND handed_over"
    moves = (
        Sql(
            f"UPDATE transactions SET {owner} = ? WHERE ledger_id = ? AND {owner} IS NOT NULL"
            f" AND coalesce(line, id) IN (SELECT line {handed})",
            [import_id, ledger_id, import_id],
        )
        for owner in _OWNERS
    )
    settled = Sql("UPDATE shared_lines SET handed_over = 0 WHERE import_id = ?", [import_id])
    return [*moves, settled]
