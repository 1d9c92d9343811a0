import pytest

from tests.web.support import Telegram, User, serving


@pytest.fixture
async def api():
    async with Telegram() as api:
        yield api
    assert api.violations == []


@pytest.fixture
async def site(api, database):
    async with serving(api, database) as url:
        yield url


@pytest.fixture
def ann(api, site):
    return User(api, site, "Ann")


@pytest.fixture
def bob(api, site):
    return User(api, site, "Bob")
