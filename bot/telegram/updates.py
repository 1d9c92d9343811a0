"""Update → Message: what the bot takes from an update, and what it passes over."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

import telegram
from telegram.constants import ChatMemberStatus, ChatType

from bot.telegram.message_kinds import is_service, unreadable_kind
from bot.telegram.senders import sender_of, user_as_sender
from lib.intents.asking import Say
from lib.memory.assets import MAX_ASSET_BYTES
from lib.translation import translatable
from lib.voice.recording import MAX_SECONDS, TOO_LONG
from workflows.features.talk import Welcome
from workflows.state.message import Message

UPDATE_TYPES = ("message", "edited_message", "callback_query", "my_chat_member")

UNKNOWN_KIND = Say(translatable("I can't read that. Try words: “lunch 12.50”."))
CAPTION_EDITED = Say(
    translatable(
        "I don't read a caption again, so I changed nothing."
        " To correct an entry, reply to my answer with the change, such as “make it 15”."
    )
)

_ENVELOPE = ("message_id", "date", "chat", "from")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_COMMAND = re.compile(r"(/\w+)(?:@(\w+))?")


@dataclass(frozen=True, slots=True)
class Document:
    """A file that is still on Telegram's servers."""

    file_id: str
    name: str
    media_type: str
    size: int


@dataclass(frozen=True, slots=True)
class Incoming:
    """What the inbox stores: the message, and what only Telegram's side needs of it."""

    message: Message
    document: Document | None = None
    topic_id: int | None = None
    pressed_message_id: int | None = None
    album_id: str | None = None


@dataclass(frozen=True, slots=True)
class ChatMoved:
    """A group became a supergroup, which has another id."""

    old_chat_id: int
    new_chat_id: int


@dataclass(frozen=True, slots=True)
class Joined:
    """The bot was added to a group."""

    greeting: Message  # from whoever added it


@dataclass(frozen=True, slots=True)
class Left:
    chat_id: int


Content = Incoming | ChatMoved | Joined | Left


def with_whole_characters(update: dict[str, Any]) -> dict[str, Any]:
    """JSON can hold half an emoji, as when a name is cut short, and the database can't."""
    text = json.dumps(update, ensure_ascii=False)
    mended, halves = _SURROGATE.subn("\N{REPLACEMENT CHARACTER}", text)
    return json.loads(mended) if halves else update


def envelope_of(update: dict[str, Any]) -> dict[str, Any]:
    """A new message without its content, for when the library can't parse that."""
    message = update["message"]
    return {"update_id": update["update_id"], "message": {key: message[key] for key in _ENVELOPE}}


def read_update(
    update: telegram.Update, me: telegram.User, received_at: datetime
) -> Content | None:
    if update.my_chat_member:
        return _read_membership(update.my_chat_member, me)
    if update.callback_query:
        return _read_press(update.callback_query, received_at)
    source = update.message or update.edited_message
    if source is None:
        return None
    if source.migrate_to_chat_id:
        return ChatMoved(source.chat_id, source.migrate_to_chat_id)
    if source.migrate_from_chat_id:
        return ChatMoved(source.migrate_from_chat_id, source.chat_id)
    return _read_message(source, me, edited=update.message is None)


def fingerprint(update: telegram.Update) -> str:
    """Names an update without saying anything of it. Its id won't do alone: ids restart."""
    source = update.message or update.edited_message
    identity = (
        update.update_id,
        update.callback_query and update.callback_query.id,
        source and (source.chat_id, source.id, (source.edit_date or source.date).timestamp()),
        (change := update.my_chat_member) and (change.chat.id, change.date.timestamp()),
    )
    return hashlib.blake2b(repr(identity).encode(), digest_size=16).hexdigest()


def split_command(text: str) -> tuple[str, str]:
    """The first word in lower case, and the rest."""
    command, argument, *_ = [*text.split(maxsplit=1), "", ""]
    return command.lower(), argument


def is_present(member: telegram.ChatMember) -> bool:
    if isinstance(member, telegram.ChatMemberRestricted):  # also possible after leaving
        return member.is_member
    return member.status not in (ChatMemberStatus.LEFT, ChatMemberStatus.BANNED)


def _read_membership(change: telegram.ChatMemberUpdated, me: telegram.User) -> Joined | Left | None:
    present = is_present(change.new_chat_member)
    is_group = change.chat.type in (ChatType.GROUP, ChatType.SUPERGROUP)
    if not is_group or present == is_present(change.old_chat_member):
        return None
    if not present:
        return Left(change.chat.id)
    is_admin = change.new_chat_member.status == ChatMemberStatus.ADMINISTRATOR
    welcome = Welcome(hears_everything=is_admin or bool(me.can_read_all_group_messages))
    sender = user_as_sender(change.from_user)
    return Joined(
        Message(change.chat.id, change.date, intent=welcome, sender=sender, in_group=True)
    )


