import pytest

from lib.store.connect import open_database
from tests.released.asking import released_database


@pytest.fixture
async def database(tmp_path):
    database = await open_database(released_database(tmp_path).as_uri())
    yield database
    await database.close()
