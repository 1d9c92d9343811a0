"""Under each month of a breakdown, what it was made of: "by category by month"."""

from dataclasses import replace

from lib.ledger.queries import Group
from lib.values.periods import Period
from lib.values.query import Field, Query
from workflows.state.scene import Scene


async def subtotals(
    units: list[Group], by: Field, query: Query, scene: Scene
) -> dict[Group, list[Group]]:
    """The largest first. A unit is cut to the query's period, as its own total is."""
    periods = {unit: unit.key for unit in units if isinstance(unit.key, Period)}
    if not periods:
        return {}
    if whole := query.period:
        periods = {
            unit: Period(max(own.start, whole.start), min(own.end, whole.end))
            for unit, own in periods.items()
        }
    queries = [replace(query, period=period) for period in periods.values()]
    return {
        unit: [
            Group(cell.keys[0], cell.total)
            for cell in sorted(side.cells, key=lambda cell: -cell.total.net.minor)
            if cell.total.currency == unit.total.currency
        ]
        for unit, side in zip(periods, await scene.books.sides(queries, [by.value]), strict=True)
    }
