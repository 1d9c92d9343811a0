"""The Mini App's money screens: what they show, and the forms that they send."""

from workflows.features.screens import actions, intents
from workflows.features.screens.linking import ADDRESS, offering_the_rows, resume_answer
from workflows.state.feature import Feature

FEATURE = Feature(
    loads=[ADDRESS],
    actions={
        intents.Submitted: actions.submitted,
        intents.EditRow: actions.edit_row,
        intents.FileMerchant: actions.file_merchant,
        intents.ResumeAnswer: resume_answer,
    },
    observers=[offering_the_rows],
)
