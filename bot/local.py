"""Conversations held on this machine: what the terminal, JSON lines and commands share."""

import asyncio
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from bot.media import readers_for
from bot.settings import Settings
from lib.replies.reply import File, Reply, ReplyKind
from lib.store.connect import open_database
from lib.store.sql import Database, StoreError
from lib.values.limits import MAX_FILE_BYTES
from workflows.features.panel import Invitation, OpenPanel, SwitchedOff
from workflows.state.message import Attachment, Message
from workflows.state.report import Observe
from workflows.turn import Workflow


class InputError(Exception):
    """What was asked for can't be done. The message is for the user."""


@dataclass(slots=True)
class _Chat:
    buttons: dict[str, str] = field(default_factory=dict)  # label → callback data
    folders: list[Path] = field(default_factory=list)


class LocalChats:
    """The workflow behind blocking calls, since its callers spend their time waiting for a line."""

    def __init__(
        self, runner: asyncio.Runner, workflow: Workflow, panel_url: Callable[[], str]
    ) -> None:
        self._runner = runner
        self._workflow = workflow
        self._panel_url = panel_url
        self._chats: dict[int, _Chat] = {}

    def send(self, message: Message) -> Reply:
        try:
            reply = self._answer(message)
        except StoreError as error:
            advice = "Check whether that went through before you send it again."
            return Reply(ReplyKind.ERROR, f"The database is unavailable: {error}. {advice}")
        chat = self._chat(message.chat_id)
        if reply.text or reply.files:
            chat.buttons = {}
            for index, button in enumerate(reply.buttons):
                chat.buttons.setdefault(button.label, reply.callback_data(index))
        while reply.erased and chat.folders:
            shutil.rmtree(chat.folders.pop(), ignore_errors=True)
        return reply

    def _answer(self, message: Message) -> Reply:
        outcome, reply = self._runner.run(self._workflow.act(message))
        if not isinstance(outcome.result, Invitation | SwitchedOff):
            return reply
        # A published address outlives its server, so the link leads to this process.
        here = replace(message, text="", press=None, intent=OpenPanel(served_at=self._panel_url()))
        link = self._runner.run(self._workflow.run(here))
        return replace(link, text="\n\n".join([link.text, *reply.news]), news=reply.news)

    def explain(self, chat_id: int, text: str) -> str:
        return self._runner.run(self._workflow.explain(chat_id, text, now()))

    def button(self, chat_id: int, label: str) -> str | None:
        """The callback data of the last reply's button with this label; its case may differ."""
        buttons = self._chat(chat_id).buttons
        alike = (data for own, data in buttons.items() if own.casefold() == label.casefold())
        return buttons.get(label) or next(alike, None)

    def save(self, chat_id: int, file: File) -> Path:
        """Write a reply's file to a folder of its own, which only this user can open."""
        folder = Path(tempfile.mkdtemp(prefix="outlay-"))
        self._chat(chat_id).folders.append(folder)
        path = folder / Path(file.name).name
        path.write_bytes(file.content)
        return path

    def _chat(self, chat_id: int) -> _Chat:
        return self._chats.setdefault(chat_id, _Chat())


async def start_workflow(
    database: Database, settings: Settings, observe: Observe = lambda _: None
) -> Workflow:
    workflow = Workflow(database, settings.model, readers=readers_for(settings), observe=observe)
    await workflow.sweep()
    return workflow


@contextmanager
def open_chats(settings: Settings) -> Iterator[LocalChats]:
    with asyncio.Runner() as runner, ExitStack() as stack:
        database = runner.run(open_database(*settings.database))
        stack.callback(lambda: runner.run(database.close()))

        @cache
        def panel_url() -> str:
            from bot.local_panel import serving_panel  # FastAPI is slow to import

            return stack.enter_context(serving_panel(settings))

        yield LocalChats(runner, runner.run(start_workflow(database, settings)), panel_url)


def now() -> datetime:
    return datetime.now(UTC)


def read_attachment(path: Path) -> Attachment:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}.") from None
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_FILE_BYTES // 2**20} MB.")
    return Attachment(path.name, content)