def _read_press(query: telegram.CallbackQuery, received_at: datetime) -> Incoming | None:
    if query.message is None or query.data is None:
        return None
    message = Message(
        chat_id=query.message.chat.id,
        sent_at=received_at,
        press=query.data,
        sender=user_as_sender(query.from_user),
        in_group=query.message.chat.type != ChatType.PRIVATE,
    )
    return Incoming(
        message, topic_id=_topic_id(query.message), pressed_message_id=query.message.message_id
    )


def _read_message(source: telegram.Message, me: telegram.User, *, edited: bool) -> Incoming | None:
    words = _words_for(me, source.text or source.caption or "")
    if words is None or (sender := sender_of(source)) is None:
        return None
    text, called = words
    quoted = source.reply_to_message
    if quoted and quoted.forum_topic_created:  # every message in a topic replies to its start
        quoted = None
    in_group = source.chat.type != ChatType.PRIVATE
    message = Message(
        chat_id=source.chat_id,
        sent_at=source.date,
        text=text,
        sender=sender,
        in_group=in_group,
        addressed=called or not in_group or (quoted is not None and quoted.from_user == me),
        message_id=source.id,
        edited=edited,
        reply_to=quoted.id if quoted else None,
    )
    incoming = Incoming(message, topic_id=_topic_id(source))
    if source.text:
        return _with(incoming, text=text or "/help")
    if edited:  # a new caption must not import its file again
        has_file = source.photo or source.document or source.voice or source.audio
        return _with(incoming, intent=CAPTION_EDITED) if has_file and message.addressed else None
    # A group's files are ignored, unless they or another item of their album address the bot.
    if not (message.addressed or source.media_group_id) or is_service(source):
        return None
    return _with_content(replace(incoming, album_id=source.media_group_id), source)


def _with_content(incoming: Incoming, source: telegram.Message) -> Incoming:
    if kind := unreadable_kind(source):
        return _with(incoming, unreadable=kind)
    if sound := source.voice or source.audio:
        if _seconds(sound) > MAX_SECONDS:
            return _with(incoming, intent=Say(TOO_LONG, understood=False))
        document = Document(sound.file_id, "voice", "audio/*", sound.file_size or 0)
    elif source.photo:
        document = _photo(source.photo, source.date)
    elif file := source.document:
        document = Document(
            file.file_id, file.file_name or "", file.mime_type or "", file.file_size or 0
        )
    else:
        return _with(incoming, intent=UNKNOWN_KIND)
    return replace(incoming, document=document)


def _with(incoming: Incoming, **changes: Any) -> Incoming:
    return replace(incoming, message=replace(incoming.message, **changes))


def _seconds(sound: telegram.Voice | telegram.Audio) -> float:
    """`duration` warns that its type will change. The Bot API's own form is always seconds."""
    return float(sound.to_dict()["duration"])


def _photo(sizes: Sequence[telegram.PhotoSize], sent_at: datetime) -> Document:
    """The largest that can be kept. Telegram makes each size a JPEG."""
    smallest, *larger = sorted(sizes, key=lambda size: size.width * size.height)
    *_, best = smallest, *(size for size in larger if (size.file_size or 0) <= MAX_ASSET_BYTES)
    return Document(
        best.file_id, f"photo-{sent_at:%Y-%m-%d}.jpg", "image/jpeg", best.file_size or 0
    )


def _words_for(me: telegram.User, text: str) -> tuple[str, bool] | None:
    """The text without the bot's name, and whether it calls on the bot. None if on another."""
    username = me.username or ""
    mention = rf"(?<![\w@])@{re.escape(username)}\b[,:]? *"
    text, mentions = re.subn(mention, "", text, flags=re.IGNORECASE)
    text = text.strip()
    command = _COMMAND.match(text)
    if command is None:
        return text, mentions > 0
    if command[2] and command[2].lower() != username.lower():
        return None
    return command[1] + text[command.end() :], True


def _topic_id(source: telegram.MaybeInaccessibleMessage) -> int | None:
    """Outside forums a thread id names a chain of replies, and sending to it is refused."""
    if isinstance(source, telegram.Message) and source.is_topic_message:
        return source.message_thread_id
    return None
