"""Income minus spending."""

from collections.abc import Sequence
from dataclasses import replace

from lib.ledger.queries import Totals
from lib.replies.reply import Reply
from lib.translation import tr
from lib.values.operations import Operation
from lib.values.periods import ONE_DAY, Grain, Period
from lib.values.query import Field, Query, Selection
from lib.values.transactions import Kind
from lib.wording.dates import period_name, unit_name
from lib.wording.phrases import capitalised
from workflows.features.asking import figures_reply, units_in
from workflows.features.cash_flow.flows import Flow, flows
from workflows.features.cash_flow.wording import line_of, summary_of
from workflows.state.scene import Scene

_MOST_UNITS = 24
_HAVE_INCOME_TOO = (Field.ACCOUNT, Field.PAYER, Field.TAG)


async def cash_flow_reply(query: Query, scene: Scene) -> Reply:
    calendar, whole = scene.calendar, _of_everything(query)
    if query.comparison and query.comparison.period:
        others = {period_name(query.comparison.period, calendar): query.comparison.period}
    else:
        others = {unit_name(unit, calendar.today): unit for unit in units_of(query, scene)}
    (own, *theirs), totals = await flows_in([query.period, *others.values()], query, scene)
    answer = scene.wording(whole)
    text, figures = summary_of(own, answer.about)
    lines = [
        line_of(capitalised(name), flow)
        for name, each in zip(others, theirs, strict=True)
        for flow in each
    ]
    widened = tr("of all categories") if whole.selection != query.selection else ""
    if query.grouping and query.grouping.by is Field.CATEGORY and not query.comparison:
        by_category = whole.doing(Operation.BREAKDOWN, query.grouping)
        lines += [""] * bool(lines) + [(await figures_reply(by_category, 0, scene)).text]
    text = "\n".join([text, "", *lines]).strip()
    return answer.reply(text, figures, widened, *answer.caveats(*totals[:2]))


async def flows_in(
    periods: Sequence[Period | None], query: Query, scene: Scene
) -> tuple[list[list[Flow]], list[Totals]]:
    """For each period; and the totals of its income and its spending, in turn."""
    spending = _of_everything(query).selection
    selections = (replace(spending, kind=Kind.INCOME), spending)
    totals = await scene.books.totals(
        [
            Query(selection=selection, period=period)
            for period in periods
            for selection in selections
        ]
    )
    pairs = zip(totals[::2], totals[1::2], strict=True)
    return [flows(income, spent, scene.currency) for income, spent in pairs], totals


def grain_of(query: Query) -> Grain:
    by = query.grouping and query.grouping.by
    return by if isinstance(by, Grain) else Grain.MONTH


def units_of(query: Query, scene: Scene) -> list[Period]:
    """The months of a period that is a few of them long, cut to it."""
    period, grain = query.period, grain_of(query)
    if period is None or grain.after(period.start, 2) - ONE_DAY > period.end:
        return []
    cut = [
        Period(max(unit.start, period.start), min(unit.end, period.end))
        if unit.start < period.start or unit.end > period.end
        else unit
        for unit in units_in(period, grain, scene.calendar, _MOST_UNITS)
    ]
    return cut if len(cut) > 1 else []


def _of_everything(query: Query) -> Query:
    """Drops the filters that only fit spending, so that both sides cover the same ground."""
    own = query.selection
    subject, narrowing = (
        tuple(term for term in terms if term.field in _HAVE_INCOME_TOO)
        for terms in (own.subject, own.narrowing)
    )
    selection = Selection(
        subject, narrowing, own.excluded, import_id=own.import_id, included=own.included
    )
    return replace(query, selection=selection)
