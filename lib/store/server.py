"""A libSQL client for a server, such as sqld or Turso, over HTTP.

The library's own speaks WebSocket or /v1, which not every server does, and begins its batches
deferred. This one sends the library's encoding to /v2/pipeline, which they all take.
"""

from collections.abc import Sequence
from typing import Any

import aiohttp
from libsql_client import InArgs, InStatement, LibsqlError, ResultSet
from libsql_client.hrana.convert import (
    _batch_results_from_proto,
    _batch_to_proto,
    _error_from_proto,
    _result_set_from_proto,
    _stmt_to_proto,
)

from lib.store.client import BatchClient, Mode

_TIMEOUT = aiohttp.ClientTimeout(total=30, connect=10)


class ServerClient(BatchClient):
    def __init__(self, root: str, auth_token: str | None) -> None:
        self._url = f"{root.rstrip('/')}/v2/pipeline"
        headers = {"Authorization": f"Bearer {auth_token}"} if auth_token else {}
        self._session = aiohttp.ClientSession(headers=headers, timeout=_TIMEOUT)

    async def execute(self, stmt: InStatement, args: InArgs = None) -> ResultSet:
        result = await self._send({"type": "execute", "stmt": _stmt_to_proto(stmt, args)})
        return _result_set_from_proto(result)

    async def batch(self, stmts: Sequence[InStatement], mode: Mode = Mode.WRITE) -> list[ResultSet]:
        batch = _batch_to_proto(list(stmts))
        batch["steps"][0]["stmt"]["sql"] = mode.begin
        result = await self._send({"type": "batch", "batch": batch})
        return _batch_results_from_proto(result, len(stmts))

    async def scrub(self) -> None:
        """A server's files are its operator's to look after."""

    async def close(self) -> None:
        await self._session.close()

    @property
    def closed(self) -> bool:
        return self._session.closed

    async def _send(self, request: dict[str, Any]) -> Any:
        body = {"requests": [request, {"type": "close"}]}
        async with self._session.post(self._url, json=body) as response:
            outcome = (await response.json())["results"][0]
        if outcome["type"] == "error":
            raise _error_from_proto(outcome["error"])
        return outcome["response"]["result"]
