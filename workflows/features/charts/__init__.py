"""A picture for any answer."""

from workflows.features.charts.choosing import charting
from workflows.features.charts.pictures import picture_of
from workflows.features.charts.shapes import Chart, Columns, Series
from workflows.state.feature import Feature

FEATURE = Feature(
    observers=[charting],
)


__all__ = ["FEATURE", "Chart", "Columns", "Series", "picture_of"]
