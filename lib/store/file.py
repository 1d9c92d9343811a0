"""A client for a local libSQL file.

libsql-client's own is sqlite3 too, but opens a connection for each call, with no busy timeout;
and importing the library takes a third of the time allowed for starting.

Going to a thread and back costs more than most calls do, so a call is first tried on the event
loop. One that would hold the loop up, for a lock, an fsync or a long scan, goes to a thread.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from lib.store import safety_copies
from lib.store.client import BUSY, ClientError, Mode
from lib.store.sql import Calling, Row, Sql

T = TypeVar("T")

_SECONDS_ON_THE_LOOP = 0.01
_IDLE_LOOP_SECONDS = 0.0002  # a round of the loop in which no other task ran is quicker
_SECONDS_ALONE = 0.005
_SECONDS_AT_A_LOCK = 0.05  # then the caller tries again, so that waits don't add up in a thread
_STEPS_BETWEEN_CHECKS = 5000  # of SQLite's virtual machine
_FEW_ARGUMENTS, _FEW_BYTES = 500, 100_000
_LOG_PAGES = 4000  # between checkpoints; SQLite's 1,000 would make one turn in fifty wait
_LOG_BYTES = _LOG_PAGES * 4096  # a full log is a little longer, as each page has a header
_PRAGMAS = f"""
    PRAGMA journal_mode = WAL;
    PRAGMA journal_size_limit = {_LOG_BYTES};
    PRAGMA synchronous = NORMAL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
"""
_ON_A_THREAD = f"PRAGMA wal_autocheckpoint = {_LOG_PAGES};"
_ON_THE_LOOP = "PRAGMA wal_autocheckpoint = 0; PRAGMA busy_timeout = 0; PRAGMA cache_size = -8000;"


class _Worker:
    """A thread with a connection of its own, which it opens on first use."""

    def __init__(self, path: Path, name: str) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, name)
        self.connection: sqlite3.Connection | None = None
        self._latest: asyncio.Future[Any] | None = None

    @property
    def is_busy(self) -> bool:
        return self._latest is not None and not self._latest.done()

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        call = asyncio.wrap_future(self._thread.submit(lambda: work(self._connected())))
        self._latest = call
        return await call

    async def finish(self) -> None:
        """Wait for the calls that it has now, however they end."""
        if self._latest:
            await asyncio.wait([self._latest])

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._disconnect))
        self._thread.shutdown()

    def _connected(self) -> sqlite3.Connection:
        if self.connection is None:
            self.connection = _connect(self._path, _ON_A_THREAD)
        return self.connection

    def _disconnect(self) -> None:
        if self.connection is not None:
            self.connection.close()


class FileClient:
    """Slow reads and slow writes have a thread each, so that neither waits for the other."""

    is_remote = False

    def __init__(self, path: Path) -> None:
        self._path = path
        self._log = Path(f"{path.resolve()}-wal")
        self._reader = _Worker(path, "database-reader")
        self._writer = _Worker(path, "database-writer")
        self._on_the_loop: sqlite3.Connection | None = None
        self._alone_until = 0.0
        self._closed = False

    async def execute(self, statement: Sql) -> list[Row]:
        if statement.text.startswith(("SELECT", "INSERT", "UPDATE", "DELETE")):
            mode = Mode.READ if statement.text.startswith("SELECT") else Mode.WRITE
            return (await self.batch([statement], mode))[0]
        with _as_client_errors():  # any other may be one that no transaction can hold
            return await self._writer.run(lambda connection: _run(connection, [statement])[0])

    async def batch(self, statements: Sequence[Sql], mode: Mode) -> list[list[Row]]:
        if time.monotonic() >= self._alone_until:
            await self._let_others_in()
        if mode is Mode.WRITE and self._writer.is_busy:
            await self._writer.finish()  # joining its line would make the next write join too
        if self._closed:
            raise ClientError("the database is closed", "SQLITE_MISUSE")
        with _as_client_errors():
            if self._may_be_quick(statements, mode):
                self._on_the_loop = self._on_the_loop or _connect(self._path, _ON_THE_LOOP)
                if (results := _run_if_quick(self._on_the_loop, statements, mode)) is not None:
                    return results
            worker = self._reader if mode is Mode.READ else self._writer
            return await worker.run(
                lambda connection: _run_to_the_end(connection, statements, mode)
            )

    async def scrub(self) -> None:
        # secure_delete has zeroed the rows' pages, but the log still holds older copies of them.
        # It can't be emptied during a read, so this queues behind our own.
        emptying = [Sql("PRAGMA wal_checkpoint(TRUNCATE)")]
        with _as_client_errors():
            [[(busy, *_)]] = await self._reader.run(lambda connection: _run(connection, emptying))
        if busy:
            raise ClientError("another process is reading the database", BUSY)

    async def erase_from_copies(self, ledger_id: int) -> None:
        await asyncio.to_thread(safety_copies.erase, self._path, ledger_id)

    async def close(self) -> None:
        if not self._closed:
            self._closed = True
            if self._on_the_loop:
                self._on_the_loop.close()  # first, since the last to close does a checkpoint
            await self._reader.close()
            await self._writer.close()

    @property
    def closed(self) -> bool:
        return self._closed

    async def _let_others_in(self) -> None:
        """Or quick calls would keep the loop to themselves. If none came, don't ask for a while."""
        asked_at = time.monotonic()
        await asyncio.sleep(0)
        if (now := time.monotonic()) - asked_at < _IDLE_LOOP_SECONDS:
            self._alone_until = now + _SECONDS_ALONE

    def _may_be_quick(self, statements: Sequence[Sql], mode: Mode) -> bool:
        if not self._writer.connection:
            return False  # the first to connect may have to create the file, or recover it
        if mode is Mode.READ:
            return True
        if mode is Mode.DURABLE or self._writer.is_busy or not _is_small(statements):
            return False
        # Starting the log takes an fsync. So do the checkpoint and the restart of a full one,
        # which then shrinks to the limit.
        with suppress(FileNotFoundError):
            return 0 < self._log.stat().st_size <= _LOG_BYTES
        return False


