import pytest

from tests.bot.web.support import User, checked_telegram, serving


@pytest.fixture
async def api():
    async with checked_telegram() as api:
        yield api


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
