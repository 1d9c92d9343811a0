import pytest

from tests.support import Chat
from tests.workflows.features.support import Member
from tests.workflows.features.year import ROWS, as_file
from workflows.state.message import Sender
from workflows.turn import Workflow


@pytest.fixture
def newcomer(database):
    return Chat(Workflow(database))


@pytest.fixture
async def chat(newcomer):
    """With the rows of `year`."""
    assert (await newcomer.send(as_file(ROWS))).kind == "imported"
    return newcomer


@pytest.fixture
def ann(newcomer):
    return Member(newcomer.workflow, Sender(1, "Ann"))


@pytest.fixture
def bob(newcomer):
    return Member(newcomer.workflow, Sender(2, "Bob"))
