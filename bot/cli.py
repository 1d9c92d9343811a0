"""The command line."""

import gc
import io
import os
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from bot import __version__

_DEFAULT_CHAT = 1
_DEFAULT_HOST = "127.0.0.1"
OBJECTS_BETWEEN_COLLECTIONS = 50_000  # the default of 700 slows loading the lexicon


def main() -> int:
    arguments = _parser().parse_args()
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        gc.disable()  # Imports make many objects and little garbage: collecting only delays them.
        from bot.commands import run  # slow, and --help and --version don't need it

        gc.freeze()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()
        run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 128 + signal.SIGINT
    except BrokenPipeError:
        # The reader left, as `head` does. Python would complain when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="outlay",
        allow_abbrev=False,
        description="Log your spending and ask about it, in Telegram or here.",
        epilog="With no command: serve if TELEGRAM_BOT_TOKEN is set, and chat if it is not.",
    )
    parser.add_argument("--version", action="version", version=f"outlay {__version__}")
    parser.set_defaults(chat=_DEFAULT_CHAT, host=_DEFAULT_HOST, webhook=False, ephemeral_disk=False)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def add_command(name: str, summary: str, *, in_a_chat: bool = True) -> ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if in_a_chat:
            command.add_argument(
                "--chat",
                type=_chat_id,
                default=_DEFAULT_CHAT,
                metavar="ID",
                help="the Telegram chat whose ledger to use (default: %(default)s, a local one)",
            )
        return command

    serve = add_command("serve", "run the Telegram bot", in_a_chat=False)
    serve.add_argument(
        "--host",
        default=_DEFAULT_HOST,
        metavar="ADDRESS",
        help="where the API and the panel listen, if PORT is set (default: %(default)s)",
    )

    serve.add_argument(
        "--webhook",
        action="store_true",
        help="have Telegram post updates to OUTLAY_PUBLIC_URL, instead of polling for them",
    )
    serve.add_argument(
        "--ephemeral-disk",
        action="store_true",
        help="this host forgets its files, so refuse a database that is one, unless on a volume",
    )

    chat = add_command("chat", "hold the conversation in this terminal")
    chat.add_argument("--demo", action="store_true", help="use demo data, apart from your own")
    chat.add_argument("--json", action="store_true", help="read and write a JSON object a line")

    import_ = add_command("import", "add the transactions in files to a ledger")
    import_.add_argument("files", nargs="+", type=Path, metavar="FILE")

    export = add_command("export", "write a ledger as CSV")
    export.add_argument("--output", type=Path, metavar="FILE", help="instead of standard output")

    explain = add_command("explain", "show how a message is understood, without acting on it")
    explain.add_argument("text", nargs="+", metavar="TEXT")

    backup = add_command("backup", "copy the whole database to a new file", in_a_chat=False)
    backup.add_argument("file", type=Path, metavar="FILE")

    restore = add_command("restore", "fill the database from a backup", in_a_chat=False)
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.add_argument(
        "--replace",
        action="store_true",
        help="even if it holds data, which is first backed up beside FILE",
    )

    add_command("doctor", "check the set-up, and say how to mend it", in_a_chat=False)
    return parser


def _chat_id(text: str) -> int:
    if not text.removeprefix("-").isdecimal() or abs(int(text)) >= 2**63:
        raise ArgumentTypeError("should be a chat's id, such as 123456789 or -1001234567890")
    return int(text)
