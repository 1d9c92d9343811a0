"""Logging entries, and showing, changing and deleting them."""

from lib.intents.changing import Amend, AmendEach, AmendMatching, Record
from lib.intents.edits import Edited, UnverifiedEdit
from workflows.features.entries.amending import (
    RowsAmended,
    amend,
    amend_each,
    amend_matching,
    edited,
)
from workflows.features.entries.edited_messages import follow_edit
from workflows.features.entries.recording import (
    as_new_rows,
    categories_to_offer,
    logging_rows,
    positive,
    record,
    rows_of,
)
from workflows.features.entries.records import Entries
from workflows.features.entries.unverified_edits import correct_if_surely_edited, read_edit
from workflows.features.entries.wording import changed_rows
from workflows.state.feature import Feature

FEATURE = Feature(
    read_further=read_edit,
    actions={
        UnverifiedEdit: correct_if_surely_edited,
        Edited: follow_edit,
        Amend: amend,
        AmendEach: amend_each,
        AmendMatching: amend_matching,
        Record: record,
    },
    records=[Entries()],
)


__all__ = [
    "FEATURE",
    "RowsAmended",
    "as_new_rows",
    "categories_to_offer",
    "changed_rows",
    "edited",
    "logging_rows",
    "positive",
    "record",
    "rows_of",
]
