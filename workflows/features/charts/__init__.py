"""A picture for any answer."""

from workflows.features.charts.choosing import charting
from workflows.state.feature import Feature

FEATURE = Feature(
    observers=[charting],
)
