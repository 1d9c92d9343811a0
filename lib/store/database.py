"""The Database that the rest of Outlay sees, over either client."""

import asyncio
import logging
import random
import re
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from lib.store.client import AWAY, BUSY, BUSY_SECONDS, Client, ClientError, Mode
from lib.store.sql import ConflictError, Row, Sql, SqlWithCallback, StoreError, UnavailableError

T = TypeVar("T")

log = logging.getLogger(__name__)

_GUARD_CONSTRAINT = "guard_conflict"
_FENCED = "no such table: guard"
_UNAVAILABLE = (AWAY, BUSY, "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY")


class LibsqlDatabase:
    def __init__(self, client: Client) -> None:
        self._client = client
        self.is_remote = client.is_remote

    async def execute(self, statement: Sql) -> list[Row]:
        return await self._call(lambda: self._client.execute(statement), [statement])

    async def read(self, statements: Sequence[Sql]) -> list[list[Row]]:
        return await self._batch(statements, Mode.READ)

    async def batch(self, statements: Sequence[Sql], *, durable: bool = False) -> list[list[Row]]:
        results = await self._batch(statements, Mode.DURABLE if durable else Mode.WRITE)
        for statement, rows in zip(statements, results, strict=True):
            if isinstance(statement, SqlWithCallback):
                statement.receive(rows)
        return results

    async def scrub(self) -> None:
        try:
            await self._call(self._client.scrub, [])
        except StoreError as error:  # the deletion itself has committed
            log.warning("Deleted rows may remain in the database's log for now: %s", error)

    async def erase_from_copies(self, ledger_id: int) -> None:
        await self._client.erase_from_copies(ledger_id)

    async def close(self) -> None:
        await self._client.close()

    async def _batch(self, statements: Sequence[Sql], mode: Mode) -> list[list[Row]]:
        return await self._call(lambda: self._client.batch(statements, mode), statements)

    async def _call(self, call: Callable[[], Awaitable[T]], statements: Sequence[Sql]) -> T:
        """Try again only on BUSY: after any other failure the write may have gone through."""
        deadline = time.monotonic() + BUSY_SECONDS
        while not self._client.closed:
            try:
                return await call()
            except ClientError as error:
                if _GUARD_CONSTRAINT in error.explanation:
                    raise ConflictError("a requirement of the batch was not met") from None
                if _FENCED in error.explanation:
                    raise UnavailableError("a restore into it is unfinished") from None
                if not error.code.startswith(BUSY) or time.monotonic() >= deadline:
                    kind = UnavailableError if error.code.startswith(_UNAVAILABLE) else StoreError
                    raise kind(_without_values(error.explanation, statements)) from None
            except (OverflowError, ValueError) as error:
                raise StoreError(f"a value can't be stored ({type(error).__name__})") from None
            await asyncio.sleep(random.uniform(0.002, 0.05))  # so that rivals fall out of step
        raise StoreError("the database is closed")


def _without_values(explanation: str, statements: Sequence[Sql]) -> str:
    """Errors are logged, and some repeat an argument: whole, or a part of it in single quotes."""
    texts = {value for each in statements for value in each.args if isinstance(value, str)}
    repeated = sorted((text for text in texts if text and text in explanation), key=len)
    patterns = ["'.*'", *(rf"(?<!\w){re.escape(text)}(?!\w)" for text in reversed(repeated))]
    return re.sub("|".join(patterns), "…", explanation, flags=re.DOTALL)
