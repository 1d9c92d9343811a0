"""What only happens in a group."""

from dataclasses import dataclass

from lib.intents.asking import Say
from lib.intents.base import Intent

NO_REPLY = Say("")


@dataclass(frozen=True)
class Welcome(Intent):
    """The bot has been brought into a group."""

    hears_everything: bool = False  # Telegram's privacy mode is off
