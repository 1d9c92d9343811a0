"""The types of what a chat keeps beside its ledger, and their ids."""

import secrets
from enum import StrEnum


class AssetType(StrEnum):
    STATEMENT = "statement"
    RECEIPT = "receipt"
    DOCUMENT = "document"
    LINK = "link"


class HighlightType(StrEnum):
    DECISION = "decision"
    INSIGHT = "insight"
    ACTION = "action"
    REFERENCE = "reference"


def new_id() -> int:
    """Small enough for JavaScript to hold exactly."""
    return secrets.randbits(47) + 1
