"""On a host that forgets its files, a local database is refused unless it persists."""

from pathlib import Path

import pytest

from bot import hosting
from bot.settings import Settings
from tests.bot.telegram.process import BotProcess

PROGRAM = Path(hosting.__file__).resolve().parents[1]


@pytest.fixture
def is_lost(tmp_path, monkeypatch):
    mounts = tmp_path / "mounts"
    mounts.write_text(
        "overlay / overlay rw 0 0\n"
        "/dev/vdb /data ext4 rw 0 0\n"
        "tmpfs /data/scratch tmpfs rw 0 0\n"
        "/dev/vdc /my\\040disk ext4 rw 0 0\n"
        "/dev/vdd /tmp ext4 rw 0 0\n"
        f"/dev/vde {PROGRAM} ext4 rw 0 0\n"
    )
    monkeypatch.setattr(hosting, "MOUNTS", mounts)

    def judged(url, *, flag=True, **settings):
        settings = Settings(_env_file=None, libsql_url=url, **settings)
        return hosting.would_lose_the_database(settings, ephemeral_disk=flag)

    return judged


@pytest.mark.parametrize(
    ("url", "lost"),
    [
        ("file:/data/outlay.db", False),
        ("file:/data/deep/outlay.db", False),
        ("file:/my disk/outlay.db", False),
        ("http://127.0.0.1:1", False),
        ("file:/database/outlay.db", True),
        ("file:/data/../outlay.db", True),
        ("file:/data/scratch/outlay.db", True),
        ("file:/tmp/outlay.db", True),
        (f"file:{PROGRAM}/outlay.db", True),
    ],
)
def test_only_a_volume_or_a_server_keeps_the_data(is_lost, url, lost):
    assert is_lost(url) == lost


def test_the_host_is_known_by_the_flag_or_by_its_variables(is_lost, monkeypatch):
    monkeypatch.setattr("os.environ", {})
    assert not is_lost("file:/outlay.db", flag=False)
    monkeypatch.setattr("os.environ", {"FLY_APP_NAME": "outlay"})
    assert is_lost("file:/outlay.db", flag=False)


async def test_serve_refuses_to_start_until_it_is_told_that_the_disk_persists(api, tmp_path):
    async with BotProcess(api, tmp_path, DYNO="web.1") as bot:
        assert await bot.exit_code() == 1
    assert "OUTLAY_DISK_PERSISTS" in bot.output
    assert (api.calls, list(tmp_path.glob("*.db"))) == ([], [])
    async with BotProcess(api, tmp_path, DYNO="web.1", OUTLAY_DISK_PERSISTS="true") as bot:
        await bot.stop()
