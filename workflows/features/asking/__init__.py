"""Questions about the ledger: totals, counts, lists, rankings and comparisons."""

from lib.intents.asking import Answer
from workflows.features.asking.actions import answer
from workflows.features.asking.figures import arranged, figures_reply, to_the_same_day
from workflows.features.asking.units import units_in
from workflows.state.feature import Feature

FEATURE = Feature(
    actions={Answer: answer},
)


__all__ = ["FEATURE", "arranged", "figures_reply", "to_the_same_day", "units_in"]
