import os

import pytest
from hypothesis import HealthCheck, settings

from lib.store.connect import open_database

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=50,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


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


@pytest.fixture
async def database(tmp_path):
    database = await open_database((tmp_path / "outlay.db").as_uri())
    yield database
    await database.close()
