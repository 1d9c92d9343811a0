"""Copies a server's database while it is in use.

A server keeps no snapshot between calls. But no turn touches two chats, so each chat is copied
as of one moment: in one call if it fits, and else again until no turn has come in between.
From the second try on, the chat's updates are held back.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from typing import NamedTuple

from lib.store.backups.tables import Table, in_calls, tables_in
from lib.store.sql import Database, Row, Sql, StoreError

Hold = Callable[[Database, int], AbstractAsyncContextManager[object]]  # given a chat's id

_ATTEMPTS = 10
_SIZES_A_CALL = 20_000
_SCHEMA = Sql(
    "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL"
    " AND tbl_name NOT LIKE 'sqlite%' AND tbl_name NOT LIKE '%turso%' ORDER BY type DESC"
)


class _Part(NamedTuple):
    table: Table
    condition: Sql

    def between(self, after: int | None, last: int | None) -> "_Part":
        ends = ((" AND rowid > ?", after), (" AND rowid <= ?", last))
        bounds = [(text, at) for text, at in ends if at is not None]
        text = self.condition.text + "".join(text for text, _ in bounds)
        return _Part(self.table, Sql(text, [*self.condition.args, *(at for _, at in bounds)]))


async def download(server: Database, file: sqlite3.Connection, hold: Hold) -> None:
    for (definition,) in await server.execute(_SCHEMA):
        file.execute(definition)
    tables = [_renumbered(table) for table in tables_in(file)]
    if not tables:
        raise StoreError("it has no tables")
    copied: set[Row] = set()
    while waiting := set(await server.execute(Sql("SELECT id FROM ledgers"))) - copied:
        for (ledger_id,) in sorted(waiting):
            await _copy_chat(server, file, tables, ledger_id, hold)
        copied |= waiting
    # Last, so that an update which is in a copied ledger is known to have been seen.
    await _copy(server, file, _of_no_ledger(tables), Sql("SELECT 1"))
    file.commit()


async def _copy_chat(
    server: Database, file: sqlite3.Connection, tables: Sequence[Table], ledger_id: int, hold: Hold
) -> None:
    state = Sql("SELECT chat_id, version FROM ledgers WHERE id = ?", [ledger_id])

    async def is_copied() -> bool:
        whole = await _copy(server, file, _of_ledger(tables, ledger_id), state)
        (file.commit if whole else file.rollback)()
        return whole

    if await is_copied():
        return
    for chat_id, _ in await server.execute(state):  # unless it has been erased
        async with hold(server, chat_id):
            for attempt in range(_ATTEMPTS):
                await asyncio.sleep(attempt / 2)
                if await is_copied():
                    return
        raise StoreError("one chat kept changing while it was copied, so try at a quieter time")


async def _copy(
    server: Database, file: sqlite3.Connection, parts: Sequence[_Part], version: Sql
) -> bool:
    """False if the version changed between two of the calls."""
    seen: list[Row] | None = None
    for call in await _plan(server, parts):
        now, *results = await server.read([version, *(t.select(where) for t, where in call)])
        if seen not in (None, now):
            return False
        seen = now
        for (table, _), rows in zip(call, results, strict=True):
            for insert in table.inserts(rows):
                file.execute(*insert)
    return True


async def _plan(server: Database, parts: Sequence[_Part]) -> list[list[_Part]]:
    """The pieces of a part have no gaps or ends, so they also cover rows that come meanwhile."""
    sized: list[tuple[_Part, int]] = []
    for part, rows in zip(parts, await _sizes(server, parts), strict=True):
        pieces = list(in_calls((row, row[1]) for row in rows))
        ends = [piece[-1][0] for piece in pieces[:-1]]
        sizes = [sum(size for _, size in piece) for piece in pieces] or [0]
        bounded = map(part.between, [None, *ends], [*ends, None])
        sized += zip(bounded, sizes, strict=True)
    return list(in_calls(sized))


async def _sizes(server: Database, parts: Sequence[_Part]) -> list[list[Row]]:
    def page(part: _Part) -> Sql:
        text, args = part.table.sizes(part.condition)
        return Sql(f"{text} LIMIT {_SIZES_A_CALL}", args)

    found = await server.read(list(map(page, parts)))
    for part, rows in zip(parts, found, strict=True):
        more = rows
        while len(more) == _SIZES_A_CALL:
            more = await server.execute(page(part.between(rows[-1][0], None)))
            rows.extend(more)
    return found


def _of_ledger(tables: Sequence[Table], ledger_id: int) -> list[_Part]:
    conditions = {
        "ledger_id": "ledger_id = ?",
        "chat_id": "chat_id = (SELECT chat_id FROM ledgers WHERE id = ?)",
    }
    return [
        _Part(table, Sql(conditions[owner], [ledger_id]))
        for table in tables
        if (owner := _owner(table))
    ]


def _of_no_ledger(tables: Sequence[Table]) -> list[_Part]:
    conditions = {"chat_id": "chat_id NOT IN (SELECT chat_id FROM ledgers)", None: "1"}
    return [
        _Part(table, Sql(conditions[owner]))
        for table in tables
        if (owner := _owner(table)) != "ledger_id"
    ]


def _owner(table: Table) -> str | None:
    return next((name for name in ("ledger_id", "chat_id") if name in table.columns), None)


def _renumbered(table: Table) -> Table:
    """A queue uses its ids again, so two chats copied at two moments could share one."""
    if "payload" not in table.columns:
        return table
    return replace(table, columns=tuple(name for name in table.columns if name != "id"))
