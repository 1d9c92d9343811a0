"""The routes for Telegram and for the host: the webhook, /healthz and /metrics."""

import asyncio
import socket
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest
from prometheus_client.parser import text_string_to_metric_families
from pydantic import SecretStr

from bot.metrics import Metrics
from bot.service import serve_until
from bot.telegram.connecting import StartupError
from tests.bot.telegram.bot_api import TOKEN
from tests.bot.telegram.harness import FlakyDatabase, count, eventually, settings_for
from tests.bot.web.support import fetch
from workflows.turn import Workflow

SITE = "https://outlay.example.com"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


@asynccontextmanager
async def hooked(api, database, **settings):
    """Yields the address that stands behind SITE."""
    settings = settings_for(api).model_copy(update={"outlay_public_url": SITE} | settings)
    stop, metrics = asyncio.Event(), Metrics()
    workflow = Workflow(database, observe=metrics.observe)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        options = {"listener": listener, "webhook": True, "metrics": metrics, "flood_limits": False}
        bot = asyncio.create_task(serve_until(stop, settings, database, workflow, **options))
        try:
            await eventually(lambda: bot.done() or api.commands)
            yield url
        finally:
            stop.set()
            await bot


async def post(api, url, secret=None, **body):
    headers = {SECRET_HEADER: api.webhook["secret_token"] if secret is None else secret}
    return (await fetch("POST", f"{url}/telegram", headers=headers, **body)).status


async def test_it_registers_and_answers_without_polling(api, database, ann):
    async with hooked(api, database) as url:
        assert await post(api, url, json=ann.send("lunch 12.50")) == 200
        assert "Logged $12.50" in (await ann.reply()).text
        assert (await fetch("GET", f"{url}/panel")).status == 200
    assert api.webhook["url"] == f"{SITE}/telegram"
    assert "callback_query" in api.webhook["allowed_updates"]
    assert TOKEN.partition(":")[2] not in repr(api.webhook)
    assert api.calls_to("getUpdates") == []


async def test_what_is_refused_is_not_stored(api, database, ann):
    update = ann.send("lunch 12.50")
    async with hooked(api, database) as url:
        assert (await fetch("POST", f"{url}/telegram", json=update)).status == 403
        for secret in ("", "wrong", "é", api.webhook["secret_token"][:-1]):
            assert await post(api, url, secret, json=update) == 403
        assert await post(api, url, data=b"{") == 400
        assert await post(api, url, json=update | {"padding": "x" * 2**20}) == 413
        for unreadable in (
            "[]",
            "null",
            '{"update_id": 1}',
            '{"message": 5}',
        ):  # else it would block
            assert await post(api, url, data=unreadable) == 200
    assert await count(database, "seen_updates") == 0


async def test_while_the_database_is_away_there_is_no_200(api, database, ann):
    flaky, update = FlakyDatabase(database), ann.send("lunch 12.50")
    async with hooked(api, flaky) as url:
        assert (await fetch("GET", f"{url}/healthz")).json == {"status": "ok"}
        flaky.down = True
        assert await post(api, url, json=update) == 503
        assert (await fetch("GET", f"{url}/healthz")).status == 503
        flaky.down = False
        assert await post(api, url, json=update) == 200
        assert await count(database, "seen_updates") == 1


async def test_a_locked_file_is_unhealthy(api, database, tmp_path, monkeypatch):
    monkeypatch.setattr("lib.store.database.BUSY_SECONDS", 0)
    async with hooked(api, database) as url:
        assert (await fetch("GET", f"{url}/healthz")).status == 200
        with closing(sqlite3.connect(tmp_path / "outlay.db")) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            assert (await fetch("GET", f"{url}/healthz")).status == 503


async def test_a_webhook_needs_an_address_that_telegram_takes(api, database):
    with pytest.raises(StartupError, match="needs PORT, and OUTLAY_PUBLIC_URL"):
        async with hooked(api, database, outlay_public_url=None):
            pass
    api.fail("setWebhook", 400, "Bad Request: bad webhook: Failed to resolve host")
    with pytest.raises(StartupError, match=r"(?i)failed to resolve host"):
        async with hooked(api, database):
            pass


async def test_there_are_no_metrics_by_default(api, database):
    async with hooked(api, database) as url:
        assert (await fetch("GET", f"{url}/metrics")).status == 404


async def test_metrics_count_turns_for_whoever_has_the_token(api, database, ann):
    async with hooked(api, database, outlay_metrics_token=SecretStr("hunter2")) as url:
        for text in (
            "lunch 12.50 at Chipotle",
            "how much on dining?",
            "and last month?",
            "and March?",
        ):
            await post(api, url, json=ann.send(text))
            await ann.reply()
        await post(api, url, json=ann.send("I bought a lamp"))
        await ann.reply()
        refused = await fetch("GET", f"{url}/metrics", headers={"Authorization": "Bearer no"})
        page = await fetch("GET", f"{url}/metrics", headers={"Authorization": "Bearer hunter2"})
    assert refused.status == 401
    samples = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(page.content.decode())
        for sample in family.samples
    }
    turns = {key[1]: n for key, n in samples.items() if key[0] == "outlay_turns_total" and n}
    assert turns == {"logged": 1, "answer": 3, "clarify": 1}
    assert samples["outlay_follow_ups_total",] == 2
    assert samples["outlay_step_seconds_count", "intent_parsing"] == 5
    assert samples["outlay_model_calls_total",] == samples["outlay_queued", "inbox"] == 0
    assert b"Chipotle" not in page.content
