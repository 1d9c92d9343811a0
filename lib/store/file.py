"""A client for a local libSQL file. Every call runs on a thread, never on the event loop.

libsql-client's own is sqlite3 too, but runs on the event loop and opens a connection for each
call, with no busy timeout.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from lib.store import safety_copies
from lib.store.client import BUSY, ClientError, Mode
from lib.store.sql import Row, Sql, SqlWithFunction

T = TypeVar("T")

_READERS = 8
_SECONDS_AT_A_LOCK = 0.05  # then the caller tries again, so that waits don't add up in a thread
_LOG_PAGES = 4000  # between checkpoints; SQLite's 1,000 would make one turn in fifty wait
_PRAGMAS = f"""
    PRAGMA journal_mode = WAL;
    PRAGMA wal_autocheckpoint = {_LOG_PAGES};
    PRAGMA journal_size_limit = {_LOG_PAGES * 4096};
    PRAGMA cache_size = -8000;
    PRAGMA synchronous = NORMAL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
"""


class _Pool:
    """Threads that each borrow a connection for a call. Connections are opened as needed."""

    def __init__(self, path: Path, threads: int, name: str) -> None:
        self._path = path
        self._threads = ThreadPoolExecutor(threads, name)
        self._idle: list[sqlite3.Connection] = []
        self._calls: set[asyncio.Future[Any]] = set()

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        call = asyncio.wrap_future(self._threads.submit(self._with_a_connection, work))
        self._calls.add(call)
        call.add_done_callback(self._calls.discard)
        with _as_client_errors():
            return await call

    async def finish(self) -> None:
        """Wait for the calls that it has now, however they end."""
        if self._calls:
            await asyncio.wait(self._calls)

    def close(self) -> None:
        self._threads.shutdown()
        for connection in self._idle:
            connection.close()

    def _with_a_connection(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            connection = self._idle.pop()
        except IndexError:
            connection = _connect(self._path)
        try:
            return work(connection)
        finally:
            self._idle.append(connection)


class FileClient:
    """Writes take turns. Reads run side by side, so a slow one holds up nothing else."""

    is_remote = False

    def __init__(self, path: Path) -> None:
        self._path = path
        self._readers = _Pool(path, _READERS, "database-reader")
        self._writer = _Pool(path, 1, "database-writer")
        self.closed = False

    async def execute(self, statement: Sql) -> list[Row]:
        pool = self._readers if statement.text.startswith("SELECT") else self._writer
        return await pool.run(lambda connection: _run(connection, statement))

    async def batch(self, statements: Sequence[Sql], mode: Mode) -> list[list[Row]]:
        pool = self._readers if mode is Mode.READ else self._writer
        return await pool.run(lambda connection: _transact(connection, statements, mode))

    async def scrub(self) -> None:
        # secure_delete has zeroed the rows' pages, but the log still holds older copies of them,
        # and it can't be emptied during a read.
        await self._readers.finish()
        [(busy, *_)] = await self.execute(Sql("PRAGMA wal_checkpoint(TRUNCATE)"))
        if busy:
            raise ClientError("the database is being read", BUSY)

    async def erase_from_copies(self, ledger_id: int) -> None:
        await asyncio.to_thread(safety_copies.erase, self._path, ledger_id)

    async def close(self) -> None:
        if not self.closed:
            self.closed = True
            await asyncio.to_thread(self._close_pools)

    def _close_pools(self) -> None:
        self._readers.close()
        self._writer.close()


@contextmanager
def _as_client_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise ClientError(str(error), getattr(error, "sqlite_errorname", "SQLITE_MISUSE")) from None
    except OSError as error:
        raise ClientError(f"{error.strerror}: {error.filename}", "SQLITE_CANTOPEN") from None


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)  # SQLite gives its side files the same mode.
    connection = sqlite3.connect(
        path, timeout=_SECONDS_AT_A_LOCK, isolation_level=None, check_same_thread=False
    )
    try:
        connection.executescript(_PRAGMAS)
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _run(connection: sqlite3.Connection, statement: Sql) -> list[Row]:
    if isinstance(statement, SqlWithFunction):
        connection.create_function("converted", 1, statement.function)
    return connection.execute(*statement).fetchall()


def _transact(
    connection: sqlite3.Connection, statements: Sequence[Sql], mode: Mode
) -> list[list[Row]]:
    if mode is Mode.DURABLE:
        connection.execute("PRAGMA synchronous = FULL")
    try:
        with connection:  # commits, or rolls back
            connection.execute(mode.begin)
            return [_run(connection, statement) for statement in statements]
    finally:
        if mode is Mode.DURABLE:
            connection.execute("PRAGMA synchronous = NORMAL")
