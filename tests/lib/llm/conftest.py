import pytest

from tests.lib.llm.chat import Chat
from tests.lib.llm.model_server import ModelServer


@pytest.fixture
async def server():
    async with ModelServer() as server:
        yield server


@pytest.fixture
async def chat(database, server):
    return await Chat(database, server).with_ledger()


@pytest.fixture(autouse=True)
def no_offer_to_switch(monkeypatch):
    """Spanish and German stand here for the languages that only a model reads."""
    monkeypatch.setattr("workflows.features.settings.languages.plainly_in", lambda *_: None)