@contextmanager
def _as_client_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise ClientError(str(error), _code(error)) from None
    except OSError as error:
        raise ClientError(f"{error.strerror}: {error.filename}", "SQLITE_CANTOPEN") from None


def _code(error: sqlite3.Error) -> str:
    return getattr(error, "sqlite_errorname", "SQLITE_MISUSE")


def _connect(path: Path, own_pragmas: str) -> sqlite3.Connection:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)  # SQLite gives its side files the same mode.
    connection = sqlite3.connect(
        path, timeout=_SECONDS_AT_A_LOCK, isolation_level=None, cached_statements=512
    )
    try:
        connection.executescript(own_pragmas + _PRAGMAS)
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _is_small(statements: Sequence[Sql]) -> bool:
    """Nothing can interrupt the binding of arguments, or the writing of one long value."""
    if sum(len(each.args) for each in statements) > _FEW_ARGUMENTS:
        return False
    texts = [arg for each in statements for arg in each.args if isinstance(arg, (str, bytes))]
    return sum(map(len, texts)) <= _FEW_BYTES


def _run(connection: sqlite3.Connection, statements: Sequence[Sql]) -> list[list[Row]]:
    results = []
    for statement in statements:
        if isinstance(statement, Calling):
            connection.create_function("converted", 1, statement.function)
        results.append(connection.execute(*statement).fetchall())
    return results


def _run_if_quick(
    connection: sqlite3.Connection, statements: Sequence[Sql], mode: Mode
) -> list[list[Row]] | None:
    """None, with nothing written, if the database is locked or the time runs out."""
    deadline = time.monotonic() + _SECONDS_ON_THE_LOOP
    try:
        with connection:  # commits, or rolls back
            connection.execute(mode.begin)
            connection.set_progress_handler(
                lambda: time.monotonic() > deadline, _STEPS_BETWEEN_CHECKS
            )
            try:
                return _run(connection, statements)
            finally:
                # A commit that was interrupted might have gone through, and would be run twice.
                connection.set_progress_handler(None, 0)
    except sqlite3.OperationalError as error:
        if _code(error).startswith((BUSY, "SQLITE_INTERRUPT")):
            return None
        raise


def _run_to_the_end(
    connection: sqlite3.Connection, statements: Sequence[Sql], mode: Mode
) -> list[list[Row]]:
    if mode is Mode.DURABLE:
        connection.execute("PRAGMA synchronous = FULL")
    try:
        with connection:
            connection.execute(mode.begin)
            return _run(connection, statements)
    finally:
        if mode is Mode.DURABLE:
            connection.execute("PRAGMA synchronous = NORMAL")
