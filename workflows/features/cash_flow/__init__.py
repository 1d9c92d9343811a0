"""What came in, less what was spent."""

from lib.values.operations import Operation
from workflows.features.cash_flow.answering import cash_flow_reply, flows_in, grain_of, units_of
from workflows.features.cash_flow.flows import Flow
from workflows.state.feature import Feature

FEATURE = Feature(
    answers={Operation.CASH_FLOW: cash_flow_reply},
)


__all__ = ["FEATURE", "Flow", "flows_in", "grain_of", "units_of"]
