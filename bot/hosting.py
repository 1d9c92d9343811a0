"""Hosts that forget their files at each deploy, and would take a local database with them."""

import os
import re
from pathlib import Path

from bot.settings import Settings
from lib.store.connect import file_at

LOST_FILE = (
    "The database is a local file, and this host forgets its files at each deploy or restart."
)
KEEP_THE_DATA = (
    "Set LIBSQL_URL to a libSQL server, or to a file on a mounted volume."
    " If the file does persist where it is, set OUTLAY_DISK_PERSISTS=true."
)
MOUNTS = Path("/proc/self/mounts")

# Set by Heroku, Render, Railway, Fly, Dokku, Koyeb, Cloud Run and Cloud Foundry.
_MARKERS = (
    "DYNO RENDER RAILWAY_PROJECT_ID FLY_APP_NAME DOKKU_APP_TYPE KOYEB_APP_NAME K_SERVICE"
    " CF_INSTANCE_GUID"
).split()
_PASSING_FILE_SYSTEMS = ("tmpfs", "devtmpfs", "ramfs", "overlay")
_SCRATCH = (Path("/tmp"), Path("/var/tmp"))
_OCTAL_ESCAPE = re.compile(rb"\\([0-7]{3})")


def would_lose_the_database(settings: Settings, *, ephemeral_disk: bool = False) -> bool:
    forgets_files = ephemeral_disk or any(marker in os.environ for marker in _MARKERS)
    if not forgets_files or settings.outlay_disk_persists:
        return False
    path = file_at(settings.libsql_url)
    return path is not None and not _is_on_a_volume(path.resolve().parent)


def _is_on_a_volume(folder: Path) -> bool:
    """It is the folder that counts: the latest entries are in a second file beside the first."""
    file_systems = _mounted()
    point = next((each for each in (folder, *folder.parents) if each in file_systems), None)
    if point is None or point in _SCRATCH or file_systems[point] in _PASSING_FILE_SYSTEMS:
        return False
    return not Path(__file__).resolve().is_relative_to(point)  # a deploy replaces the program's


def _mounted() -> dict[Path, str]:
    """The type of file system at each mount point. Empty on any system but Linux."""
    try:
        lines = MOUNTS.read_bytes().splitlines()
    except OSError:
        return {}
    return {_unescaped(point): kind.decode() for _, point, kind, *_ in map(bytes.split, lines)}


def _unescaped(point: bytes) -> Path:
    return Path(os.fsdecode(_OCTAL_ESCAPE.sub(lambda code: bytes([int(code[1], 8)]), point)))
