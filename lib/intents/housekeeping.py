"""Wanting help, a look at the settings, or a file taken in or sent out."""

from dataclasses import dataclass

from lib.intents.base import Intent
from lib.values.periods import Period
from lib.values.query import Query


@dataclass(frozen=True)
class Help(Intent, tag="help"):
    topic: str = ""


@dataclass(frozen=True)
class ShowSettings(Intent, tag="show_settings"):
    pass


@dataclass(frozen=True)
class Export(Intent, tag="export"):
    wish: str = ""  # what followed the command, until that has been read
    workbook: bool = False
    last_answer: bool = False  # only the rows behind it
    query: Query | None = None  # that answer's, once merging has found it
    period: Period | None = None  # only the rows of those days
    beancount: bool = False


@dataclass(frozen=True)
class Import(Intent, tag="import"):
    """Of the message's attachment."""

    account: str = ""  # that its caption or its name gives


@dataclass(frozen=True)
class ExportMemory(Intent, tag="export_memory"):
    part: int = 0  # 0 is all but the files' contents, which follow in numbered parts
