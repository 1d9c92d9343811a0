"""Serves an ASGI application on the bot's own event loop."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp

from bot.web.headers import SECURITY_HEADERS

_GRACE_SECONDS = 10


async def serve_http(app: ASGIApp, listener: socket.socket, stop: asyncio.Event) -> None:
    """Serve until `stop`, then finish the requests in flight."""
    server = _Server(
        uvicorn.Config(
            app,
            headers=list(SECURITY_HEADERS.items()),
            server_header=False,
            access_log=False,  # a query string may hold the user's words
            log_config=None,
            lifespan="off",
            ws="none",
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )
    )
    stopped = asyncio.create_task(stop.wait())
    stopped.add_done_callback(lambda _: setattr(server, "should_exit", True))
    try:
        await server.serve([listener])
    finally:
        stopped.cancel()


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals are the bot's, which has more than this server to stop."""
        yield
