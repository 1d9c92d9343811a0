"""The kinds of record that a change can hold: a file for each, found by being here."""

from workflows.discovery import import_all

import_all(__name__, __path__)
