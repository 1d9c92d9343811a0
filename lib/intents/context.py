"""Wanting to see or steer the conversation under way."""

from dataclasses import dataclass
from enum import StrEnum

from lib.intents.base import Intent


class ItemType(StrEnum):
    PERIOD = "period"
    SUBJECT = "subject"
    FILTER = "filter"
    ENTITY = "entity"
    ASSET = "asset"
    PENDING = "pending"


@dataclass(frozen=True)
class ShowContext(Intent):
    pass


@dataclass(frozen=True)
class DropItem(Intent):
    type: ItemType
    index: int = 0  # among the items of its type
    label: str = ""  # if set, it names the item instead: an old button's index may have moved


@dataclass(frozen=True)
class Recap(Intent):
    pass
