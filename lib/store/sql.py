"""What the rest of Outlay knows of the database: statements, rows and errors."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

Value = str | int | float | bytes | None
Row = tuple[Any, ...]


class Sql(NamedTuple):
    text: str
    args: Sequence[Value] = ()


class SqlWithCallback(Sql):
    """Its rows go to `receive` once its batch has committed, whoever runs that batch."""

    receive: Callable[[list[Row]], None]

    def __new__(cls, statement: Sql, receive: Callable[[list[Row]], None]) -> "SqlWithCallback":
        self = super().__new__(cls, *statement)
        self.receive = receive
        return self


class SqlWithFunction(Sql):
    """Calls a function of one argument under the name `converted`. Only a file can run it."""

    function: Callable[[str], str]

    def __new__(cls, statement: Sql, function: Callable[[str], str]) -> "SqlWithFunction":
        self = super().__new__(cls, *statement)
        self.function = function
        return self


class StoreError(Exception):
    """The database failed. A batch that raised this may still have been committed."""


class UnavailableError(StoreError):
    """The database is away, busy, full or being restored: no fault of the statements."""


class ConflictError(StoreError):
    """A `require` was not met, so nothing in its batch was written."""


def require(condition: str, args: Sequence[Value] = ()) -> Sql:
    """Abort the batch with ConflictError unless `condition` holds. NULL does not hold.

    An UPDATE that matches no row would let the rest of the batch commit.
    """
    return Sql(f"INSERT INTO guard (met) SELECT 0 WHERE NOT coalesce(({condition}), 0)", args)


def placeholders(count: int) -> str:
    return ", ".join("?" * count)


class Database(Protocol):
    """No interactive transactions, so that the same SQL runs on a file and on a server."""

    @property
    def is_remote(self) -> bool:
        """Whether a call costs far more than a statement does."""

    async def execute(self, statement: Sql) -> list[Row]:
        """Run one statement."""

    async def read(self, statements: Sequence[Sql]) -> list[list[Row]]:
        """Run queries on one snapshot, in one call, without the write lock.

        Rows that are too many for a server's one response come in several calls, in order.
        """

    async def batch(self, statements: Sequence[Sql], *, durable: bool = False) -> list[list[Row]]:
        """Run all or none. A durable batch is on disk, fsynced, when this returns."""

    async def scrub(self) -> None:
        """Leave no trace of deleted rows in the database's files, where that is ours to do."""

    async def erase_from_copies(self, ledger_id: int) -> None:
        """Delete a ledger from the copies that were taken before migrations."""

    async def close(self) -> None: ...
