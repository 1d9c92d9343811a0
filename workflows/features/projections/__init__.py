"""Where a period's spending is heading."""

from lib.values.operations import Operation
from workflows.features.projections.answering import horizon, projection_reply
from workflows.state.feature import Feature

FEATURE = Feature(
    answers={Operation.PROJECTION: projection_reply},
)


__all__ = ["FEATURE", "horizon"]
