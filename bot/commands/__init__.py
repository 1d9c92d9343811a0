"""What each command of the command line does."""

import asyncio
import sys
from argparse import Namespace

from bot.commands import backups, chatting, files
from bot.hosting import KEEP_THE_DATA, LOST_FILE, would_lose_the_database
from bot.local import InputError
from bot.logs import configure_logs, redacted
from bot.settings import Settings, SettingsError, load_settings
from bot.terminal import printable
from lib.store.sql import StoreError

# The doctor says in its own words what libraries would log.
_LOG_LEVELS: dict[str | None, str] = {"serve": "INFO", "doctor": "CRITICAL"}


def run(arguments: Namespace) -> None:
    """Run a command. If it fails, exit with status 1 and say why on standard error."""
    try:
        settings = load_settings()
        command = arguments.command or ("serve" if settings.telegram_bot_token else None)
        default_level = _LOG_LEVELS.get(command, "WARNING")
        configure_logs(settings.outlay_log_level or default_level, settings.secrets)
        _dispatch(command, arguments, settings)
    except (InputError, SettingsError, StoreError) as error:
        sys.exit(printable(str(error)))


def _dispatch(command: str | None, arguments: Namespace, settings: Settings) -> None:
    match command:
        case None:
            chatting.welcome(settings, arguments.chat)
        case "serve":
            _serve(settings, arguments)
        case "chat" if arguments.json:
            chatting.chat_in_json(settings, arguments.chat, demo=arguments.demo)
        case "chat":
            chatting.chat(settings, arguments.chat, demo=arguments.demo)
        case "explain":
            chatting.explain(settings, arguments.chat, " ".join(arguments.text))
        case "import":
            files.import_files(settings, arguments.chat, arguments.files)
        case "export":
            files.export(settings, arguments.chat, arguments.output)
        case "backup":
            backups.take_backup(settings, arguments.file)
        case "restore":
            backups.restore_backup(settings, arguments.file, replace=arguments.replace)
        case "doctor":
            _doctor(settings)


def _serve(settings: Settings, arguments: Namespace) -> None:
    if settings.telegram_bot_token is None:
        raise InputError(f"TELEGRAM_BOT_TOKEN is not set.\n{chatting.HOW_TO_GET_A_TOKEN}")
    if would_lose_the_database(settings, ephemeral_disk=arguments.ephemeral_disk):
        raise InputError(
            f"{LOST_FILE} All data would be lost, so Outlay won't start.\n{KEEP_THE_DATA}"
        )
    from bot.serving import serve  # slow, and no other command needs it

    asyncio.run(serve(settings, arguments.host, webhook=arguments.webhook))


def _doctor(settings: Settings) -> None:
    from bot.doctor.examining import examine  # slow, and no other command needs it

    findings = asyncio.run(examine(settings))
    print(printable(redacted("\n".join(map(str, findings)), settings.secrets)))
    if failed := [finding.subject for finding in findings if finding.failed]:
        raise InputError(f"To mend: {', '.join(dict.fromkeys(failed))}.")
