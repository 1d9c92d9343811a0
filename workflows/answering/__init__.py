"""A query becomes a reply. Each insight has a file, which is found by being here."""

from workflows.discovery import import_all

import_all(__name__, __path__)
