"""Whom a message is from, where Telegram names a stand-in."""

import zlib

import telegram

from bot.telegram.languages import language_of
from workflows.state.message import Sender


def user_as_sender(user: telegram.User) -> Sender:
    return Sender(
        user.id,
        user.first_name,
        user.last_name or "",
        language=language_of(user.language_code),
        username=user.username or "",
    )


def sender_of(message: telegram.Message) -> Sender | None:
    """All who write on a chat's behalf share one stand-in user. Their ids here are negative.

    An anonymous admin is known by their custom title, if they have one, and a channel by its own.
    """
    if message.is_automatic_forward:  # a linked channel's post, which no member sent here
        return None
    if (chat := message.sender_chat) is None:
        return user_as_sender(message.from_user) if message.from_user else None
    if chat.id != message.chat_id:
        return Sender(chat.id, chat.title or "")
    if title := message.author_signature:
        return Sender(-1 - zlib.crc32(title.encode()), title)
    return Sender(chat.id, is_anonymous=True)
