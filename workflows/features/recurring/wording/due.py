"""What is still due, in words."""

from collections.abc import Sequence
from datetime import date

from lib.replies.reply import Figure, Reply, ReplyKind
from lib.translation import tr, tr_count
from lib.values.numbers import number
from lib.values.periods import Period
from lib.values.query import Selection
from lib.wording.dates import dates_of
from lib.wording.phrases import capitalised
from lib.wording.topics import scope
from workflows.features.recurring.payments import Payment
from workflows.features.recurring.wording.payments import (
    coming_day,
    first_lines,
    how_estimated,
    priced,
    roughly,
    sums,
)

Due = tuple[date, Payment]


def due(
    coming: Sequence[Due], selection: Selection, period: Period, today: date, own: str
) -> Reply:
    payments = [payment for _, payment in coming]
    totals = sums((payment.like.value for payment in payments), own)
    heading = _due_heading(len(coming), by_a_day=today in period).format(
        amount=roughly(totals, payments),
        scope=scope(selection, own),
        day=coming_day(period.end, today),
        dates=_dates(period, today),
        count=number(len(coming)),
    )
    lines = [capitalised(heading), *first_lines([due_line(each, today) for each in coming])]
    return Reply(
        ReplyKind.ANSWER,
        "\n".join(lines),
        " · ".join(filter(None, [_dates(period, today), how_estimated(payments)])),
        figures=tuple(Figure(total.currency, total.amount) for total in totals),
        period=(period.start, period.end),
    )


def due_line(coming: Due, today: date) -> str:
    day, payment = coming
    line = f"{capitalised(coming_day(day, today))}: {priced(payment)}"
    return tr("{payment} (not seen yet)").format(payment=line) if day < today else line


def _dates(period: Period, today: date) -> str:
    """`dates_of` cuts a period off at the day that it is given, and this one lies ahead."""
    return dates_of(period, max(period.end, date(today.year, 12, 31)))


def _due_heading(count: int, *, by_a_day: bool) -> str:
    if not count:
        return (
            tr("Nothing that I know of is still due{scope} by {day}.")
            if by_a_day
            else tr("Nothing that I know of is still due{scope} for {dates}.")
        )
    if by_a_day:
        return tr_count(
            "{amount} is due{scope} by {day}, in {count} payment:",
            "{amount} is due{scope} by {day}, in {count} payments:",
            count,
        )
    return tr_count(
        "{amount} is due{scope} for {dates}, in {count} payment:",
        "{amount} is due{scope} for {dates}, in {count} payments:",
        count,
    )
