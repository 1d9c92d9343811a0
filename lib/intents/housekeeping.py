"""Wanting help, a setting changed, or the whole ledger moved."""

from dataclasses import dataclass
from enum import StrEnum

from lib.intents.base import Intent
from lib.intents.changing import Record


class Setting(StrEnum):
    CURRENCY = "currency"
    TIMEZONE = "timezone"
    WEEK_START = "week_start"
    MONTH_START = "month_start"
    DATE_ORDER = "date_order"


@dataclass(frozen=True)
class Start(Intent):
    pass


@dataclass(frozen=True)
class Help(Intent):
    topic: str = ""


@dataclass(frozen=True)
class ShowSettings(Intent):
    pass


@dataclass(frozen=True)
class Configure(Intent):
    setting: Setting
    value: str = ""  # as typed; empty asks for it
    onboarding: bool = False
    corrects: bool | None = None  # what rested on an assumption; None if not asked
    choice: str | int | bool | None = None  # the value, once it has been read


@dataclass(frozen=True)
class Export(Intent):
    wish: str = ""  # what followed the command, until that has been read
    workbook: bool = False
    last_answer: bool = False  # only the rows behind it


@dataclass(frozen=True)
class Import(Intent):
    """Of the message's attachment."""

    account: str = ""  # that its caption or its name gives
    entry: Record | None = None  # that its caption states


@dataclass(frozen=True)
class Erase(Intent):
    confirmed: bool = False
