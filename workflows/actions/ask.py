"""Answering a query."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from lib.intents import Option
from lib.intents.asking import Answer
from lib.periods import Calendar
from lib.query import INSIGHTS, Comparison, Field, Grouping, Operation, Query
from lib.replies.reply import Reply
from lib.wording.dates import period_name
from lib.wording.phrases import summary
from workflows.actions.dispatch import perform
from workflows.actions.recurring import due_reply, recurring_reply
from workflows.answering.budgets import budget_reply
from workflows.answering.cash_flow import cash_flow_reply
from workflows.answering.causes import explanation_reply
from workflows.answering.charts import can_be_charted, with_chart
from workflows.answering.figures import PAGE_SIZE, figures_reply
from workflows.answering.projections import projection_reply
from workflows.state import Outcome, Scene

# Any other operation is a plain figure, a list, a ranking, a breakdown or a comparison.
_ANSWERERS: dict[Operation, Callable[[Query, Scene], Awaitable[Reply]]] = {
    Operation.BUDGET: budget_reply,
    Operation.PROJECTION: projection_reply,
    Operation.EXPLANATION: explanation_reply,
    Operation.CASH_FLOW: cash_flow_reply,
    Operation.RECURRING: recurring_reply,
    Operation.DUE: due_reply,
}


@perform.register
async def answer(intent: Answer, scene: Scene) -> Outcome:
    query, page = intent.query, intent.page
    reply = await _reply(query, page, scene)
    if page and not reply.rows:
        page, reply = 0, await _reply(query, 0, scene)
    if query.chart:
        reply = await with_chart(reply, query, scene)

    context, first = scene.context.asking(query, page), page * PAGE_SIZE + 1
    if query.shows_rows:
        context = context.showing(reply.rows, first=first, by_query=True)
    notes = ["following up" * intent.follow_up, reply.note, *intent.remarks]
    reply = replace(
        reply,
        note=" · ".join(filter(None, notes)),
        buttons=intent.offers + _next_steps(query, page, reply, scene.calendar) + reply.buttons,
        follow_up=intent.follow_up,
        in_place=scene.message.press is not None and scene.context.query == query,
    )
    understood = summary(query, scene.calendar, scene.currency)
    return Outcome(reply, context, understood=understood, first_number=first)


async def _reply(query: Query, page: int, scene: Scene) -> Reply:
    if answerer := _ANSWERERS.get(query.operation):
        return await answerer(query, scene)
    return await figures_reply(query, page, scene)


def _next_steps(query: Query, page: int, reply: Reply, calendar: Calendar) -> tuple[Option, ...]:
    steps: dict[str, Answer] = {}
    if query.operation is Operation.LIST:
        if page:
            steps["Previous"] = Answer(query, page - 1)
        if (page + 1) * PAGE_SIZE < (reply.matched or 0):
            steps["More"] = Answer(query, page + 1)
    elif query.comparison:
        if query.operation is Operation.SUM and reply.figures[-1].value:
            steps["Why?"] = Answer(replace(query, operation=Operation.EXPLANATION, chart=False))
    elif query.operation is Operation.BUDGET and reply.figures:
        steps["Am I on track?"] = Answer(query.doing(Operation.PROJECTION))
    elif query.operation not in INSIGHTS and any(figure.value for figure in reply.figures):
        steps["List"] = Answer(query.doing(Operation.LIST))
        if query.operation is Operation.SUM and query.period and query.period.grain:
            before = query.period.stepped(-1)
            compared = replace(query, comparison=Comparison(before))
            steps[f"vs {period_name(before, calendar)}"] = Answer(compared)
        if query.operation is Operation.SUM and not query.selection.subject:
            by_category = query.doing(Operation.BREAKDOWN, Grouping(Field.CATEGORY))
            steps["By category"] = Answer(by_category)
    if can_be_charted(query, reply) and not (query.chart or query.shows_rows):
        steps["Chart"] = Answer(replace(query, chart=True))
    return tuple(Option(label, replace(step, follow_up=True)) for label, step in steps.items())
