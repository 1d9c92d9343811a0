"""What each import's file said, kept whatever becomes of its rows."""

import asyncio
from collections.abc import Iterator

from pydantic_core import from_json, to_json

from lib.ledger import ledgers, rows
from lib.ledger.filters import of_import
from lib.ledger.ledgers import Ledger
from lib.ledger.tracing import traced
from lib.store.sql import Database, Sql, Value
from lib.values.lines import EarlierImport, Lines

_LINES_PER_PART = 5000  # a row for each would double what an import costs
_STANDING = (
    "ledger_id = ? AND import_id IN (SELECT id FROM imports WHERE ledger_id = ? AND visible)"
)


def saving(ledger_id: int, import_id: int, lines: Lines, layout: str, *, native: bool) -> list[Sql]:
    """After any that the import has."""
    own: list[Value] = [ledger_id, import_id]
    of_source: list[Value] = [int(native), layout]
    text = (
        "INSERT INTO statement_lines (ledger_id, import_id, native, layout, first_day, last_day,"
        " lines, traced, part) SELECT ?, ?, ?, ?, ?, ?, ?, 1, count(*) FROM statement_lines"
        " WHERE ledger_id = ? AND import_id = ?"
    )
    return [
        Sql(text, [*own, *of_source, min(part.days), max(part.days), _packed(part), *own])
        for part in _parts(lines)
    ]


def _parts(lines: Lines) -> Iterator[Lines]:
    for start in range(0, len(lines.days), _LINES_PER_PART):
        yield Lines(*(column[start : start + _LINES_PER_PART] for column in lines))


def _packed(lines: Lines) -> str:
    return to_json(list(lines)).decode()


async def of_days(database: Database, ledger: Ledger, days: range) -> list[EarlierImport]:
    """Of each import that stands, at least its lines of those days."""
    within = Sql("last_day >= ? AND first_day < ?", [days.start, days.stop])
    return await _traced(database, ledger, within)


async def of_exports(database: Database, ledger: Ledger) -> list[EarlierImport]:
    return await _traced(database, ledger, Sql("native"))


async def _traced(database: Database, ledger: Ledger, condition: Sql) -> list[EarlierImport]:
    await trace(database, ledger)
    found = await _read(database, ledger.id, condition)
    return [EarlierImport(layout, Lines(*columns)) for layout, columns in found.values()]


async def ids_of(database: Database, ledger_id: int, import_id: int) -> set[int]:
    found = await _read(database, ledger_id, Sql("import_id = ?", [import_id]))
    return {line_id for _, columns in found.values() for line_id in Lines(*columns).ids}


async def _read(
    database: Database, ledger_id: int, condition: Sql
) -> dict[int, tuple[str, list[list[object]]]]:
    """By import, oldest first, its layout and columns. A part at a time, for a server's sake."""
    parts = Sql(
        f"SELECT import_id, layout, rowid FROM statement_lines WHERE {_STANDING}"
        f" AND {condition.text} ORDER BY rowid",
        [ledger_id, ledger_id, *condition.args],
    )
    found: dict[int, tuple[str, list[list[object]]]] = {}
    for import_id, layout, rowid in await database.execute(parts):
        one = Sql("SELECT lines FROM statement_lines WHERE rowid = ?", [rowid])
        for (packed,) in await database.execute(one):
            part = from_json(packed)
            _, columns = found.setdefault(import_id, (layout, [[] for _ in part]))
            for column, more in zip(columns, part, strict=True):
                column.extend(more)
    return found


async def trace(database: Database, ledger: Ledger) -> None:
    """Give ids to the lines that were stored with none. No row or answer changes by it."""
    for import_id, (_, columns) in (await _read(database, ledger.id, Sql("NOT traced"))).items():
        own = [row async for row in rows.everything(database, ledger.id, of_import(import_id))]
        lines, relinked = await asyncio.to_thread(traced, columns, own, ledger.settings.currency)
        rewrite = (
            "UPDATE statement_lines SET lines = ?, traced = 1"
            " WHERE ledger_id = ? AND import_id = ? AND part = ? AND NOT traced"
        )
        relink = "UPDATE transactions SET line = ? WHERE ledger_id = ? AND id = ?"
        await database.batch(
            [
                ledgers.unchanged(ledger),
                *(
                    Sql(rewrite, [_packed(part), ledger.id, import_id, number])
                    for number, part in enumerate(_parts(lines))
                ),
                *(Sql(relink, [line, ledger.id, row_id]) for row_id, line in relinked.items()),
            ]
        )
