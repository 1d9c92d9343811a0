import pytest

from tests.insights.ledger import ROWS, as_file
from tests.support import Chat
from workflows.turn import Workflow


@pytest.fixture
def newcomer(database):
    return Chat(Workflow(database))


@pytest.fixture
async def chat(newcomer):
    """With the year in `ledger`."""
    assert (await newcomer.send(as_file(ROWS))).kind == "imported"
    return newcomer
