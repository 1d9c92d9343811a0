"""Answering a query."""

from dataclasses import replace

from lib.intents import Option
from lib.intents.asking import Answer
from lib.replies.reply import Reply
from lib.translation import tr
from lib.values.operations import INSIGHTS, Operation
from lib.values.periods import Calendar
from lib.values.query import Comparison, Field, Grouping, Query
from lib.wording.dates import period_name
from lib.wording.topics import summary
from workflows.features.asking.figures import PAGE_SIZE, figures_reply
from workflows.state.outcome import Outcome
from workflows.state.results import Answered
from workflows.state.scene import Scene


async def answer(intent: Answer, scene: Scene) -> Outcome:
    """The conversation and the buttons keep the question as it was asked, before any narrowing."""
    asked, query, page = intent.query, intent.effective, intent.page
    reply = await _reply(query, page, scene)
    if page and not reply.rows:
        page, reply = 0, await _reply(query, 0, scene)

    context, first = scene.context.asking(asked, page, reply.singled_out), page * PAGE_SIZE + 1
    if query.shows_rows:
        context = context.showing(reply.rows, first=first, by_query=True)
    notes = [tr("following up") * intent.follow_up, reply.note, *intent.remarks]
    steps = _next_steps(query, page, reply, scene.calendar) + reply.buttons
    reply = replace(
        reply,
        note=" · ".join(filter(None, notes)),
        buttons=intent.offers + tuple(_as_asked(step, intent) for step in steps),
        follow_up=intent.follow_up,
        in_place=scene.message.press is not None and scene.context.query == asked,
    )
    understood = summary(query, scene.calendar, scene.currency)
    return Outcome(Answered(intent, reply, first), context, understood=understood)


def _as_asked(button: Option, intent: Answer) -> Option:
    step, narrowed = button.intent, intent.narrowed
    if not (narrowed and isinstance(step, Answer) and step.query.selection == narrowed.selection):
        return button
    query = replace(step.query, selection=intent.query.selection, period=intent.query.period)
    return replace(button, intent=replace(step, query=query))


async def _reply(query: Query, page: int, scene: Scene) -> Reply:
    if answerer := scene.features.answers.get(query.operation):
        return await answerer(query, scene)
    return await figures_reply(query, page, scene)


def _next_steps(query: Query, page: int, reply: Reply, calendar: Calendar) -> tuple[Option, ...]:
    steps: list[Option] = []

    def offer(label: str, query: Query, page: int = 0) -> None:
        steps.append(Option(label, Answer(query, page, follow_up=True)))

    if query.operation is Operation.LIST:
        if page:
            offer(tr("Previous"), query, page - 1)
        if (page + 1) * PAGE_SIZE < (reply.matched or 0):
            offer(tr("More"), query, page + 1)
    elif query.comparison:
        if query.operation is Operation.SUM and reply.figures[-1].value:
            offer(tr("Why?"), replace(query, operation=Operation.EXPLANATION, chart=False))
    elif query.operation is Operation.BUDGET and reply.figures:
        offer(tr("Am I on track?"), query.doing(Operation.PROJECTION))
    elif query.operation not in INSIGHTS and any(figure.value for figure in reply.figures):
        offer(tr("List"), query.doing(Operation.LIST))
        if query.operation is Operation.SUM and query.period and query.period.grain:
            before = query.period.stepped(-1)
            compared = replace(query, comparison=Comparison(before))
            offer(tr("vs {period}").format(period=period_name(before, calendar)), compared)
        if query.operation is Operation.SUM and not query.selection.subject:
            offer(tr("By category"), query.doing(Operation.BREAKDOWN, Grouping(Field.CATEGORY)))
    return tuple(steps)
