"""What execution dispatches to: a file for each family of intents, found by being here."""

from workflows.actions.dispatch import perform
from workflows.discovery import import_all

import_all(__name__, __path__)

__all__ = ["perform"]
