"""The days, weeks or months that a period runs through."""

from lib.values.periods import Calendar, Grain, Period


def units_in(period: Period, grain: Grain, calendar: Calendar, most: int) -> list[Period]:
    """Those that have begun, each whole. None at all if they are more than `most`."""
    first, last_day = calendar.unit(grain, period.start), min(period.end, calendar.today)
    if grain.after(first.start, most) <= last_day:
        return []
    units = (first.stepped(step) for step in range(most))
    return [unit for unit in units if unit.start <= last_day]
