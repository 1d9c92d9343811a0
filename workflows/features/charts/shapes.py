"""What a chart shows, with nothing of how. Each is in one currency."""

from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    values: tuple[Decimal, ...]


@dataclass(frozen=True, slots=True)
class Level:
    """A line across the chart, such as a budget."""

    name: str
    value: Decimal


@dataclass(frozen=True, slots=True)
class Bars:
    """Named amounts, from the top down."""

    bars: tuple[tuple[str, Decimal], ...]
    signed: bool = False  # they are rises and falls


@dataclass(frozen=True, slots=True)
class Columns:
    """One or two amounts for each unit of time."""

    labels: tuple[str, ...]
    series: tuple[Series, ...]
    last_is_running: bool = False
    level: Level | None = None


@dataclass(frozen=True, slots=True)
class RunningTotals:
    """Day by day from the first. A series that is still running is shorter than the labels."""

    labels: tuple[str, ...]
    own: Series
    other: Series | None = None
    level: Level | None = None
    estimate: Decimal | None = None  # for the last of the labels


Plot = Bars | Columns | RunningTotals


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    subtitle: str
    currency: str
    plot: Plot
