import pytest

from bot.local import start_workflow
from tests.bot.media.support import Chat, settings_for
from tests.lib.llm.model_server import ModelServer


@pytest.fixture
async def server():
    async with ModelServer() as server:
        yield server


@pytest.fixture
def chat_with(database, server):
    async def started(database=database, **settings):
        return Chat(await start_workflow(database, settings_for(server, **settings)), server)

    return started


@pytest.fixture
async def chat(chat_with):
    return await chat_with()
