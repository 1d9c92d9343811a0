"""How the client meets what tursodb never does, played by a scripted server on loopback."""

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from lib.store.connect import client_for, open_database
from lib.store.database import LibsqlDatabase
from lib.store.sql import Sql, StoreError, UnavailableError
from tests.libsql_server import free_port

WRITE = Sql("DELETE FROM cache")


def done(baton=None):
    result = {"cols": [], "rows": [], "affected_row_count": 0}
    outcome = {"type": "ok", "response": {"type": "execute", "result": result}}
    return web.json_response({"baton": baton, "results": [outcome]})


def failed(code):
    outcome = {"type": "error", "error": {"message": f"failed with {code}", "code": code}}
    return web.json_response({"results": [outcome]})


class Script:
    def __init__(self):
        self.answers, self.requests, self.tokens = [], [], []

    async def answer(self, request):
        self.requests.append((await request.json())["requests"])
        self.tokens.append(request.headers.get("Authorization"))
        return self.answers.pop(0)


@pytest.fixture
async def script():
    script, app = Script(), web.Application()
    app.router.add_post("/under/v2/pipeline", script.answer)
    async with TestServer(app) as server:
        script.root = str(server.make_url("/under/"))
        script.database = LibsqlDatabase(client_for(script.root, "t0ken"))
        yield script
        await script.database.close()


async def test_a_busy_server_is_asked_again_with_the_token(script):
    script.answers = [failed("SQLITE_BUSY"), failed("SQLITE_BUSY"), done()]
    assert await script.database.execute(WRITE) == []
    assert script.tokens == ["Bearer t0ken"] * 3


async def test_a_server_that_stays_busy_is_given_up_on(script, monkeypatch):
    monkeypatch.setattr("lib.store.database.BUSY_SECONDS", 0)
    script.answers = [failed("SQLITE_BUSY")]
    with pytest.raises(StoreError, match="SQLITE_BUSY"):
        await script.database.execute(WRITE)


@pytest.mark.parametrize(("method", "begin"), [("batch", "BEGIN IMMEDIATE"), ("read", "BEGIN")])
async def test_only_a_batch_takes_the_write_lock(script, method, begin):
    script.answers = [failed("SQLITE_FULL")]
    with pytest.raises(StoreError, match="SQLITE_FULL"):
        await getattr(script.database, method)([WRITE])
    assert script.requests[0][0]["batch"]["steps"][0]["stmt"]["sql"] == begin


async def test_streams_are_closed_on_a_server_that_keeps_them(script):
    script.answers = [done(baton="b"), done(), done()]
    for _ in range(3):
        await script.database.execute(WRITE)
    assert [requests[-1]["type"] for requests in script.requests] == ["execute", "close", "close"]


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (401, "", "LIBSQL_AUTH_TOKEN"),
        (502, "", "status 502"),
        (200, "<html>", "not that of a libSQL server"),
        (200, "{}", "not that of a libSQL server"),
    ],
)
async def test_a_write_that_may_have_gone_through_is_not_repeated(script, status, body, cause):
    script.answers = [web.Response(status=status, text=body)]
    with pytest.raises(StoreError, match=cause):
        await script.database.execute(WRITE)
    assert len(script.requests) == 1


@pytest.mark.parametrize(("status", "away"), [(429, True), (504, True), (401, True), (400, False)])
async def test_a_server_that_is_too_busy_is_no_fault_of_the_statement(script, status, away):
    script.answers = [web.Response(status=status)]
    with pytest.raises(StoreError) as raised:
        await script.database.execute(WRITE)
    assert isinstance(raised.value, UnavailableError) == away


@pytest.mark.parametrize("scheme", ["libsql", "turso", "https"])
async def test_the_token_goes_only_over_tls_unless_the_url_says_http(script, scheme):
    with pytest.raises(StoreError, match="SSL"):
        await open_database(script.root.replace("http", scheme), "t0ken")
    assert script.tokens == []


async def test_a_server_that_is_away_is_named():
    url = f"http://127.0.0.1:{free_port()}"
    with pytest.raises(StoreError, match=f"{url}: no answer"):
        await open_database(url)
