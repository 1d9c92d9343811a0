"""Choosing the picture that suits an answer."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from decimal import Decimal

from lib.intents import Option
from lib.intents.asking import Answer
from lib.ledger.queries import Group, all_spending
from lib.replies.reply import Figure, Reply
from lib.translation import tr, tr_count, translatable
from lib.values.money import format_amount
from lib.values.numbers import number
from lib.values.operations import RANKINGS, Operation, Trait, operations_with
from lib.values.periods import Grain, Period
from lib.values.query import Field, Grouping, Query
from lib.values.transactions import Transaction
from lib.wording.dates import dates_of
from lib.wording.names import grouping_name
from lib.wording.phrases import capitalised, row_name
from lib.wording.topics import operation_name, topic
from workflows.features.asking import arranged
from workflows.features.budgets import budgets_for
from workflows.features.charts import timelines
from workflows.features.charts.pictures import picture_of
from workflows.features.charts.shapes import Bars, Chart, Plot, RunningTotals
from workflows.features.projections import horizon
from workflows.state.outcome import Outcome
from workflows.state.results import Answered
from workflows.state.scene import Scene

_MOST_BARS = 10
_RUNNING_DAYS = range(3, 367)
_SIDES_AND_DIFFERENCE = 3  # the figures before an explanation's parts
_IN_AND_OUT = (translatable("Income"), translatable("Spending"), translatable("Net"))
_WITHOUT_A_PICTURE = operations_with(Trait.OF_BILLS)


async def charting(outcome: Outcome, scene: Scene) -> Outcome:
    """An answer gets the picture that was asked for, or else a button for one."""
    if not isinstance(answered := outcome.result, Answered):
        return outcome
    asked, query = answered.asked.query, answered.asked.effective
    if query.chart:
        with_chart = await _with_chart(answered.answer, query, scene)
        return replace(outcome, result=replace(answered, answer=with_chart))
    if query.shows_rows or not _can_be_charted(query, answered.answer):
        return outcome
    return outcome.offering(Option(tr("Chart"), Answer(replace(asked, chart=True), follow_up=True)))


def _can_be_charted(query: Query, reply: Reply) -> bool:
    has_figures = reply.rows or any(figure.value for figure in reply.figures)
    return bool(has_figures) and query.operation not in _WITHOUT_A_PICTURE


async def _with_chart(reply: Reply, query: Query, scene: Scene) -> Reply:
    """The answer becomes the caption, and its figures stay as they are."""
    query, currency = _as_answered(query, scene), scene.currency
    what, plot = await _plot(query, reply, scene) if _can_be_charted(query, reply) else ("", None)
    if plot is None:
        return replace(reply, note=" · ".join(filter(None, [reply.note, tr("nothing to chart")])))
    subtitle = f"{dates_of(query.period, scene.calendar.today)} · {what}"
    text = reply.text if query.comparison else reply.text + _the_other_line(plot, currency)
    picture = await picture_of(Chart(_title(query, scene), subtitle, currency, plot))
    return replace(reply, text=text, files=(picture,))


def _title(query: Query, scene: Scene) -> str:
    if query.operation is Operation.CASH_FLOW:
        return tr("Cash flow")
    own, other = (topic(side.selection, scene.currency) for side in (query, query.other_side()))
    return capitalised(own if own == other else tr("{one} vs {other}").format(one=own, other=other))


def _as_answered(query: Query, scene: Scene) -> Query:
    """A budget has its own days and categories, and a share is of all of them."""
    selection = query.selection
    match query.operation, budgets_for(selection, scene):
        case Operation.PROJECTION, _:
            return replace(query, period=horizon(query, scene)[0])
        case Operation.BUDGET, [budget]:
            period, _ = budget.over(query.period if query.period_named else None, scene.calendar)
            selection = replace(selection, subject=budget.subject)
            return replace(query, selection=selection, period=period)
        case Operation.SHARE, _:
            return replace(all_spending(query), grouping=Grouping(Field.CATEGORY))
    return query


async def _plot(query: Query, reply: Reply, scene: Scene) -> tuple[str, Plot | None]:
    """With a few words on what it shows."""
    operation, period, figures = query.operation, query.period, reply.figures
    if operation is Operation.CASH_FLOW:
        return tr("in and out"), await timelines.flows(query, scene) or _one_flow(figures, scene)
    if operation is Operation.EXPLANATION:
        parts = _bars(figures[_SIDES_AND_DIFFERENCE:])
        return tr("against {other}").format(
            other=timelines.other_name(query, scene)
        ), parts and replace(parts, signed=True)
    if operation in RANKINGS:
        rows = (row for row in reply.rows[:_MOST_BARS] if row.spent.currency == scene.currency)
        return operation_name(query), _bars(_figure_of(row, scene) for row in rows)
    if operation is Operation.BUDGET and (count := len(budgets_for(query.selection, scene))) > 1:
        return tr("left of each budget"), _bars(figures[-count:])
    if query.grouping:
        return await _groups(query, query.grouping, scene)
    if period and period.days in _RUNNING_DAYS:
        estimated = operation is Operation.PROJECTION and period.end > scene.calendar.today
        estimate = figures[0].value if estimated else None
        return tr("running total"), await timelines.running(query, period, estimate, scene)
    if query.comparison and operation is not Operation.COUNT:
        return tr("compared"), _bars(figures[:2])
    if period and period.days < _RUNNING_DAYS.start:
        by = Field.MERCHANT if query.selection.subject else Field.CATEGORY
        return await _groups(query, Grouping(by), scene)
    return await _groups(query, Grouping(Grain.MONTH), scene)


async def _groups(query: Query, grouping: Grouping, scene: Scene) -> tuple[str, Plot | None]:
    found, _ = await scene.books.groups(query, grouping.by)
    own = [group for group in found if group.total.currency == scene.currency]
    groups = arranged(own, query, grouping, scene)[: query.limit if query.grouping else None]
    if not groups or isinstance(grouping.by, Field) or grouping.ranked_by:
        return grouping_name(grouping.by), _top(groups, query, scene)
    if columns := timelines.columns(groups, grouping.by, query, scene):
        return grouping_name(grouping.by), columns
    if coarser := timelines.COARSER.get(grouping.by):
        return await _groups(query, Grouping(coarser), scene)
    return "", None


def _top(groups: Sequence[Group], query: Query, scene: Scene) -> Bars | None:
    name_of = scene.wording(query).group_name
    figures = [Figure(name_of(group), group.total.net.amount) for group in groups]
    if len(figures) > _MOST_BARS:
        rest = [figure.value for figure in figures[_MOST_BARS - 1 :]]
        label = tr_count("{count} other", "{count} others", len(rest)).format(
            count=number(len(rest))
        )
        figures[_MOST_BARS - 1 :] = [Figure(label, sum(rest, Decimal()))]
    return _bars(figures)


def _figure_of(row: Transaction, scene: Scene) -> Figure:
    day = dates_of(Period.of_day(row.date), scene.calendar.today)
    return Figure(f"{row_name(row)}, {day}", row.spent.amount)


def _one_flow(figures: Sequence[Figure], scene: Scene) -> Bars | None:
    net, income, spending = figures[:3]
    if not net.label.endswith(scene.currency):
        return None
    return Bars(
        tuple(zip(map(tr, _IN_AND_OUT), (income.value, spending.value, net.value), strict=True))
    )


def _bars(figures: Iterable[Figure]) -> Bars | None:
    bars = tuple((capitalised(figure.label), figure.value) for figure in figures)
    return Bars(bars) if bars else None


def _the_other_line(plot: Plot, currency: str) -> str:
    """The answer says nothing of the period that is drawn beside its own."""
    if not isinstance(plot, RunningTotals) or not plot.other:
        return ""
    values, day = plot.other.values, len(plot.own.values)
    name, whole = plot.other.name, format_amount(values[-1], currency)
    if day >= min(len(values), len(plot.labels)):
        return f"\n{name}: {whole}."
    so_far = format_amount(values[day - 1], currency)
    return "\n" + tr("{period}: {amount}, and {so_far} up to the same day.").format(
        period=name, amount=whole, so_far=so_far
    )
