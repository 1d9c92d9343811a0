"""Entries that wait for a yes."""

from lib.intents.changing import Record
from lib.intents.confirming import Accept, AskAgain, AttachReceipt, Decline, Revise
from workflows.features.proposals.actions import accept, attach_receipt, attaching, decline, revise
from workflows.features.proposals.asking import (
    AS_NEW,
    ask_again,
    offer_entries,
    opened,
    proposing,
    rows_like,
)
from workflows.features.proposals.rows_alike import is_surely
from workflows.state.feature import Feature

FEATURE = Feature(
    actions={
        AskAgain: ask_again,
        Accept: accept,
        AttachReceipt: attach_receipt,
        Decline: decline,
        Revise: revise,
    },
    offers={Record: offer_entries},
)


__all__ = ["AS_NEW", "FEATURE", "attaching", "is_surely", "opened", "proposing", "rows_like"]
