"""A libSQL client for a server, such as sqld or Turso, over HTTP.

The library's own speaks WebSocket or /v1, which not every server does, and begins its batches
deferred. This one sends the library's encoding to /v2/pipeline, which they all take. That
encoding has no public name, so the library's version is pinned.
"""

from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

import aiohttp
from libsql_client import LibsqlError, ResultSet
from libsql_client.hrana.convert import (
    _batch_results_from_proto,
    _batch_to_proto,
    _result_set_from_proto,
    _stmt_to_proto,
)

from lib.store.client import AWAY, ClientError, Mode
from lib.store.sql import Row, Sql

_TIMEOUT = aiohttp.ClientTimeout(total=30, connect=10)
_AWAY_STATUSES = frozenset(
    {
        HTTPStatus.REQUEST_TIMEOUT,
        HTTPStatus.TOO_MANY_REQUESTS,
        HTTPStatus.BAD_GATEWAY,
        HTTPStatus.SERVICE_UNAVAILABLE,
        HTTPStatus.GATEWAY_TIMEOUT,
    }
)
_TOO_LARGE = "RESPONSE_TOO_LARGE"  # sqld sends 10 MB at most
_ROWS_A_PAGE = 8192
_NOT_LIBSQL = "the answer is not that of a libSQL server"


class ServerClient:
    is_remote = True

    def __init__(self, root: str, auth_token: str | None) -> None:
        self._url = f"{root.rstrip('/')}/v2/pipeline"
        headers = {"Authorization": f"Bearer {auth_token}"} if auth_token else {}
        self._session = aiohttp.ClientSession(headers=headers, timeout=_TIMEOUT)
        # sqld keeps a stream open for each call unless told to close it, and shows that by handing
        # out a baton. tursodb keeps none, and refuses the request to close.
        self._keeps_streams = False

    async def execute(self, statement: Sql) -> list[Row]:
        try:
            return await self._execute(statement)
        except ClientError as error:
            if error.code != _TOO_LARGE or not statement.text.startswith("SELECT"):
                raise
        return await self._in_pages(statement)

    async def batch(self, statements: Sequence[Sql], mode: Mode) -> list[list[Row]]:
        try:
            return await self._batch(statements, mode)
        except ClientError as error:
            if error.code != _TOO_LARGE or mode is not Mode.READ:
                raise
        # These are not of one snapshot. A turn is safe all the same: it reads its ledger's version
        # first, and runs again if that has changed by its commit.
        return [await self.execute(statement) for statement in statements]

    async def scrub(self) -> None:
        """A server's files are its operator's to look after."""

    async def erase_from_copies(self, ledger_id: int) -> None:
        """Outlay takes no copies of a server's database."""

    async def close(self) -> None:
        await self._session.close()

    @property
    def closed(self) -> bool:
        return self._session.closed

    async def _execute(self, statement: Sql) -> list[Row]:
        encoded = _stmt_to_proto(statement.text, tuple(statement.args))
        return _rows(_result_set_from_proto(await self._send({"type": "execute", "stmt": encoded})))

    async def _batch(self, statements: Sequence[Sql], mode: Mode) -> list[list[Row]]:
        batch = _batch_to_proto([(each.text, tuple(each.args)) for each in statements])
        batch["steps"][0]["stmt"]["sql"] = mode.begin
        result = await self._send({"type": "batch", "batch": batch})
        try:
            return [_rows(each) for each in _batch_results_from_proto(result, len(statements))]
        except LibsqlError as error:
            raise ClientError(error.explanation, error.code) from None

    async def _in_pages(self, query: Sql) -> list[Row]:
        """Pages are halved until they fit, so only a single row can be too large."""
        rows: list[Row] = []
        size = _ROWS_A_PAGE
        while True:
            text = f"SELECT * FROM ({query.text}) LIMIT {size} OFFSET {len(rows)}"
            try:
                page = await self._execute(Sql(text, query.args))
            except ClientError as error:
                if error.code != _TOO_LARGE or size == 1:
                    raise
                size //= 2
            else:
                rows += page
                if len(page) < size:
                    return rows

    async def _send(self, request: dict[str, Any]) -> Any:
        requests = [request, {"type": "close"}] if self._keeps_streams else [request]
        answer = await self._post({"requests": requests})
        try:
            outcome = answer["results"][0]
            self._keeps_streams |= answer.get("baton") is not None
            if outcome["type"] == "error":
                error = outcome["error"]
                raise ClientError(error["message"], error.get("code") or "UNKNOWN")
            return outcome["response"]["result"]
        except (LookupError, TypeError):
            raise _failure(_NOT_LIBSQL) from None

    async def _post(self, body: dict[str, Any]) -> Any:
        try:
            async with self._session.post(self._url, json=body, allow_redirects=False) as response:
                if response.status in {HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN}:
                    raise ClientError("the server wants a valid LIBSQL_AUTH_TOKEN", AWAY)
                if response.status != HTTPStatus.OK:
                    fact = f"the server answered with HTTP status {response.status}"
                    raise (
                        ClientError(fact, AWAY)
                        if response.status in _AWAY_STATUSES
                        else _failure(fact)
                    )
                return await response.json(content_type=None)
        except TimeoutError:
            raise ClientError("the server took too long to answer", AWAY) from None
        except aiohttp.ClientError as error:
            raise ClientError(f"no answer from the server ({type(error).__name__})", AWAY) from None
        except ValueError:
            raise _failure(_NOT_LIBSQL) from None


def _rows(result: ResultSet) -> list[Row]:
    return [row.astuple() for row in result.rows]


def _failure(explanation: str) -> ClientError:
    return ClientError(explanation, "SERVER_ERROR")
