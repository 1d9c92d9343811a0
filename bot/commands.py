"""What each command of the command line does."""

import asyncio
import sys
from argparse import Namespace
from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import chain
from pathlib import Path

from bot.demo import open_demo
from bot.hosting import warn_of_a_lost_file
from bot.json_lines import answer_lines
from bot.local import InputError, LocalChats, now, open_chats, read_attachment
from bot.logs import configure_logs
from bot.progress import progress_bar
from bot.settings import Settings, SettingsError, load_settings
from bot.terminal import converse, printable, say, show, typed_lines
from lib.replies.reply import Reply, ReplyKind
from lib.store.backups.backup import Contents, back_up
from lib.store.backups.restore import restore
from lib.store.sql import StoreError
from lib.wording.phrases import counted
from workflows.message import Message

_HOW_TO_GET_A_TOKEN = (
    "To run Outlay in Telegram, send /newbot to @BotFather there and copy the token it gives you.\n"
    "Then put TELEGRAM_BOT_TOKEN=<token> in the environment or a .env file, and start Outlay again."
)


def run(arguments: Namespace) -> None:
    """Run a command. If it fails, exit with status 1 and say why on standard error."""
    try:
        settings = load_settings()
        command = arguments.command or ("serve" if settings.telegram_bot_token else None)
        default_level = "INFO" if command == "serve" else "WARNING"
        configure_logs(settings.outlay_log_level or default_level, settings.secrets)
        match command:
            case None:
                _welcome(settings, arguments.chat)
            case "serve":
                _serve(settings, arguments)
            case "chat" if arguments.json:
                with _open(settings, arguments.chat, demo=arguments.demo) as chats:
                    answer_lines(chats, arguments.chat)
            case "chat":
                _chat(settings, arguments.chat, demo=arguments.demo)
            case "import":
                _import(settings, arguments.chat, arguments.files)
            case "export":
                _export(settings, arguments.chat, arguments.output)
            case "explain":
                with _open(settings, arguments.chat) as chats:
                    print(printable(chats.explain(arguments.chat, " ".join(arguments.text))))
            case "backup":
                _back_up(settings, arguments.file)
            case "restore":
                _restore(settings, arguments.file, replace=arguments.replace)
            case "doctor":
                _doctor(settings)
    except (InputError, SettingsError, StoreError) as error:
        sys.exit(printable(str(error)))


def _open(
    settings: Settings, chat_id: int, *, demo: bool = False
) -> AbstractContextManager[LocalChats]:
    return open_demo(chat_id) if demo else open_chats(settings)


def _serve(settings: Settings, arguments: Namespace) -> None:
    if settings.telegram_bot_token is None:
        raise InputError(f"TELEGRAM_BOT_TOKEN is not set.\n{_HOW_TO_GET_A_TOKEN}")
    from bot.serving import serve  # slow, and no other command needs it

    warn_of_a_lost_file(settings, ephemeral_disk=arguments.ephemeral_disk)
    asyncio.run(serve(settings, arguments.host, webhook=arguments.webhook))


def _welcome(settings: Settings, chat_id: int) -> None:
    print(_HOW_TO_GET_A_TOKEN, end="\n\n")
    print("Meanwhile you can chat here. Try it on demo data, kept apart from your own? [Y/n]")
    answer = next(typed_lines(), None)
    if answer is None:
        return
    demo = answer.casefold() in {"", "y", "yes", "demo"}
    answered = demo or answer.casefold() in {"n", "no"}
    # Any other line is a first message. It may be an expense, so it goes to the real ledger.
    _chat(settings, chat_id, demo=demo, already_typed=[] if answered else [answer])


def _chat(
    settings: Settings, chat_id: int, *, demo: bool, already_typed: Iterable[str] = ()
) -> None:
    with _open(settings, chat_id, demo=demo) as chats:
        if demo:
            print("This is a year of demo data. Nothing that you log here is kept.")
            print("Try “How much did I spend on bills this month?”, then “how about dining?”.")
        converse(chats, chat_id, chain(already_typed, typed_lines("demo> " if demo else "> ")))


def _import(settings: Settings, chat_id: int, paths: list[Path]) -> None:
    with progress_bar(), _open(settings, chat_id) as chats:
        failed = [str(path) for path in paths if not _import_file(chats, chat_id, path)]
    if failed:
        raise InputError(f"Not imported: {', '.join(failed)}")


def _import_file(chats: LocalChats, chat_id: int, path: Path) -> bool:
    try:
        reply = chats.send(Message(chat_id, now(), attachment=read_attachment(path)))
    except InputError as error:
        print(printable(str(error)), file=sys.stderr)
        return False
    while reply.kind is ReplyKind.CLARIFY:
        show(chats, chat_id, reply)
        if not (answer := next(typed_lines(), None)):
            return False
        reply = say(chats, chat_id, answer)
    imported = reply.kind is ReplyKind.IMPORTED
    if imported and sys.stdin.isatty():
        _settle_loose_ends(chats, chat_id, replace(reply, text=f"{path}: {reply.text}"))
        return True
    print(printable(f"{path}: {reply.full_text}"), file=sys.stdout if imported else sys.stderr)
    return imported


def _settle_loose_ends(chats: LocalChats, chat_id: int, reply: Reply) -> None:
    """An import may end in questions, each of which can be declined."""
    show(chats, chat_id, reply)
    while any(button.label in ("No", "Skip") for button in reply.buttons):
        if not (answer := next(typed_lines(), None)):
            return
        reply = say(chats, chat_id, answer)
        show(chats, chat_id, reply)


def _export(settings: Settings, chat_id: int, output: Path | None) -> None:
    with _open(settings, chat_id) as chats:
        reply = chats.send(Message(chat_id, now(), "/export"))
    if not reply.files:
        raise InputError(reply.text)
    content = reply.files[0].content
    if output is None:
        sys.stdout.buffer.write(content)
        return
    try:
        output.touch(mode=0o600)
        output.write_bytes(content)
    except OSError as error:
        raise InputError(f"Can't write {output}: {error.strerror}.") from None


def _back_up(settings: Settings, target: Path) -> None:
    contents = asyncio.run(back_up(*settings.database, target))
    print(printable(f"Backed up {_described(contents)} to {target}."))


def _restore(settings: Settings, backup: Path, *, replace: bool) -> None:
    contents, replaced = asyncio.run(restore(*settings.database, backup, replace=replace))
    print(printable(f"Restored {_described(contents)} to {settings.libsql_url}."))
    if replaced:
        print(printable(f"What it held before is in {replaced}."))


def _described(contents: Contents) -> str:
    ledgers, transactions = contents
    return f"{counted(transactions, 'transaction')} in {counted(ledgers, 'ledger')}"


def _doctor(settings: Settings) -> None:
    from bot.doctor.examining import examine  # slow, and no other command needs it

    findings = asyncio.run(examine(settings))
    print(printable("\n".join(map(str, findings))))
    if failed := [finding.subject for finding in findings if finding.failed]:
        raise InputError(f"To mend: {', '.join(dict.fromkeys(failed))}.")
