"""The language that a model is asked to transcribe."""

import pytest

from lib.llm.client import transcribe
from lib.llm.endpoint import Endpoint
from lib.translation import speaking
from lib.voice.recording import Recording
from tests.lib.llm.model_server import ModelServer


@pytest.mark.parametrize(("spoken", "asked_for"), [("ru", "ru"), ("en", None)])
async def test_it_is_the_chats_unless_that_is_english(spoken, asked_for):
    async with ModelServer() as server:
        endpoint = Endpoint(server.url, "key", "whisper")
        with speaking(spoken):
            await transcribe(endpoint, Recording(b"sound", "ogg"))
    assert server.requests[0].get("language") == asked_for
