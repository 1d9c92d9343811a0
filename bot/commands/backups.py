"""`outlay backup` and `outlay restore`."""

import asyncio
import signal
from collections.abc import Coroutine
from pathlib import Path
from typing import Any

from bot.findings import counted
from bot.settings import Settings
from bot.terminal import printable
from lib.store.backups.backup import Contents, back_up
from lib.store.backups.restore import restore


def take_backup(settings: Settings, target: Path) -> None:
    from bot.telegram.holding import holding  # slow, and no other command needs it

    _tell(f"Backing up {settings.libsql_url}…")
    work = back_up(*settings.database, target, holding)
    _tell(f"Backed up {_run(work, 'Stopped, and no backup was made.')} to {target}.")


def restore_backup(settings: Settings, backup: Path, *, replace: bool) -> None:
    _tell(f"Restoring into {settings.libsql_url}…")
    work = restore(
        *settings.database,
        backup,
        replace=replace,
        on_kept=lambda path: _tell(f"What it held before is in {path}."),
    )
    stopped = "Stopped. A file is as it was; a server may be half filled, until you restore again."
    _tell(f"Restored {_run(work, stopped)}.")


def _run(work: Coroutine[Any, Any, Contents], if_stopped: str) -> str:
    def interrupt(*_: object) -> None:
        raise KeyboardInterrupt

    # asyncio's own handler would wait for the next await, by when a file has been copied.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, interrupt)
    try:
        ledgers, transactions = asyncio.run(work)
    except KeyboardInterrupt:
        _tell(if_stopped)
        raise
    return f"{counted(transactions, 'transaction')} in {counted(ledgers, 'ledger')}"


def _tell(text: str) -> None:
    print(printable(text), flush=True)
