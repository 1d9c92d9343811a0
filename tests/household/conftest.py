import pytest

from tests.household.support import Member
from tests.support import Chat
from workflows.state.message import Sender
from workflows.turn import Workflow


@pytest.fixture
def chat(database):
    return Chat(Workflow(database))


@pytest.fixture
def ann(chat):
    return Member(chat.workflow, Sender(1, "Ann"))


@pytest.fixture
def bob(chat):
    return Member(chat.workflow, Sender(2, "Bob"))
