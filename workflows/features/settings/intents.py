"""Wanting to begin, to change a setting, or to leave."""

from dataclasses import dataclass
from enum import StrEnum

from lib.intents.base import Intent


class Setting(StrEnum):
    CURRENCY = "currency"
    TIMEZONE = "timezone"
    WEEK_START = "week_start"
    MONTH_START = "month_start"
    DATE_ORDER = "date_order"
    LANGUAGE = "language"


@dataclass(frozen=True)
class Start(Intent, tag="start"):
    pass


@dataclass(frozen=True)
class Configure(Intent, tag="configure"):
    setting: Setting
    value: str = ""  # as typed; empty asks for it
    onboarding: bool = False
    corrects: bool | None = None  # what rested on an assumption; None if not asked
    choice: str | int | bool | None = None  # the value, once it has been read


@dataclass(frozen=True)
class Erase(Intent, tag="erase"):
    confirmed: bool = False

    is_irreversible = True
