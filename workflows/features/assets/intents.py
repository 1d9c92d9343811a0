"""Wanting a file or a link kept, shown, or brought into the conversation."""

from dataclasses import dataclass

from lib.intents.base import Intent
from lib.intents.changing import Record
from lib.values.keepsakes import AssetType


@dataclass(frozen=True)
class KeepAsset(Intent):
    """The link or, with no `url`, the message's attachment. Nothing is imported or fetched."""

    url: str = ""
    name: str = ""
    type: AssetType | None = None  # of a file
    tags: tuple[str, ...] = ()
    summary: str = ""
    id: int | None = None


@dataclass(frozen=True)
class ListAssets(Intent):
    page: int = 0
    type: AssetType | None = None


@dataclass(frozen=True)
class ShowAsset(Intent):
    id: int


@dataclass(frozen=True)
class SendAsset(Intent):
    id: int


@dataclass(frozen=True)
class FindAsset(Intent):
    """The newest that these words describe."""

    words: str


@dataclass(frozen=True)
class ShowReceipt(Intent):
    """Of the entry on show, or else of the one that these words describe."""

    words: str = ""


@dataclass(frozen=True)
class EditAsset(Intent):
    """None leaves a field as it is."""

    id: int
    name: str | None = None
    type: AssetType | None = None  # a link stays a link, and a file a file
    tags: tuple[str, ...] | None = None
    summary: str | None = None


@dataclass(frozen=True)
class DeleteAsset(Intent):
    id: int


@dataclass(frozen=True)
class SwitchAsset(Intent):
    """Into the sender's conversation, or out of it. None is whichever it is not."""

    id: int
    active: bool | None = None


@dataclass(frozen=True)
class UseStatement(Intent):
    """The newest that these words describe."""

    words: str = ""
    active: bool = True


@dataclass(frozen=True)
class LogWithFile(Record):
    """A caption such as "lunch 12.50", with the message's file as its receipt."""
