"""For the host and its monitoring: /healthz and /metrics."""

import asyncio
import hmac
from contextlib import suppress
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Header, HTTPException, Response
from pydantic import SecretStr

from bot.metrics import MEDIA_TYPE, Metrics
from bot.telegram.inbox import queue_lengths
from lib.store.fence import UNFENCED
from lib.store.sql import Database, StoreError

_PATIENCE_SECONDS = 3


def health_router(database: Database) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.api_route("/healthz", methods=["GET", "HEAD"])
    async def health() -> dict[str, str]:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await database.batch([UNFENCED])  # takes the write lock, and writes nothing
        except TimeoutError:
            raise StoreError("it took too long to answer") from None
        return {"status": "ok"}

    return router


def metrics_router(database: Database, metrics: Metrics, token: SecretStr) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    wanted = f"Bearer {token.get_secret_value()}".encode()

    @router.get("/metrics")
    async def scrape(authorization: Annotated[str, Header()] = "") -> Response:
        if not hmac.compare_digest(authorization.encode(), wanted):
            raise HTTPException(
                HTTPStatus.UNAUTHORIZED,
                "Send OUTLAY_METRICS_TOKEN as a bearer token.",
                headers={"WWW-Authenticate": "Bearer"},
            )
        queued: dict[str, int] = {}
        with suppress(StoreError, TimeoutError):  # the other metrics must survive an outage
            async with asyncio.timeout(_PATIENCE_SECONDS):
                queued = await queue_lengths(database)
        return Response(metrics.render(queued), media_type=MEDIA_TYPE)

    return router
