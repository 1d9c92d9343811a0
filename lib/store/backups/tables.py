"""Any table's rows, in pieces small enough for one call to a server."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TypeVar

from lib.store.sql import Row, Sql, placeholders

T = TypeVar("T")

CALL_BYTES = 4_000_000  # sqld sends 10 MB at most, and a blob grows by a third on the way
_BYTES_AROUND_A_VALUE = 32
_MOST_ARGUMENTS = 20_000


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    columns: tuple[str, ...]

    def select(self, condition: Sql) -> Sql:
        """In the order of the rowid, by which several tables are listed."""
        return self._select(self._listed, condition)

    def sizes(self, condition: Sql) -> Sql:
        """Selects each row's rowid, and about how many bytes it takes to send."""
        lengths = " + ".join(
            f'coalesce(length(CAST("{each}" AS BLOB)), 0)' for each in self.columns
        )
        return self._select(
            f"rowid, {lengths} + {_BYTES_AROUND_A_VALUE * len(self.columns)}", condition
        )

    def inserts(self, rows: Sequence[Row]) -> Iterator[Sql]:
        step = _MOST_ARGUMENTS // len(self.columns)
        for start in range(0, len(rows), step):
            part = rows[start : start + step]
            values = ", ".join([f"({placeholders(len(self.columns))})"] * len(part))
            text = f'INSERT INTO "{self.name}" ({self._listed}) VALUES {values}'
            yield Sql(text, list(chain.from_iterable(part)))

    @property
    def _listed(self) -> str:
        return ", ".join(f'"{column}"' for column in self.columns)

    def _select(self, what: str, condition: Sql) -> Sql:
        text = f'SELECT {what} FROM "{self.name}" WHERE {condition.text} ORDER BY rowid'
        return Sql(text, condition.args)


def tables_in(file: sqlite3.Connection) -> list[Table]:
    names = file.execute(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    ).fetchall()
    columns = "SELECT name FROM pragma_table_info(?)"
    return [
        Table(name, tuple(column for (column,) in file.execute(columns, [name])))
        for (name,) in names
    ]


def in_calls(sized: Iterable[tuple[T, int]]) -> Iterator[list[T]]:
    """Group things, each given with its bytes, into as few calls as will hold them."""
    call: list[T] = []
    total = 0
    for thing, size in sized:
        if call and total + size > CALL_BYTES:
            yield call
            call, total = [], 0
        call.append(thing)
        total += size
    if call:
        yield call
