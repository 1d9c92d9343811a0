"""Questions about the payments that repeat."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from lib.replies.reply import Reply
from lib.values.limits import DAYS_AHEAD
from lib.values.money import Money
from lib.values.periods import Grain, Period
from lib.values.query import Query, Selection
from workflows.features.recurring.payments import payments
from workflows.features.recurring.wording import payments as wording
from workflows.features.recurring.wording.due import Due, due
from workflows.state.scene import Scene

_MOST_YEARS_AHEAD = 5


async def recurring_reply(query: Query, scene: Scene) -> Reply:
    found = await payments(scene.books, query.selection)
    return wording.overview(found, query.selection, scene.calendar.today, scene.currency)


async def due_reply(query: Query, scene: Scene) -> Reply:
    today = scene.calendar.today
    period = query.period or Period(today, today + timedelta(DAYS_AHEAD - 1))
    period = period.until(max(period.start, Grain.YEAR.after(today, _MOST_YEARS_AHEAD)))
    coming = await coming_in(scene, query.selection, period)
    return due(coming, query.selection, period, today, scene.currency)


async def coming_in(scene: Scene, selection: Selection, period: Period) -> list[Due]:
    found = await payments(scene.books, selection)
    coming = ((day, payment) for payment in found for day in payment.days_in(period))
    return sorted(coming, key=lambda due: (due[0], -due[1].like.value.minor))


async def total_due(scene: Scene, wanted: Sequence[tuple[Sequence[str], Period]]) -> list[Money]:
    """What is still to be paid in each period, in those categories or, with none, in all."""
    found = await payments(scene.books, Selection()) if wanted else []

    def due(categories: Sequence[str], period: Period) -> Money:
        own = (each for each in found if not categories or each.like.category in categories)
        coming = ((day, each) for each in own for day in each.days_in(period))
        return sum_due(coming, period, scene.currency)

    return [due(*each) for each in wanted]


def sum_due(coming: Iterable[Due], period: Period, currency: str) -> Money:
    values = (payment.like.value for day, payment in coming if day in period)
    return Money(sum(each.minor for each in values if each.currency == currency), currency)
