import pytest

from tests.support import Chat
from tests.workflows.turn.ledger import LEDGER
from workflows.turn import Workflow


@pytest.fixture
def newcomer(database):
    return Chat(Workflow(database))


@pytest.fixture
async def chat(newcomer):
    await newcomer.send(LEDGER)
    return newcomer


@pytest.fixture
async def chat_anywhere(any_database):
    """Once on a file, and once on a real server."""
    chat = Chat(Workflow(any_database))
    await chat.send(LEDGER)
    return chat
