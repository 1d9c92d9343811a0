"""Wanting to see or steer the conversation under way."""

from dataclasses import dataclass

from lib.conversation.items import ItemType
from lib.intents.base import Intent


@dataclass(frozen=True)
class ShowContext(Intent, tag="show_context"):
    is_aside = True


@dataclass(frozen=True)
class DropItem(Intent, tag="drop_item"):
    type: ItemType
    index: int = 0  # among the items of its type
    label: str = ""  # if set, it names the item instead: an old button's index may have moved

    is_aside = True


@dataclass(frozen=True)
class Recap(Intent, tag="recap"):
    pass
