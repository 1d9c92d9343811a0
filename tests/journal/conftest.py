import pytest

from tests.journal.support import Chat


@pytest.fixture
async def chat(database):
    chat = Chat(database)
    await chat.says("/currency USD", "/timezone UTC")
    return chat
