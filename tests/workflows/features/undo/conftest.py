import pytest

from tests.workflows.features.undo.support import Chat


@pytest.fixture
async def chat(database):
    chat = Chat(database)
    await chat.says("/currency USD", "/timezone UTC")
    return chat
