import asyncio
import gc
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, settings

from bot.cli import OBJECTS_BETWEEN_COLLECTIONS
from lib.store.connect import open_database
from tests.libsql_server import empty_server

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=50,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


def pytest_collection_finish():
    """As the program does: the collector need not search all that was imported, again and again."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


@pytest.fixture(autouse=True)
def isolated_environment(monkeypatch, tmp_path_factory):
    """Keep tests, and the processes they start, from the developer's settings, .env and data."""
    home = tmp_path_factory.mktemp("home")
    for name in list(os.environ):
        if name.upper().startswith(("TELEGRAM_", "OPENAI_", "LIBSQL_", "OUTLAY_")):
            monkeypatch.delenv(name)
    monkeypatch.delenv("PORT", raising=False)
    monkeypatch.setenv("HOME", str(home))
    for kind in ("CACHE", "CONFIG", "DATA", "STATE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(home / kind.lower()))


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("migrated") / "outlay.db"

    async def make():
        await (await open_database(path.as_uri())).close()

    with ThreadPoolExecutor() as apart:  # from the event loop of the test that asks first
        apart.submit(asyncio.run, make()).result()
    return path


@pytest.fixture
async def database(tmp_path, migrated_file):
    shutil.copy(migrated_file, tmp_path / "outlay.db")
    database = await open_database((tmp_path / "outlay.db").as_uri())
    yield database
    await database.close()


@pytest.fixture(params=["file", "server"])
async def location(request, tmp_path):
    """The URL and token of an empty database: a test that uses it runs on both kinds."""
    if request.param == "file":
        yield (tmp_path / "either.db").as_uri(), None
    else:
        async with empty_server(tmp_path) as server:
            yield server


@pytest.fixture
async def any_database(location):
    database = await open_database(*location)
    yield database
    await database.close()


@pytest.fixture
def no_child_process(monkeypatch):
    """Native readers run in the test's process, which is much quicker. They have no limits then."""
    for module in ("receipts.pages", "statements.formats.workbook", "statements.formats.pdf"):
        monkeypatch.setattr(f"lib.{module}.in_child", lambda _, __, work, *given: work(*given))
