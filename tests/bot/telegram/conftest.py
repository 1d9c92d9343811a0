import pytest

from tests.bot.telegram.bot_api import BotApi
from tests.bot.telegram.harness import ScriptedWorkflow, running
from tests.bot.telegram.person import Person


@pytest.fixture
async def api():
    async with BotApi() as api:
        yield api
    assert api.violations == []


@pytest.fixture
def privacy_mode_off(api):
    api.turn_privacy_mode_off()


@pytest.fixture
def workflow(database):
    return ScriptedWorkflow(database)


@pytest.fixture
async def open_bot(api, database, workflow):
    """A running bot that lets everyone in. Setting this event stops it."""
    async with running(api, database, workflow) as stop:
        yield stop


@pytest.fixture
def ann(api):
    return Person(api, "Ann")


@pytest.fixture
def bob(api):
    return Person(api, "Bob")
