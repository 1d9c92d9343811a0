"""What holds of all routes, found through the OpenAPI document so that none is missed."""

import asyncio
import re
import sys

import pytest

from tests.bot.telegram.harness import everything_stored, settled
from tests.bot.web.support import fetch
from tests.bot.web.test_money_routes import MONEY_ROUTES

ROUTES = {
    "/api/context/{chat_id}": "delete get",
    "/api/context/{chat_id}/item": "delete",
    "/api/memories": "get post",
    "/api/memories/extract": "post",
    "/api/memories/{id}": "delete put",
    "/api/memories/{id}/toggle": "post",
    "/api/memories/{id}/pin": "post",
    "/api/assets": "get post",
    "/api/assets/{id}": "delete get put",
    "/api/assets/{id}/context": "post",
    "/api/assets/{id}/send": "post",
    "/api/conversations": "get",
    "/api/conversations/{id}/highlights": "get post",
    "/api/highlights/relevant": "get",
    "/api/highlights/{id}": "delete",
}
EVERY_ROUTE = ROUTES | MONEY_ROUTES
BODIES = {
    ("post", "/api/memories"): {"json": {"text": "new"}},
    ("put", "/api/memories/{id}"): {"json": {"text": "edited"}},
    ("post", "/api/assets"): {"data": {"url": "https://shop.example/new"}},
    ("put", "/api/assets/{id}"): {"json": {"name": "new"}},
    ("post", "/api/conversations/{id}/highlights"): {"json": {"text": "new"}},
}


def calls(ids):
    """Each operation as a request that the owner of `ids` could make. Removals come last."""
    operations = [(method, path) for path, methods in ROUTES.items() for method in methods.split()]
    for method, template in sorted(operations, key=lambda op: (op[0] == "delete", -len(op[1]))):
        path = re.sub(r"{\w+}", str(ids[template.split("/")[2]]), template).removeprefix("/api")
        yield (
            method,
            f"{path}?item_type=subject&others=true",
            template,
            BODIES.get((method, template), {}),
        )


async def test_these_are_all_the_routes(site):
    paths = (await fetch("GET", f"{site}/openapi.json")).json["paths"]
    assert {path: " ".join(sorted(methods)) for path, methods in paths.items()} == EVERY_ROUTE


async def test_each_works_for_its_owner_and_only_one_sends_to_the_chat(api, database, ann):
    for method, path, _, body in calls(await ann.one_of_everything()):
        assert (await ann.call(method, path, **body)).status < 300, (method, path)
    await settled(api, database)
    assert [bool(sent.file) for sent in ann.received] == [False, True]


async def test_each_wants_credentials_before_it_reads_anything(site, ann):
    for method, path, _, _ in calls(await ann.one_of_everything()):
        headers = {"Content-Type": "application/json"}
        answer = await fetch(method, f"{site}/api{path}", data=b"{", headers=headers)
        assert (answer.status, answer.headers["WWW-Authenticate"]) == (401, "Bearer, tma"), path


@pytest.mark.parametrize("by_link", [False, True])
async def test_none_reaches_another_chat(api, database, ann, bob, by_link):
    ids = await ann.one_of_everything()
    if by_link:
        await bob.sign_in_by_link()
    await settled(api, database)
    before = await everything_stored(database)
    for method, path, template, body in calls(ids):
        assert (await bob.call(method, f"{path}&chat={ann.id}", **body)).status == 403, path
        if "{" in template or method == "get":
            answer = await bob.call(method, path, **body)
            expected = 403 if "{chat_id}" in template else 404 if "{id}" in template else 200
            assert (answer.status, b"secret" in answer.content) == (expected, False), path
    assert await everything_stored(database) == before


async def test_reading_after_erase_finds_nothing_and_stores_nothing(api, database, ann):
    ids = await ann.one_of_everything()
    await ann.tap(await ann.ask("/erase"), "Yes")
    for method, path, _, _ in calls(ids):
        if method == "get":
            assert not re.search(b"secret|dining", (await ann.call(method, path)).content)
    assert (await everything_stored(database))["ledgers"] == []


async def test_schemathesis_finds_no_server_error(tmp_path, site, ann):
    ids = await ann.one_of_everything()
    # With the caller's own ids, or it would get no further than 403 and 404.
    config = [f'[parameters]\n"query.chat" = {ann.id}\n"path.chat_id" = {ann.id}']
    config += [
        f'[[operations]]\ninclude-path-regex = "^/api/{kind}/.id."\nexclude-method = "DELETE"\n'
        f'parameters = {{ "path.id" = {ids[kind]} }}'
        for kind in ("memories", "assets", "conversations")
    ]
    (tmp_path / "schemathesis.toml").write_text("\n".join(config))
    checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "schemathesis.cli", "run", f"{site}/openapi.json"),
        *("--header", f"Authorization: {ann.authorization}", "--checks", checks),
        *("--phases", "fuzzing", "--max-examples", "4", "--seed", "1"),
        cwd=tmp_path,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    output = (await process.communicate())[0].decode()
    assert process.returncode == 0, output
    assert f"Tested: {sum(len(methods.split()) for methods in EVERY_ROUTE.values())}" in output
