"""The Mini App's money screens: what they show, and the forms that they send."""

from workflows.features.screens.actions import Stale, edit_row, file_merchant, submitted, version_of
from workflows.features.screens.browsing import Filters, page_of, question_in_force, totals_of
from workflows.features.screens.holdings import holdings_of
from workflows.features.screens.intents import EditRow, FileMerchant, ResumeAnswer, Submitted
from workflows.features.screens.linking import ADDRESS, has_rows, offering_the_rows, resume_answer
from workflows.features.screens.overview import Spending, month_of, outlook_of, remarks_on, year_of
from workflows.features.screens.review import gaps, unsorted_merchants
from workflows.state.feature import Feature

FEATURE = Feature(
    loads=[ADDRESS],
    actions={
        Submitted: submitted,
        EditRow: edit_row,
        FileMerchant: file_merchant,
        ResumeAnswer: resume_answer,
    },
    observers=[offering_the_rows],
)

__all__ = [
    "FEATURE",
    "EditRow",
    "FileMerchant",
    "Filters",
    "ResumeAnswer",
    "Spending",
    "Stale",
    "Submitted",
    "gaps",
    "has_rows",
    "holdings_of",
    "month_of",
    "outlook_of",
    "page_of",
    "question_in_force",
    "remarks_on",
    "totals_of",
    "unsorted_merchants",
    "version_of",
    "year_of",
]
