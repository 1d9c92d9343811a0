"""A proxy on loopback between a replica and the libSQL server, which a test can break.

It also has sqld's cap on responses, which the server that the tests run on lacks.
"""

from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web
from aiohttp.test_utils import RawTestServer

MAX_RESPONSE_BYTES = 10_000_000
_TOO_LARGE = {"message": "Response is too large", "code": "RESPONSE_TOO_LARGE"}


class Link:
    def __init__(self, session, server_url):
        self._session = session
        self._root = server_url.replace("libsql://", "https://").rstrip("/")
        self._cut_after_losing = False
        self.url = None
        self.cut = False
        self.to_lose = None
        self.refusals = []  # of SQL: the next call that holds each gets a 429

    def lose_answer_to(self, sql, *, then_cut=False):
        """The server runs the next call that holds this SQL, and the caller never hears back."""
        self.to_lose, self._cut_after_losing = sql, then_cut

    async def relay(self, request):
        body = await request.content.read()
        if self.cut:
            return _hang_up(request)
        if self.refusals and self.refusals[0].encode() in body:
            self.refusals.pop(0)
            return web.Response(status=429)
        headers = {
            name: request.headers[name]
            for name in ("Authorization", "Content-Type")
            if name in request.headers
        }
        async with self._session.post(self._root + request.path, data=body, headers=headers) as got:
            answer = web.Response(status=got.status, body=await got.read())
        if len(answer.body) > MAX_RESPONSE_BYTES:
            answer = web.json_response({"results": [{"type": "error", "error": _TOO_LARGE}]})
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
