"""What only happens in a group."""

from dataclasses import dataclass

from lib.intents.base import Intent


@dataclass(frozen=True)
class Welcome(Intent, tag="welcome"):
    """The bot has been brought into a group."""

    hears_everything: bool = False  # Telegram's privacy mode is off
