"""Why one total differs from another."""

from lib.values.operations import Operation
from workflows.features.causes.answering import explanation_reply
from workflows.state.feature import Feature

FEATURE = Feature(
    answers={Operation.EXPLANATION: explanation_reply},
)
