"""What is left of a budget."""

from collections.abc import Sequence
from dataclasses import replace

from lib.ledger.queries import Totals, in_currency
from lib.replies.reply import Reply, ReplyKind
from lib.translation import tr
from lib.values.operations import Operation
from lib.values.periods import Period
from lib.values.query import Query, Selection
from lib.wording.dates import during
from lib.wording.topics import names_of, scope, topic
from workflows.features.budgets import wording
from workflows.features.budgets.budget import Budget, Progress, covering, own_budget
from workflows.features.budgets.storage import BUDGETS
from workflows.features.recurring import total_due
from workflows.state.scene import Scene


async def budget_reply(query: Query, scene: Scene) -> Reply:
    selection, calendar = query.selection, scene.calendar
    if not (budgets := budgets_for(selection, scene)):
        return await _no_budget(query, scene)
    asked = query.period if query.period_named else None
    several, totals = await measured(budgets, scene, asked, selection)
    several = await with_what_is_due(several, scene)
    first = several[0]
    if len(several) == 1:
        text, figures = wording.remainder(first, calendar)
    else:
        text, figures = wording.remainders(several, calendar)
    remarks = [scope(replace(selection, subject=()), scene.currency).strip()]
    if selection.subject and not own_budget(budgets, selection.subject) and len(budgets) == 1:
        remarks.append(
            tr("the nearest budget to {names}").format(names=names_of(selection.subject))
        )
    if first.limit != first.budget.limit or (asked and asked != first.period):
        remarks.append(tr("the budget is {budget}").format(budget=wording.terms_of(first.budget)))
    if any(p.period.start < calendar.unit(p.budget.per).start for p in several):
        remarks.append(tr("against today's limit, which may not have held then"))
    whole = Period(min(p.period.start for p in several), max(p.period.end for p in several))
    answer = scene.wording(replace(query, period=whole))
    return answer.reply(text, figures, *remarks, *answer.caveats(*totals))


def budgets_for(selection: Selection, scene: Scene) -> list[Budget]:
    """A budget is of whole categories, so none fits "just Chipotle" or "over 20"."""
    narrowed = selection.narrowing or selection.low or selection.high or selection.days
    if narrowed or selection.kind:
        return []
    return covering(measurable(scene), selection.subject)


def own_budget_for(selection: Selection, scene: Scene) -> Budget | None:
    return own_budget(budgets_for(selection, scene), selection.subject)


def measurable(scene: Scene) -> list[Budget]:
    """Not those from before a change of the chat's currency."""
    return [budget for budget in BUDGETS.of(scene) if budget.limit.currency == scene.currency]


async def measured(
    budgets: Sequence[Budget],
    scene: Scene,
    period: Period | None = None,
    within: Selection | None = None,
) -> tuple[list[Progress], list[Totals]]:
    """With no period, each budget's own that is running."""
    spans = [budget.over(period, scene.calendar) for budget in budgets]
    queries = [
        Query(selection=replace(within or Selection(), subject=budget.subject), period=days)
        for budget, (days, _) in zip(budgets, spans, strict=True)
    ]
    totals = await scene.books.totals(queries) if queries else []
    return [
        Progress(budget, days, limit, in_currency(own, limit.currency).net)
        for budget, (days, limit), own in zip(budgets, spans, totals, strict=True)
    ], totals


async def with_what_is_due(several: Sequence[Progress], scene: Scene) -> list[Progress]:
    today = scene.calendar.today
    running = [each for each in several if each.days_left(today)]
    rests = [(each.budget.categories, Period(today, each.period.end)) for each in running]
    due = dict(zip(running, await total_due(scene, rests), strict=True))
    return [replace(each, due=due[each].minor) if each in due else each for each in several]


async def overall_progress(scene: Scene) -> Progress | None:
    overall = own_budget(measurable(scene), ())
    return (await measured([overall], scene))[0][0] if overall else None


async def _no_budget(query: Query, scene: Scene) -> Reply:
    """No figures: the first would be taken for what is left."""
    selection = query.selection
    stale = covering(BUDGETS.of(scene), selection.subject)
    if stale and stale[0] not in measurable(scene):
        return Reply(ReplyKind.INFO, wording.in_another_currency(stale[0], scene.currency))
    (totals,) = await scene.books.totals([query.doing(Operation.SUM)])
    spent, when = in_currency(totals, scene.currency).net, during(query.period, scene.calendar)
    missing = tr("You have no budget for {topic}, which comes to {spent} {when}.").format(
        topic=topic(selection, scene.currency), spent=spent, when=when
    )
    return Reply(ReplyKind.INFO, missing + "\n" + tr(wording.HOW_TO_SET))
