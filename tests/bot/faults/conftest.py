from functools import partial

import pytest

from tests.bot.faults.deployment import deployed
from tests.bot.faults.launcher import start_launcher


@pytest.fixture(scope="session")
def launcher(tmp_path_factory):
    with start_launcher(tmp_path_factory.mktemp("launcher")) as launcher:
        yield launcher


@pytest.fixture
def deploy(launcher, tmp_path):
    return partial(deployed, launcher, tmp_path)


@pytest.fixture(params=[False, True], ids=["polling", "webhook"])
def webhook(request):
    return request.param


@pytest.fixture
async def site(deploy):
    """Polling, on a file."""
    async with deploy() as site:
        yield site


@pytest.fixture
async def either_site(deploy, webhook):
    """On a file: a test that uses it runs with polling, and with a webhook."""
    async with deploy(webhook=webhook) as site:
        yield site


@pytest.fixture
async def cluster(deploy):
    """A webhook, on a libSQL server."""
    async with deploy(webhook=True, server=True) as site:
        yield site
