"""A client for a local libSQL file.

libsql-client's own is sqlite3 too, but opens a connection for each call, on the event loop, with
no busy timeout; and importing the library takes a third of the time allowed for starting.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from lib.store.client import BUSY, BUSY_SECONDS, ClientError, Mode
from lib.store.sql import Row, Sql

T = TypeVar("T")

_PRAGMAS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
"""


class FileClient:
    """One connection, opened on first use and touched only by one worker thread."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._worker = ThreadPoolExecutor(1, "database")
        self._connection: sqlite3.Connection | None = None
        self._closed = False

    async def execute(self, statement: Sql) -> list[Row]:
        return await self._call(lambda connection: connection.execute(*statement).fetchall())

    async def batch(self, statements: Sequence[Sql], mode: Mode) -> list[list[Row]]:
        return await self._call(lambda connection: _run_batch(connection, statements, mode))

    async def scrub(self) -> None:
        # secure_delete has zeroed the rows' pages, but the log still holds older copies of them.
        ((busy, *_),) = await self.execute(Sql("PRAGMA wal_checkpoint(TRUNCATE)"))
        if busy:
            raise ClientError("another process is reading the database", BUSY)

    async def close(self) -> None:
        if not self._closed:
            self._closed = True
            await asyncio.get_running_loop().run_in_executor(self._worker, self._disconnect)
            self._worker.shutdown()

    @property
    def closed(self) -> bool:
        return self._closed

    async def _call(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._worker, lambda: work(self._connected())
            )
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorname", "SQLITE_MISUSE")
            raise ClientError(str(error), code) from None
        except OSError as error:
            raise ClientError(f"{error.strerror}: {error.filename}", "SQLITE_CANTOPEN") from None

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = _connect(self._path)
        return self._connection

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)  # SQLite gives its side files the same mode.
    connection = sqlite3.connect(
        path, timeout=BUSY_SECONDS, isolation_level=None, cached_statements=512
    )
    try:
        connection.executescript(_PRAGMAS)
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _run_batch(
    connection: sqlite3.Connection, statements: Sequence[Sql], mode: Mode
) -> list[list[Row]]:
    if mode is Mode.DURABLE:
        connection.execute("PRAGMA synchronous = FULL")
    try:
        with connection:  # commits, or rolls back
            connection.execute(mode.begin)
            return [connection.execute(*statement).fetchall() for statement in statements]
    finally:
        if mode is Mode.DURABLE:
            connection.execute("PRAGMA synchronous = NORMAL")
