"""`outlay import` and `outlay export`."""

import sys
from dataclasses import replace
from pathlib import Path

from bot.commands.progress import progress_bar
from bot.local import InputError, LocalChats, now, open_chats, read_attachment
from bot.settings import Settings
from bot.terminal import printable, say, show, typed_lines
from lib.intents import Role
from lib.replies.reply import Reply, ReplyKind
from workflows.state.message import Message


def import_files(settings: Settings, chat_id: int, paths: list[Path]) -> None:
    with progress_bar(), open_chats(settings) as chats:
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
    imported = reply.kind in (ReplyKind.IMPORTED, ReplyKind.LOGGED)  # the latter, from a receipt
    if imported and sys.stdin.isatty():
        _settle_loose_ends(chats, chat_id, replace(reply, text=f"{path}: {reply.text}"))
        return True
    print(printable(f"{path}: {reply.full_text}"), file=sys.stdout if imported else sys.stderr)
    return imported


def _settle_loose_ends(chats: LocalChats, chat_id: int, reply: Reply) -> None:
    """An import may end in questions, each of which can be declined."""
    show(chats, chat_id, reply)
    while any(button.role in (Role.NO, Role.SKIP) for button in reply.buttons):
        if not (answer := next(typed_lines(), None)):
            return
        reply = say(chats, chat_id, answer)
        show(chats, chat_id, reply)


def export(settings: Settings, chat_id: int, output: Path | None) -> None:
    with open_chats(settings) as chats:
        reply = chats.send(Message(chat_id, now(), "/export"))
    if not reply.files:
        raise InputError(reply.text)
    for news in reply.news:
        print(printable(news), file=sys.stderr)
    content = reply.files[0].content
    if output is None:
        sys.stdout.buffer.write(content)
        return
    try:
        output.touch(mode=0o600)
        output.write_bytes(content)
    except OSError as error:
        raise InputError(f"Can't write {output}: {error.strerror}.") from None
