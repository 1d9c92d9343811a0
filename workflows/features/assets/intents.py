"""Wanting a file or a link kept, shown, or brought into the conversation."""

from dataclasses import dataclass

from lib.intents.base import Intent
from lib.intents.changing import Record
from lib.values.keepsakes import AssetType


@dataclass(frozen=True)
class KeepAsset(Intent, tag="keep_asset"):
    """The link or, with no `url`, the message's attachment. Nothing is imported or fetched."""

    url: str = ""
    name: str = ""
    type: AssetType | None = None  # of a file
    tags: tuple[str, ...] = ()
    summary: str = ""
    id: int | None = None


@dataclass(frozen=True)
class ListAssets(Intent, tag="list_assets"):
    page: int = 0
    type: AssetType | None = None


@dataclass(frozen=True)
class ShowAsset(Intent, tag="show_asset"):
    id: int


@dataclass(frozen=True)
class SendAsset(Intent, tag="send_asset"):
    id: int


@dataclass(frozen=True)
class FindAsset(Intent, tag="find_asset"):
    """The newest that these words describe."""

    words: str


@dataclass(frozen=True)
class ShowReceipt(Intent, tag="show_receipt"):
    """Of the entry on show, or else of the one that these words describe."""

    words: str = ""


@dataclass(frozen=True)
class EditAsset(Intent, tag="edit_asset"):
    """None leaves a field as it is."""

    id: int
    name: str | None = None
    type: AssetType | None = None  # a link stays a link, and a file a file
    tags: tuple[str, ...] | None = None
    summary: str | None = None


@dataclass(frozen=True)
class DeleteAsset(Intent, tag="delete_asset"):
    id: int


@dataclass(frozen=True)
class SwitchAsset(Intent, tag="switch_asset"):
    """Into the sender's conversation, or out of it. None is whichever it is not."""

    id: int
    active: bool | None = None


@dataclass(frozen=True)
class UseStatement(Intent, tag="use_statement"):
    """The newest that these words describe."""

    words: str = ""
    active: bool = True


@dataclass(frozen=True)
class LogWithFile(Record, tag="log_with_file"):
    """A caption such as "lunch 12.50", with the message's file as its receipt."""
