"""What Outlay needs of a libSQL client beyond the library's own interface."""

from abc import abstractmethod
from collections.abc import Sequence
from enum import Enum, auto

from libsql_client import Client, InArgs, InStatement, ResultSet, Transaction

BUSY = "SQLITE_BUSY"
BUSY_SECONDS = 5.0


class Mode(Enum):
    READ = auto()
    WRITE = auto()
    DURABLE = auto()

    @property
    def begin(self) -> str:
        # A deferred transaction that reads first fails at once when it meets another writer.
        return "BEGIN" if self is Mode.READ else "BEGIN IMMEDIATE"


class BatchClient(Client):
    """Fails with LibsqlError. With the code BUSY, nothing was written."""

    @abstractmethod
    async def execute(self, stmt: InStatement, args: InArgs = None) -> ResultSet: ...

    @abstractmethod
    async def batch(
        self, stmts: Sequence[InStatement], mode: Mode = Mode.WRITE
    ) -> list[ResultSet]: ...

    @abstractmethod
    async def scrub(self) -> None: ...

    def transaction(self) -> Transaction:
        raise NotImplementedError("a transaction is one batch")
