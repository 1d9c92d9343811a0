"""The way into the Mini App."""

from lib.language.commands import Command
from workflows.features.panel.access import (
    SIGN_IN_MINUTES,
    Address,
    has_just_asked,
    holder_of,
    issue_token,
    publish,
)
from workflows.features.panel.actions import Invitation, SwitchedOff, open_panel
from workflows.features.panel.intents import OpenPanel
from workflows.features.panel.reading import candidates
from workflows.features.panel.renewing import renew
from workflows.state.feature import Feature

FEATURE = Feature(
    commands={"panel": Command(OpenPanel)},
    readers=[candidates],
    actions={OpenPanel: open_panel},
)


__all__ = [
    "FEATURE",
    "SIGN_IN_MINUTES",
    "Address",
    "Invitation",
    "OpenPanel",
    "SwitchedOff",
    "has_just_asked",
    "holder_of",
    "issue_token",
    "publish",
    "renew",
]
