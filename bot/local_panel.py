"""The Mini App for a conversation in the terminal: on loopback, with no Telegram."""

import asyncio
import secrets
import socket
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager

from bot.media import readers_for
from bot.settings import Settings
from bot.web.address import PAGE_PATH
from bot.web.app import make_app
from bot.web.server import serve_http
from lib.store.connect import open_database
from workflows.turn import Workflow


class _NoTelegram:
    async def may_use_bot(self, user_id: int) -> bool:  # noqa: ARG002
        return False

    async def is_in_group(self, user_id: int, chat_id: int) -> bool:  # noqa: ARG002
        return False


@contextmanager
def serving_panel(settings: Settings) -> Iterator[str]:
    """Yields the page's address. It has a thread of its own, as the terminal's waits for input."""
    ready: Future[None] = Future()
    ended: Future[None] = Future()
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as thread:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}{PAGE_PATH}"
        serving = thread.submit(asyncio.run, _serve(settings, listener, ready, ended))
        try:
            done, _ = wait([ready, serving], return_when="FIRST_COMPLETED")
            done.pop().result()
            yield url
        finally:
            ended.set_result(None)


async def _serve(
    settings: Settings, listener: socket.socket, ready: Future[None], ended: Future[None]
) -> None:
    stop = asyncio.Event()
    asyncio.wrap_future(ended).add_done_callback(lambda _: stop.set())
    database = await open_database(*settings.database)
    try:
        workflow = Workflow(database, settings.model, readers=readers_for(settings))
        # With a bot token that nobody knows, only a link from /panel signs in.
        app = make_app(settings, secrets.token_hex(), database, workflow, _NoTelegram(), None, None)
        ready.set_result(None)
        await serve_http(app, listener, stop)
    finally:
        await database.close()
