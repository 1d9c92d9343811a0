"""What a turn starts from, whichever way it came in."""

import re
from dataclasses import dataclass
from datetime import datetime

from lib.intents import Intent
from lib.values.locales import DEFAULT_LANGUAGE

_PICTURE = re.compile(r"(?i)\.(?:jpe?g|png|gif|webp|avif|bmp|tiff?|heic|heif)$")
_SOUND = re.compile(r"(?i)\.(?:og[ga]|opus|mp3|m4a|wav|flac)$")


@dataclass(frozen=True, slots=True)
class Sender:
    id: int = 0
    name: str = ""
    surname: str = ""  # tells namesakes in a group apart
    is_guest: bool = False  # may use the bot only as a member of this group
    is_newcomer: bool = False  # to this group's ledger, which has yet to keep their name
    is_anonymous: bool = False  # any of a group's anonymous admins, so nobody's name or payer
    language: str = DEFAULT_LANGUAGE  # ours for that of their app; a new chat starts in it
    username: str = ""  # without its @


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    content: bytes
    media_type: str = ""

    @property
    def is_picture(self) -> bool:
        return self.media_type.startswith("image/") or bool(_PICTURE.search(self.name))

    @property
    def is_sound(self) -> bool:
        return self.media_type.startswith("audio/") or bool(_SOUND.search(self.name))


@dataclass(frozen=True, slots=True)
class Message:
    chat_id: int
    sent_at: datetime  # with a time zone; an edited message keeps its first date
    text: str = ""  # a sentence, a /command or a file's caption
    attachment: Attachment | None = None
    album_caption: str = ""  # of another file that was sent together with this one
    press: str | None = None  # a button's callback data
    unreadable: str | None = None  # what came instead of words, such as "sticker"
    intent: Intent | None = None  # from a caller that needs no parsing
    sender: Sender = Sender()
    in_group: bool = False
    addressed: bool = True  # in a group: a command, a mention or a reply to the bot
    message_id: int | None = None
    edited: bool = False
    reply_to: int | None = None  # the id of the message that this one replies to
    topic: int | None = None  # of a forum
