"""`outlay backup` and `outlay restore`."""

import asyncio
from pathlib import Path

from bot.settings import Settings
from bot.terminal import printable
from lib.store.backups.backup import Contents, back_up
from lib.store.backups.restore import restore
from lib.wording.phrases import counted


def take_backup(settings: Settings, target: Path) -> None:
    contents = asyncio.run(back_up(*settings.database, target))
    print(printable(f"Backed up {_described(contents)} to {target}."))


def restore_backup(settings: Settings, backup: Path, *, replace: bool) -> None:
    contents, replaced = asyncio.run(restore(*settings.database, backup, replace=replace))
    print(printable(f"Restored {_described(contents)} to {settings.libsql_url}."))
    if replaced:
        print(printable(f"What it held before is in {replaced}."))


def _described(contents: Contents) -> str:
    ledgers, transactions = contents
    return f"{counted(transactions, 'transaction')} in {counted(ledgers, 'ledger')}"
