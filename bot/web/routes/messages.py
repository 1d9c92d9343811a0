"""Saying anything that the chat takes, in the same conversation."""

from base64 import b64encode
from dataclasses import replace
from http import HTTPStatus
from typing import Annotated, Self

from fastapi import Form, Path, UploadFile
from pydantic import Field, model_validator

from bot.web.chat import Chat, ChatInQuery, signed_in_router
from bot.web.headers import uploaded
from bot.web.shapes import Given, Shown
from lib.replies import reply
from lib.replies.protocol import as_json
from lib.translation import tr
from lib.values.limits import MAX_FILE_BYTES
from workflows.features.panel import Invitation
from workflows.features.screens import ResumeAnswer, has_rows
from workflows.state.message import Message

router = signed_in_router("messages")


class Said(Given):
    text: str | None = None
    press: str | None = Field(None, description="One of a reply's `presses`")

    @model_validator(mode="after")
    def _check_content(self) -> Self:
        if (self.text is None) == (self.press is None):
            raise ValueError("give text or else a press")
        return self


class Figure(Shown):
    label: str
    value: str


class File(Shown):
    name: str
    media_type: str
    content: str = Field(description="In base 64")


class Reply(Shown):
    """The JSON-lines protocol's, and three more keys."""

    kind: reply.ReplyKind
    text: str
    buttons: list[str]
    follow_up: bool
    used_llm: bool
    figures: list[Figure]
    rows: list[dict[str, str]]
    matched: int | None
    period: list[str] | None
    files: list[str] = Field(description="Their names")
    attachments: list[File]
    presses: list[str] = Field(description="What to send for each button")
    has_rows: bool = Field(description="Whether /api/transactions?conversation=true lists its rows")


async def _reply_to(message: Message, chat: Chat) -> Reply:
    outcome, said = await chat.run(message)
    if isinstance(outcome.result, Invitation):  # a token that could fetch the next would never end
        said = reply.Reply(reply.ReplyKind.INFO, tr("Send /panel in the chat for a link."))
    return Reply(
        **as_json(said, [file.name for file in said.files]),
        attachments=[
            File(name=e.name, media_type=e.media_type, content=b64encode(e.content).decode())
            for e in said.files
        ],
        presses=[said.callback_data(index) for index in range(len(said.buttons))],
        has_rows=has_rows(outcome.result),
    )


@router.post("/messages")
async def send_message(chat: ChatInQuery, said: Said) -> Reply:
    return await _reply_to(replace(chat.message, text=said.text or "", press=said.press), chat)


@router.post("/statements", max_body_size=MAX_FILE_BYTES + 64 * 1024)
async def send_statement(
    chat: ChatInQuery, file: UploadFile, caption: Annotated[str, Form(max_length=200)] = ""
) -> Reply:
    """As if the file were sent to the chat. A `caption` such as "my Visa" names its account."""
    attachment = await uploaded(file)
    return await _reply_to(replace(chat.message, text=caption, attachment=attachment), chat)


@router.post("/answers/{turn}/resume", status_code=HTTPStatus.NO_CONTENT)
async def resume_answer(chat: ChatInQuery, turn: Annotated[int, Path(gt=0, lt=2**53)]) -> None:
    """Puts the conversation back at the answer whose button names this turn."""
    await chat.do(ResumeAnswer(turn))
