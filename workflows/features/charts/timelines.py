"""The plots that have time along the bottom."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import accumulate

from lib.ledger.queries import Group, Side
from lib.translation import tr
from lib.values.periods import Grain, Period
from lib.values.query import Comparison, Query
from lib.wording.dates import period_name
from lib.wording.phrases import capitalised
from lib.wording.topics import topic
from workflows.features.asking import units_in
from workflows.features.budgets import own_budget_for
from workflows.features.cash_flow import flows_in, grain_of, units_of
from workflows.features.charts.shapes import Columns, Level, RunningTotals, Series
from workflows.features.charts.ticks import ticks_of
from workflows.state.scene import Scene

# For a trend with more columns than a phone can show.
COARSER = {
    Grain.DAY: Grain.WEEK,
    Grain.WEEK: Grain.MONTH,
    Grain.MONTH: Grain.YEAR,
    Grain.QUARTER: Grain.YEAR,
}
_MOST_COLUMNS = 62


def columns(groups: Sequence[Group], grain: Grain, query: Query, scene: Scene) -> Columns | None:
    """None if there would be too many."""
    spent = {g.key: g.total.net.amount for g in groups if isinstance(g.key, Period)}
    days = Period(min(unit.start for unit in spent), max(unit.end for unit in spent))
    if not (units := units_in(days, grain, scene.calendar, _MOST_COLUMNS)):
        return None
    budget = own_budget_for(query.selection, scene)
    return Columns(
        ticks_of(units),
        (Series("", tuple(spent.get(unit, Decimal()) for unit in units)),),
        scene.calendar.today in units[-1],
        Level(tr("Budget"), budget.limit.amount) if budget and budget.per is grain else None,
    )


async def flows(query: Query, scene: Scene) -> Columns | None:
    """None if the period is too short for a trend."""
    if not (units := units_of(query, scene)):
        return None
    found, _ = await flows_in(units, query, scene)
    own = [next((f for f in each if f.net.currency == scene.currency), None) for each in found]
    income = Series(tr("Income"), tuple(f.income.amount if f else Decimal() for f in own))
    spending = Series(tr("Spending"), tuple(f.spending.amount if f else Decimal() for f in own))
    whole = [scene.calendar.unit(grain_of(query), unit.start) for unit in units]
    return Columns(ticks_of(whole), (income, spending), scene.calendar.today in units[-1])


async def running(
    query: Query, period: Period, estimate: Decimal | None, scene: Scene
) -> RunningTotals | None:
    """Against the other side of its comparison, or else the period before."""
    if not query.comparison:
        query = replace(query, comparison=Comparison(period.stepped(-1)))
    other = query.other_side()
    own_side, other_side = await scene.books.sides([query, other], ("date",))
    own = _day_by_day(own_side, period, scene)
    theirs = _day_by_day(other_side, other.period or period, scene)
    budget, level = own_budget_for(query.selection, scene), None
    if not any(own + theirs):
        return None
    if other.selection != query.selection:
        name = topic(query.selection, scene.currency)
    else:
        name = period_name(period, scene.calendar)
        days, limit = budget.over(period, scene.calendar) if budget else (None, None)
        level = Level(tr("Budget"), limit.amount) if limit and days == period else None
    return RunningTotals(
        ticks_of(_days_of(period)),
        Series(capitalised(name), own),
        Series(capitalised(other_name(query, scene)), theirs) if any(theirs) else None,
        level,
        estimate,
    )


def other_name(query: Query, scene: Scene) -> str:
    other = query.other_side()
    if other.selection != query.selection:
        return topic(other.selection, scene.currency)
    return period_name(other.period, scene.calendar)


def _day_by_day(side: Side, period: Period, scene: Scene) -> tuple[Decimal, ...]:
    spent = {day: t.net.amount for (day,), t in side.cells if t.currency == scene.currency}
    days = _days_of(period.until(scene.calendar.today))
    return tuple(accumulate(spent.get(str(day.start), Decimal()) for day in days))


def _days_of(period: Period) -> list[Period]:
    return [Period.of_day(Grain.DAY.after(period.start, day)) for day in range(period.days)]
