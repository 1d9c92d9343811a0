import pytest

from tests.llm.chat import Chat
from tests.llm.model_server import ModelServer


@pytest.fixture
async def server():
    async with ModelServer() as server:
        yield server


@pytest.fixture
async def chat(database, server):
    return await Chat(database, server).with_ledger()
