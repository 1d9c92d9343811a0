"""The Mini App's requests, through the whole web application but with no socket."""

import time
from functools import cache
from unittest.mock import AsyncMock

from httpx import ASGITransport, AsyncClient

from bot.settings import Settings
from bot.web.app import make_app
from tests.bot.telegram.bot_api import TOKEN
from tests.bot.web.support import init_data


@cache
def _client(database, workflow):
    app = make_app(Settings.model_construct(), TOKEN, database, workflow, AsyncMock(), None, None)
    return AsyncClient(transport=ASGITransport(app), base_url="http://127.0.0.1/api/")


async def get(database, workflow, path):
    client, headers = _client(database, workflow), {"Authorization": f"tma {init_data({'id': 1})}"}
    started = time.process_time()
    answer = await client.get(path, headers=headers)
    cpu = time.process_time() - started
    return {"cpu": cpu, "kind": answer.status_code, "figure": len(answer.json().get("rows", ()))}
