"""The conversation in a terminal."""

import importlib
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress

from bot.local import LocalChats, now
from lib.replies.reply import Reply
from workflows.state.message import Message

_QUIT = "/quit"
# A merchant's name from a file must not be able to drive the terminal.
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def typed_lines(prompt: str = "> ") -> Iterator[str]:
    """Lines of standard input until its end or /quit. Only a person at a terminal is prompted."""
    if interactive := sys.stdin.isatty():
        with suppress(ImportError):
            importlib.import_module("readline")  # gives input() editing and history
    with suppress(EOFError):
        while (line := input(prompt if interactive else "").strip()) not in (_QUIT, "quit", "exit"):
            yield line


def converse(chats: LocalChats, chat_id: int, lines: Iterable[str]) -> None:
    if sys.stdin.isatty():
        print(f"Type a button's label to press it. /help has examples, and {_QUIT} leaves.\n")
    for line in filter(None, lines):
        show(chats, chat_id, say(chats, chat_id, line))


def say(chats: LocalChats, chat_id: int, line: str) -> Reply:
    if press := chats.button(chat_id, line.removeprefix("[").removesuffix("]")):
        return chats.send(Message(chat_id, now(), press=press))
    return chats.send(Message(chat_id, now(), line))


def show(chats: LocalChats, chat_id: int, reply: Reply) -> None:
    parts = [
        reply.full_text,
        *(f"Saved as {chats.save(chat_id, file)}" for file in reply.files),
        " ".join(f"[{button.label}]" for button in reply.buttons),
    ]
    print(printable("\n".join(filter(None, parts))), end="\n\n", flush=True)


def printable(text: str) -> str:
    return _CONTROL_CHARACTERS.sub("\N{REPLACEMENT CHARACTER}", text)
