"""`Idempotency-Key`: a write that is sent again is answered again, and not made again.

The key is claimed in the turn's own batch. The response is added to it once there is one.
"""

import asyncio
import hashlib
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from http import HTTPStatus

from fastapi import HTTPException, Request, Response
from pydantic import BaseModel

from lib.store import cache
from lib.store.sql import Database, Sql

KEY_HEADER = "Idempotency-Key"
_LARGEST_KEPT = 1024 * 1024
_LOOKS, _SECONDS_BETWEEN_LOOKS = 20, 0.1  # for the response of a twin that is still under way


class _Kept(BaseModel):
    request: str  # a digest, so that a key is not taken for another request's
    status: int | None = None
    body: str = ""


@dataclass(frozen=True, slots=True)
class Repeatable:
    key: str
    digest: str

    @classmethod
    async def of(cls, request: Request, user_id: int) -> "Repeatable | None":
        if request.method == "GET" or not (key := request.headers.get(KEY_HEADER)):
            return None
        # A form's boundary differs each time that it is sent.
        is_form = request.headers.get("Content-Type", "").startswith("multipart/")
        sent = key, request.method, request.url.path, request.url.query
        return cls(
            f"request:{user_id}:{_digest(key)}", _digest(*sent, is_form or await request.body())
        )

    def claim(self, chat_id: int) -> Sql:
        """Fails its batch if the key is taken."""
        kept = _Kept(request=self.digest).model_dump_json()
        return cache.claim(self.key, kept, chat_id=chat_id, wall_time=time.time())

    def release(self) -> Sql:
        return cache.release(self.key)

    async def once(self, database: Database, handle: Callable[[], Awaitable[Response]]) -> Response:
        if earlier := await self._earlier(database):
            return earlier
        try:
            response = await handle()
        except Exception:
            if earlier := await self._earlier(database):  # a twin came first
                return earlier
            raise
        if len(body := bytes(response.body)) <= _LARGEST_KEPT:
            kept = _Kept(request=self.digest, status=response.status_code, body=body.decode())
            await database.execute(cache.rewrite(self.key, kept.model_dump_json()))
        return response

    async def _earlier(self, database: Database) -> Response | None:
        for _ in range(_LOOKS):
            if not (found := await database.execute(cache.claimed(self.key))):
                return None
            kept = _Kept.model_validate_json(found[0][0])
            if kept.request != self.digest:
                used = f"That {KEY_HEADER} was used for another request."
                raise HTTPException(HTTPStatus.UNPROCESSABLE_ENTITY, used)
            if kept.status:
                return Response(kept.body, kept.status, media_type="application/json")
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        raise HTTPException(HTTPStatus.CONFLICT, "That was done already.")


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()
