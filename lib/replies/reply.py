"""What a turn answers, before any transport shapes it."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum

from lib.intents import Option
from lib.values.periods import Period
from lib.values.transactions import Transaction


class ReplyKind(StrEnum):
    ANSWER = "answer"
    LOGGED = "logged"
    EDITED = "edited"
    DELETED = "deleted"
    UNDONE = "undone"
    IMPORTED = "imported"
    CLEARED = "cleared"
    CLARIFY = "clarify"
    UNKNOWN = "unknown"
    ERROR = "error"
    INFO = "info"


@dataclass(frozen=True, slots=True)
class Figure:
    label: str
    value: Decimal


@dataclass(frozen=True, slots=True)
class File:
    name: str
    content: bytes
    media_type: str


@dataclass(frozen=True, slots=True)
class MiniApp:
    """A button that opens a page inside Telegram. Other transports leave it out."""

    label: str
    url: str


@dataclass(frozen=True, slots=True)
class Reply:
    """All text is plain: a transport escapes it. A reply with no text and no files is silence."""

    kind: ReplyKind
    text: str
    note: str = ""  # the quiet line on what was understood
    buttons: tuple[Option, ...] = ()
    mini_app: MiniApp | None = None
    figures: tuple[Figure, ...] = ()
    rows: tuple[Transaction, ...] = ()
    matched: int | None = None
    period: tuple[date, date] | None = None
    files: tuple[File, ...] = ()
    follow_up: bool = False
    used_llm: bool = False
    in_place: bool = False  # takes the place of the message whose button was pressed
    singled_out: Period | None = None  # the day or the month at the top of a ranking
    erased: bool = False  # the chat was erased, so a transport must forget it too
    secret: bool = False  # it or its message holds a secret, which nothing may keep once it is sent
    news: tuple[str, ...] = ()  # of scheduled entries that were logged first; the text ends in it
    language: str = ""  # the chat's, if this turn gave it another
    token: str = ""  # names this reply once its turn is saved

    @property
    def full_text(self) -> str:
        return f"{self.text}\n↳ {self.note}" if self.note else self.text

    def callback_data(self, button: int) -> str:
        """What comes back as `Message.press` for the button at this index."""
        return f"{self.token}:{button}"
