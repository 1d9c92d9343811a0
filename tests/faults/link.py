"""A proxy on loopback between a replica and the libSQL server, which a test can break."""

from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web
from aiohttp.test_utils import RawTestServer


class Link:
    def __init__(self, session, server_url):
        self._session = session
        self._root = server_url.replace("libsql://", "https://").rstrip("/")
        self._cut_after_losing = False
        self.url = None
        self.cut = False
        self.to_lose = None

    def lose_answer_to(self, sql, *, then_cut=False):
        """The server runs the next call that holds this SQL, and the caller never hears back."""
        self.to_lose, self._cut_after_losing = sql, then_cut

    async def relay(self, request):
        body = await request.read()
        if self.cut:
            return _hang_up(request)
        headers = {
            name: request.headers[name]
            for name in ("Authorization", "Content-Type")
            if name in request.headers
        }
        async with self._session.post(self._root + request.path, data=body, headers=headers) as got:
            answer = web.Response(status=got.status, body=await got.read())
        if self.to_lose and self.to_lose.encode() in body:
            self.to_lose, self.cut = None, self._cut_after_losing
            return _hang_up(request)
        return answer


def _hang_up(request):
    if request.transport:
        request.transport.abort()
    return web.Response()


@asynccontextmanager
async def linked_to(server_url):
    async with aiohttp.ClientSession() as session:
        link = Link(session, server_url)
        async with RawTestServer(link.relay) as server:
            link.url = f"http://127.0.0.1:{server.port}"
            yield link
