"""Units of time, named briefly enough for an axis."""

from collections.abc import Sequence

from lib.translation import tr
from lib.values.periods import Grain, Period
from lib.wording.dates import month_name, weekday_name, written

_MONTHS_IN_A_YEAR = 12
_DAYS_IN_A_WEEK = 7


def ticks_of(units: Sequence[Period]) -> tuple[str, ...]:
    """They follow one another, and are of one grain."""
    return tuple(_tick(unit, len(units)) for unit in units)


def _tick(unit: Period, among: int) -> str:
    start = unit.start
    match unit.grain:
        case Grain.YEAR:
            return str(start.year)
        case Grain.QUARTER:
            return tr("Q{quarter} ’{year}").format(quarter=start.month // 3 + 1, year=f"{start:%y}")
        case Grain.MONTH if among <= _MONTHS_IN_A_YEAR:
            return month_name(start.month, short=True)
        case Grain.MONTH | Grain.HALF:
            return f"{month_name(start.month, short=True)} ’{start:%y}"
        case Grain.DAY if among <= _DAYS_IN_A_WEEK:
            return weekday_name(start.weekday(), short=True)
    return written(start, "MMMd")
