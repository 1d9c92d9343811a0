"""Totals, counts, averages, shares, lists, rankings, breakdowns and comparisons."""

from dataclasses import replace

from lib.intents import Option
from lib.intents.changing import OfferSorting
from lib.ledger.queries import Books, Group, Total, Totals, all_spending
from lib.replies.answers import MOST_GROUPS, Wording
from lib.replies.comparisons import ComparisonWording
from lib.replies.reply import Reply
from lib.translation import tr
from lib.values.money import Money
from lib.values.operations import RANKINGS, Operation
from lib.values.periods import Calendar, Grain, Period
from lib.values.query import Field, Grouping, Query
from workflows.features.asking.subtotals import subtotals
from workflows.features.asking.units import units_in
from workflows.state.scene import Scene

PAGE_SIZE = 15
_LONGEST_RANKING = 50
_MOST_GAPS_FILLED = 24


async def figures_reply(query: Query, page: int, scene: Scene) -> Reply:
    wording = scene.wording(await _measurable(query, scene.books))
    reply, *sides = await _figures(wording, page, scene)
    if caveats := wording.caveats(*sides):
        reply = replace(reply, note=" · ".join([reply.note, *caveats]))
    if any(side[0].unsorted for side in sides):
        sorting = Option(tr("Sort the unsorted"), OfferSorting(wording.query.period))
        reply = replace(reply, buttons=(sorting,))
    return reply


async def _measurable(query: Query, books: Books) -> Query:
    """An average over time needs a first day, and a monthly one needs whole months."""
    if query.operation is not Operation.AVERAGE or not query.per:
        return query
    today = books.calendar.today
    period = query.period
    if period is None:
        first, _ = await books.rows(query.doing(Operation.EARLIEST), 1)
        start = books.calendar.unit(query.per, first[0].date if first else today).start
        period = Period(start, today)
    if not query.per.months:
        return replace(query, period=period)
    months = period.until(today).whole_months
    if not months or query.comparison:
        return replace(query, period=period, operation=Operation.SUM, per=None)
    whole = Period.starting(period.start, Grain.MONTH, months)
    return replace(query, period=period if whole.end == period.end else whole)


async def _figures(wording: Wording, page: int, scene: Scene) -> tuple[Reply, *tuple[Totals, ...]]:
    """The reply, and the totals that it rests on."""
    query, books = wording.query, scene.books
    if query.comparison:
        cut = to_the_same_day(query, scene.calendar)
        own, other, *so_far = await books.totals([query, query.other_side(), *cut])
        sides = ComparisonWording(query, scene.calendar, scene.currency)
        return sides.comparison(own, other, (cut[0], so_far[0]) if cut else None), own, other
    if query.grouping:
        groups, totals = await books.groups(query, query.grouping.by)
        groups = arranged(groups, query, query.grouping, scene)
        top = groups[0].key if groups and query.grouping.ranked_by else None
        unit = top if isinstance(top, Period) else None
        within = query.grouping.within
        parts = await subtotals(groups[:MOST_GROUPS], within, query, scene) if within else {}
        return replace(wording.breakdown(groups, totals, parts), singled_out=unit), totals
    if query.operation is Operation.LIST:
        rows, totals = await books.rows(query, PAGE_SIZE, page * PAGE_SIZE)
        return wording.listing(rows, totals, page * PAGE_SIZE + 1), totals
    if query.operation in RANKINGS:
        rows, totals = await books.rows(query, min(query.limit or 1, _LONGEST_RANKING))
        day = Period.of_day(rows[0].date) if len(rows) == 1 else None
        return replace(wording.ranking(rows, totals), singled_out=day), totals
    if query.operation is Operation.SHARE:
        part, whole = await books.totals([query, all_spending(query)])
        return wording.share(part, whole), whole
    (totals,) = await books.totals([query])
    word = {Operation.COUNT: wording.count, Operation.AVERAGE: wording.average}
    return word.get(query.operation, wording.total)(totals), totals


def to_the_same_day(query: Query, calendar: Calendar) -> list[Query]:
    """If one side is still running: the other, cut to as many days."""
    today = calendar.today
    for running, finished in ((query, query.other_side()), (query.other_side(), query)):
        now, then = running.period, finished.period
        if now and then and now.grain is then.grain and then.end < today < now.end:
            same_day = Grain.DAY.after(then.start, (today - now.start).days)
            if now.grain and now.grain.months > 1:
                months = (then.start.year - now.start.year) * 12 + then.start.month
                same_day = Grain.MONTH.after(today, months - now.start.month)
            if same_day < then.end:
                return [replace(finished, period=then.until(same_day), comparison=None)]
    return []


def arranged(groups: list[Group], query: Query, grouping: Grouping, scene: Scene) -> list[Group]:
    def size(group: Group) -> tuple[bool, str, int]:
        total = group.total
        measure = total.count if grouping.ranked_by is Operation.COUNT else total.net.minor
        sign = 1 if grouping.ranked_by is Operation.SMALLEST else -1
        return total.currency != scene.currency, total.currency, sign * measure

    if isinstance(grouping.by, Field) or grouping.ranked_by:
        return sorted(groups, key=size)
    groups = groups + _quiet_units(groups, query.period, grouping.by, scene)
    return sorted(groups, key=lambda group: getattr(group.key, "start", 0))


def _quiet_units(
    groups: list[Group], period: Period | None, grain: Grain, scene: Scene
) -> list[Group]:
    """A short trend shows its months of no spending too."""
    if not groups or not period:
        return []
    units = units_in(period, grain, scene.calendar, _MOST_GAPS_FILLED)
    nothing, busy = Money(0, scene.currency), {group.key for group in groups}
    return [Group(unit, Total(nothing, nothing)) for unit in units if unit not in busy]
