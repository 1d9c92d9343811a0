"""The test server must refuse what Telegram would, or the other tests prove nothing."""

import json

import aiohttp
import pytest

from tests.bot.telegram.bot_api import TOKEN


def markup(data):
    return json.dumps({"inline_keyboard": [[{"text": "Go", "callback_data": data}]]})


@pytest.mark.parametrize(
    ("method", "fields", "status"),
    [
        ("sendMessage", {"text": "<i>&lt;" + "a" * 4095 + "</i>", "parse_mode": "HTML"}, 200),
        ("sendMessage", {"text": "a", "reply_markup": markup("é" * 32)}, 200),
        ("sendMessage", {"text": "a", "reply_markup": markup("é" * 33)}, 400),
        ("sendMessage", {"text": "a < b", "parse_mode": "HTML"}, 400),
        ("sendMessage", {"text": "<i>a", "parse_mode": "HTML"}, 400),
        ("sendMessage", {"text": "<b><i>a</b></i>", "parse_mode": "HTML"}, 400),
        ("sendMessage", {"text": "😀" * 2049}, 400),
        ("sendMessage", {"text": " "}, 400),
        ("sendMessage", {"text": "a", "parsemode": "HTML"}, 400),
        ("sendDocument", {"document": "id", "caption": "a" * 1025}, 400),
        ("sendText", {"text": "a"}, 404),
    ],
)
async def test_limits(api, ann, method, fields, status):
    url = f"{api.url}/bot{TOKEN}/{method}"
    async with aiohttp.request("POST", url, data={"chat_id": ann.id, **fields}) as response:
        assert response.status == status
    assert len(api.violations) == (status != 200)
    api.violations.clear()
