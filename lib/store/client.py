"""What the database needs of a connection, whether to a file or to a server."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Protocol

from lib.store.sql import Row, Sql

BUSY = "SQLITE_BUSY"
AWAY = "SERVER_AWAY"  # or too busy to answer; a write may have gone through
BUSY_SECONDS = 5.0


class Mode(Enum):
    READ = auto()
    WRITE = auto()
    DURABLE = auto()

    @property
    def begin(self) -> str:
        # A deferred transaction that reads first fails at once when it meets another writer.
        return "BEGIN" if self is Mode.READ else "BEGIN IMMEDIATE"


class ClientError(Exception):
    """With the code BUSY, nothing was written."""

    def __init__(self, explanation: str, code: str) -> None:
        super().__init__(explanation)
        self.explanation, self.code = explanation, code


class Client(Protocol):
    is_remote: bool

    async def execute(self, statement: Sql) -> list[Row]: ...

    async def batch(self, statements: Sequence[Sql], mode: Mode) -> list[list[Row]]: ...

    async def scrub(self) -> None: ...

    async def erase_from_copies(self, ledger_id: int) -> None: ...

    async def close(self) -> None: ...

    @property
    def closed(self) -> bool: ...
