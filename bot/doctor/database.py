"""Whether the database opens, is sound, takes writes, and has work stuck in it."""

import os
import shutil
import time
from pathlib import Path

from bot.findings import Finding, counted
from bot.hosting import KEEP_THE_DATA, LOST_FILE, would_lose_the_database
from bot.settings import Settings
from bot.telegram.inbox import queue_lengths
from lib.store.connect import connected, file_at
from lib.store.fence import UNFENCED
from lib.store.migrate import UnfitError, missing_migrations
from lib.store.sql import Database, Sql, StoreError

_SUBJECT = "database"
_STUCK_SECONDS = 120
_LITTLE_ROOM = 100 * 2**20
_FILE_CURE = (
    "Check LIBSQL_URL and the file's permissions, and stop any program that keeps it locked."
    " If it is damaged, point LIBSQL_URL at a new file and run `outlay restore`."
)
_SERVER_CURE = "Check that the server is up, and check LIBSQL_URL and LIBSQL_AUTH_TOKEN."


async def check_database(settings: Settings) -> list[Finding]:
    try:
        path = file_at(settings.libsql_url)
    except StoreError as error:
        return [Finding("FAIL", _SUBJECT, "Its address can't be read.", str(error))]
    place, findings = path or settings.libsql_url, _check_disk(path) if path else []
    if would_lose_the_database(settings):
        findings.append(Finding("FAIL", _SUBJECT, LOST_FILE, KEEP_THE_DATA))
    if path and not os.path.exists(path):  # noqa: PTH110, ASYNC240 - Path's raises if it can't look
        return findings or [Finding("ok", _SUBJECT, f"{path} will be made at the first start.")]
    try:
        async with connected(*settings.database) as database:
            return [*await _check_contents(database, str(place), is_file=bool(path)), *findings]
    except UnfitError as error:
        return [
            Finding("FAIL", _SUBJECT, f"Can't use {place}.", f"It works, but {error}."),
            *findings,
        ]
    except StoreError as error:
        cure = _FILE_CURE if path else _SERVER_CURE
        return [Finding("FAIL", _SUBJECT, f"Can't use {place}: {error}.", cure), *findings]


def _check_disk(path: Path) -> list[Finding]:
    folder = next(filter(os.path.exists, path.absolute().parents))
    if not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
        cure = "Give this user that folder, or set LIBSQL_URL to a file elsewhere."
        return [Finding("FAIL", _SUBJECT, f"Can't write in {folder}.", cure)]
    if (free := shutil.disk_usage(folder).free) < _LITTLE_ROOM:
        return [Finding("FAIL", _SUBJECT, f"{free // 2**20} MB are free.", "Make room.")]
    return []


async def _check_contents(database: Database, place: str, *, is_file: bool) -> list[Finding]:
    if is_file and await database.execute(Sql("PRAGMA quick_check(1)")) != [("ok",)]:
        raise StoreError("it is damaged")
    if missing := await missing_migrations(database):
        waiting = counted(len(missing), "migration")
        return [Finding("ok", _SUBJECT, f"{place} opens, and the next start applies {waiting}.")]
    await database.batch([UNFENCED])  # takes the write lock, and writes nothing
    healthy = Finding("ok", _SUBJECT, f"{place} is up to date, and takes writes.")
    return [healthy, *await _check_queues(database)]


async def _check_queues(database: Database) -> list[Finding]:
    findings = []
    for queue, noun, cure in (
        ("inbox", "update", "Start `outlay serve`. If it is running, its log says what is wrong."),
        ("outbox", "message", "Start `outlay serve`. If it is running, its log quotes Telegram."),
    ):
        old = f"SELECT count(*) FROM {queue} WHERE queued_at < ?"
        [(stuck,)] = await database.execute(Sql(old, [time.time() - _STUCK_SECONDS]))
        if stuck:
            fact = f"Waiting for over {_STUCK_SECONDS} seconds: {counted(stuck, noun)}."
            findings.append(Finding("note", queue, fact, cure))
    if parked := (await queue_lengths(database))["parked_updates"]:
        fact = f"Given up on in the last week: {counted(parked, 'update')}."
        cure = "Their senders were asked to try again. The log has the errors."
        findings.append(Finding("note", "inbox", fact, cure))
    return findings
