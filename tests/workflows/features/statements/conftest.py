import pytest

from tests.workflows.features.statements.support import Chat
from workflows.turn import Workflow


@pytest.fixture
def chat(database):
    return Chat(Workflow(database))


@pytest.fixture
def chat_anywhere(any_database):
    """Once on a file, and once on a real server."""
    return Chat(Workflow(any_database))
