"""Hosts that forget their files at each deploy, and would take a local database with them."""

import logging
import os

from bot.settings import Settings
from lib.store.connect import file_at

LOST_FILE = (
    "The database is a local file, and this host forgets its files at each deploy or restart."
)
KEEP_THE_DATA = "Set LIBSQL_URL to a libSQL server, or to a file on a volume that persists."

# Set by Heroku, Render, Railway, Fly, Dokku, Koyeb, Cloud Run and Cloud Foundry.
_MARKERS = (
    "DYNO RENDER RAILWAY_PROJECT_ID FLY_APP_NAME DOKKU_APP_TYPE KOYEB_APP_NAME K_SERVICE"
    " CF_INSTANCE_GUID"
).split()

log = logging.getLogger(__name__)


def host_forgets_files() -> bool:
    return any(marker in os.environ for marker in _MARKERS)


def warn_of_a_lost_file(settings: Settings, *, ephemeral_disk: bool) -> None:
    if (ephemeral_disk or host_forgets_files()) and file_at(settings.libsql_url):
        log.warning("%s All data would be lost. %s", LOST_FILE, KEEP_THE_DATA)
