"""Answering a query."""

from dataclasses import replace

from lib.intents import Option
from lib.intents.asking import Answer
from lib.intents.changing import Alias
from lib.intents.importing import OfferSorting
from lib.ledger import aliases
from lib.ledger.queries import Books, Group, Total, Totals, all_spending
from lib.money import Money
from lib.periods import Calendar, Grain, Period
from lib.query import RANKINGS, Comparison, Field, Grouping, Operation, Query
from lib.replies.answers import Wording
from lib.replies.dates import period_name
from lib.replies.phrases import quoted, summary
from lib.replies.reply import Reply
from workflows.actions.dispatch import perform
from workflows.state import Outcome, Scene

PAGE_SIZE = 15
_LONGEST_RANKING = 50
_MOST_GAPS_FILLED = 24


@perform.register
async def answer(intent: Answer, scene: Scene) -> Outcome:
    query, page = intent.query, intent.page
    reply = await _reply(await _measurable(query, scene.books), page, scene)
    if page and not reply.rows:
        page, reply = 0, await _reply(query, 0, scene)

    context, first = scene.context.asking(query, page), page * PAGE_SIZE + 1
    if query.shows_rows:
        context = context.showing(reply.rows, first=first, by_query=True)
    remarks, writes = list(intent.remarks), []
    if intent.learn:
        phrase, term = intent.learn
        writes.append(aliases.save(scene.ledger.id, Alias(phrase, term)))
        remarks.append(f"{quoted(phrase)} means {term.name} from now on")
    reply = replace(
        reply,
        note=" · ".join(["following up"] * intent.follow_up + [reply.note, *remarks]),
        buttons=intent.offers + _next_steps(query, page, reply, scene.calendar) + reply.buttons,
        follow_up=intent.follow_up,
        in_place=scene.message.press is not None and scene.context.query == query,
    )
    understood = summary(query, scene.calendar, scene.currency)
    return Outcome(
        reply,
        context,
        writes=writes,
        new_words=bool(writes),
        understood=understood,
        first_number=first,
    )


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


async def _reply(query: Query, page: int, scene: Scene) -> Reply:
    wording = Wording(query, scene.calendar, scene.currency)
    reply, *sides = await _figures(wording, page, scene)
    unsorted = any(side[0].unsorted for side in sides)
    return replace(
        reply,
        note=" · ".join([reply.note, *wording.caveats(*sides)]),
        buttons=(Option("Sort the unsorted", OfferSorting(query.period)),) if unsorted else (),
    )


async def _figures(wording: Wording, page: int, scene: Scene) -> tuple[Reply, *tuple[Totals, ...]]:
    """The reply, and the totals that it rests on."""
    query, books = wording.query, scene.books
    if query.comparison:
        cut = _to_the_same_day(query, scene.calendar)
        own, other, *so_far = await books.totals([query, query.other_side(), *cut])
        return wording.comparison(own, other, (cut[0], so_far[0]) if cut else None), own, other
    if query.grouping:
        groups, totals = await books.groups(query, query.grouping.by)
        return wording.breakdown(_arranged(groups, query, query.grouping, scene), totals), totals
    if query.operation is Operation.LIST:
        rows, totals = await books.rows(query, PAGE_SIZE, page * PAGE_SIZE)
        return wording.listing(rows, totals, page * PAGE_SIZE + 1), totals
    if query.operation in RANKINGS:
        rows, totals = await books.rows(query, min(query.limit or 1, _LONGEST_RANKING))
        return wording.ranking(rows, totals), totals
    if query.operation is Operation.SHARE:
        part, whole = await books.totals([query, all_spending(query)])
        return wording.share(part, whole), whole
    (totals,) = await books.totals([query])
    word = {Operation.COUNT: wording.count, Operation.AVERAGE: wording.average}
    return word.get(query.operation, wording.total)(totals), totals


def _to_the_same_day(query: Query, calendar: Calendar) -> list[Query]:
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


def _arranged(groups: list[Group], query: Query, grouping: Grouping, scene: Scene) -> list[Group]:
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
    first, last_day = (
        scene.calendar.unit(grain, period.start),
        period.until(scene.calendar.today).end,
    )
    units = [first.stepped(step) for step in range(_MOST_GAPS_FILLED + 1)]
    if units[-1].start <= last_day:
        return []
    nothing, busy = Money(0, scene.currency), {group.key for group in groups}
    quiet = (unit for unit in units if unit.start <= last_day and unit not in busy)
    return [Group(unit, Total(nothing, nothing)) for unit in quiet]


def _next_steps(query: Query, page: int, reply: Reply, calendar: Calendar) -> tuple[Option, ...]:
    steps: dict[str, Answer] = {}
    if query.operation is Operation.LIST:
        if page:
            steps["Previous"] = Answer(query, page - 1)
        if (page + 1) * PAGE_SIZE < (reply.matched or 0):
            steps["More"] = Answer(query, page + 1)
    elif not query.comparison and any(figure.value for figure in reply.figures):
        steps["List"] = Answer(query.doing(Operation.LIST))
        if query.operation is Operation.SUM and query.period and query.period.grain:
            before = query.period.stepped(-1)
            compared = replace(query, comparison=Comparison(before))
            steps[f"vs {period_name(before, calendar)}"] = Answer(compared)
        if query.operation is Operation.SUM and not query.selection.subject:
            by_category = query.doing(Operation.BREAKDOWN, Grouping(Field.CATEGORY))
            steps["By category"] = Answer(by_category)
    return tuple(Option(label, replace(step, follow_up=True)) for label, step in steps.items())
