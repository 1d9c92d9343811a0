"""Where the month is heading."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from lib.ledger.queries import Cell
from lib.replies.reply import Reply
from lib.translation import tr
from lib.values.money import Money
from lib.values.operations import Operation
from lib.values.periods import Grain, Period
from lib.values.query import Query
from workflows.features.asking import figures_reply
from workflows.features.budgets import (
    Budget,
    budget_reply,
    budgets_for,
    categories_of,
    own_budget_for,
)
from workflows.features.projections import wording
from workflows.features.projections.pace import Recent, reading_recent, recent_in
from workflows.features.projections.projecting import Projection, project
from workflows.features.recurring import Payment, payments_in, reading_payments
from workflows.state.scene import Scene


async def projection_reply(query: Query, scene: Scene) -> Reply:
    today, budgets = scene.calendar.today, budgets_for(query.selection, scene)
    period, limit = horizon(query, scene)
    if period.end < today:  # there is nothing left to estimate
        if budgets:
            return await budget_reply(query, scene)
        return await figures_reply(query.doing(Operation.SUM), 0, scene)

    query = replace(query, period=period, comparison=None)
    books, selection = scene.books, query.selection
    others = [reading_recent(books, selection, period), *reading_payments(books, selection)]
    (side,), (found, *results) = await books.sides_and(others, [query], ["category"])
    recurring = await payments_in(results, today)
    recent = await asyncio.to_thread(recent_in, found, period.until(today), scene.currency)
    projection = await asyncio.to_thread(project, side.cells, recent, recurring, period)
    answer = scene.wording(query)
    text, figures = wording.outlook(projection, answer.about, limit)
    asked = set(categories_of(query.selection.subject) or ())
    for budget in budgets if limit is None else ():
        days, own_limit = budget.over(period, scene.calendar)
        if days == period and (not asked or asked.issuperset(budget.categories)):
            part = await asyncio.to_thread(
                _of_a_part, budget, side.cells, recent, recurring, period
            )
            text += f"\n{wording.brief(budget.name, part, own_limit)}"
    return answer.reply(text, figures, tr("an estimate"), *answer.caveats(side.totals))


def horizon(query: Query, scene: Scene) -> tuple[Period, Money | None]:
    """The days to project and, if the subject has a budget of its own for them, its limit."""
    period = query.period or scene.calendar.unit(Grain.MONTH)
    if (budget := own_budget_for(query.selection, scene)) is None:
        return period, None
    days, limit = budget.over(period if query.period_named else None, scene.calendar)
    return (period, None) if query.period_named and days != period else (days, limit)


def _of_a_part(
    budget: Budget,
    cells: Sequence[Cell],
    recent: Recent,
    recurring: Sequence[Payment],
    period: Period,
) -> Projection:
    own_cells = [cell for cell in cells if cell.keys[0] in budget.categories]
    own_payments = [each for each in recurring if each.like.category in budget.categories]
    own_rows = [row for row in recent.rows if row.category in budget.categories]
    return project(own_cells, replace(recent, rows=own_rows), own_payments, period)
