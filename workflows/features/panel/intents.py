"""Wanting to see the ledger and what the bot remembers, on a page."""

from dataclasses import dataclass

from lib.intents.base import Intent


@dataclass(frozen=True)
class OpenPanel(Intent, tag="open_panel"):
    group: str = ""  # what followed the command: the id of a group to open it on
    served_at: str = ""  # by the sender's own process, in place of the published address
