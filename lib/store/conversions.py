"""The part of a migration that rewrites stored text with Python code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from lib.store.sql import Database, Sql, SqlWithFunction, require

_ROWS_A_CALL = 500
_STAGING = Sql(
    "CREATE TABLE IF NOT EXISTS staged_values (conversion INTEGER, row_id INTEGER,"
    " was TEXT, becomes TEXT, PRIMARY KEY (conversion, row_id))"
)


@dataclass(frozen=True)
class Conversion:
    table: str
    column: str
    function: Callable[[str], str]
    condition: str = "1"

    @property
    def rows(self) -> str:
        return f"typeof({self.column}) = 'text' AND {self.condition}"

    def update(self, expression: str) -> Sql:
        return Sql(f"UPDATE {self.table} SET {self.column} = {expression} WHERE {self.rows}")


async def prepare(
    database: Database, migration: str, conversions: Sequence[Conversion]
) -> list[Sql]:
    """The statements that make every change, for the migration's one batch.

    A server can't call our code, so its new values are first staged in a table. The batch fails
    if a row has been written since it was staged.
    """
    if not database.is_remote:
        return [
            SqlWithFunction(each.update(f"converted({each.column})"), each.function)
            for each in conversions
        ]
    # Without this, a process that lost the race to migrate would leave a new table behind.
    pending = require("NOT EXISTS (SELECT 1 FROM migrations WHERE name = ?)", [migration])
    await database.batch([pending, _STAGING])
    statements = []
    for number, each in enumerate(conversions):
        await _stage(database, number, each)
        staged = f"FROM staged_values WHERE conversion = {number} AND row_id = {each.table}.rowid"
        changed = f"{each.rows} AND {each.column} IS NOT (SELECT was {staged})"
        statements += [
            require(f"NOT EXISTS (SELECT 1 FROM {each.table} WHERE {changed})"),
            each.update(f"(SELECT becomes {staged})"),
        ]
    return [*statements, Sql("DROP TABLE staged_values")]


async def _stage(database: Database, number: int, conversion: Conversion) -> None:
    select = (
        f"SELECT rowid, {conversion.column} FROM {conversion.table}"
        f" WHERE {conversion.rows} AND rowid > ? ORDER BY rowid LIMIT {_ROWS_A_CALL}"
    )
    insert = "INSERT OR REPLACE INTO staged_values VALUES (?, ?, ?, ?)"
    last = -1
    while page := await database.execute(Sql(select, [last])):
        await database.batch(
            [Sql(insert, [number, row_id, old, conversion.function(old)]) for row_id, old in page]
        )
        last = page[-1][0]
