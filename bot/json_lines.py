"""`outlay chat --json`: a request a line, a reply a line. See docs/protocol.md."""

import codecs
import json
import sys
from pathlib import Path
from typing import Annotated, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, ValidationError, model_validator

from bot.local import InputError, LocalChats, now, read_attachment
from lib.replies.protocol import as_json
from lib.replies.reply import Reply, ReplyKind
from workflows.state.message import Message, Sender

MAX_LINE_BYTES = 2**20

_Id = Annotated[int, Field(ge=-(2**63), lt=2**63)]


class _Request(BaseModel):
    # A misspelt "chat", if passed over, would write to another ledger.
    model_config = ConfigDict(strict=True, extra="forbid")

    chat: _Id | None = None
    at: AwareDatetime | None = None
    text: str | None = None
    file: Annotated[str, Field(pattern=r"^[^\x00]+$")] | None = None
    press: str | None = None
    user: _Id = 0
    name: str = ""
    group: bool = False

    @model_validator(mode="after")
    def _check_content(self) -> Self:
        if (self.press is None) == (self.text is None and self.file is None):
            raise ValueError("give text, a file, or else a press")
        return self


def answer_lines(chats: LocalChats, default_chat: int) -> None:
    while line := _read_line():
        try:
            message = _message(chats, _parse(line), default_chat)
        except InputError as error:
            record = as_json(Reply(ReplyKind.ERROR, str(error)), [])
        else:
            reply = chats.send(message)
            record = as_json(reply, [chats.save(message.chat_id, file) for file in reply.files])
        print(json.dumps(record), flush=True)


def _read_line() -> bytes:
    """The next line; of one past the limit, only enough to tell that it is."""
    line = rest = sys.stdin.buffer.readline(MAX_LINE_BYTES + 1)
    while rest and not rest.endswith(b"\n"):
        rest = sys.stdin.buffer.readline(MAX_LINE_BYTES)
    return line


def _parse(line: bytes) -> _Request:
    if len(line) > MAX_LINE_BYTES:
        raise InputError(f"Bad request: a line can be {MAX_LINE_BYTES // 2**20} MB at most.")
    try:
        return _Request.model_validate_json(line.removeprefix(codecs.BOM_UTF8))
    except ValidationError as error:
        problems = (
            ": ".join([*map(str, problem["loc"]), problem["msg"].removeprefix("Value error, ")])
            for problem in error.errors()
        )
        raise InputError(f"Bad request: {'; '.join(problems)}.") from None


def _message(chats: LocalChats, request: _Request, default_chat: int) -> Message:
    chat_id = default_chat if request.chat is None else request.chat
    press = None
    if request.press is not None and not (press := chats.button(chat_id, request.press)):
        raise InputError(f"The last reply has no button “{request.press}”.")
    return Message(
        chat_id,
        request.at or now(),
        request.text or "",
        attachment=read_attachment(Path(request.file)) if request.file else None,
        press=press,
        sender=Sender(request.user, request.name),
        in_group=request.group,
        addressed=not request.group or _calls_on_the_bot(request),
    )


def _calls_on_the_bot(request: _Request) -> bool:
    return bool(request.file or request.press or (request.text or "").lstrip().startswith("/"))
