"""Schedules in words."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from lib.translation import tr, translatable
from lib.values.numbers import ordinal
from lib.values.periods import Grain
from lib.values.query import WORKING_DAYS
from lib.values.transactions import Kind
from lib.wording.dates import weekday_name
from lib.wording.names import category_name, kind_name
from lib.wording.phrases import capitalised, listed, row_name
from lib.wording.shares import shares_of
from workflows.features.recurring.intents import Schedule
from workflows.features.recurring.recurrence import LAST_DAY, Recurrence
from workflows.features.recurring.wording.payments import coming_day, how_often


class DigestNames(NamedTuple):
    start: str  # a button
    stop: str  # a button
    heading: str
    described: str
    named: str  # to follow "restored" or "removed"
    started: str


DIGEST_NAMES = {
    Grain.WEEK: DigestNames(
        translatable("Weekly"),
        translatable("Stop weekly"),
        translatable("Your weekly digest"),
        translatable("weekly digest, {how_often} at {time}"),
        translatable("the weekly digest, {how_often} at {time}"),
        translatable("I'll send a weekly digest, {how_often} at {time}, starting {day}."),
    ),
    Grain.MONTH: DigestNames(
        translatable("Monthly"),
        translatable("Stop monthly"),
        translatable("Your monthly digest"),
        translatable("monthly digest, {how_often} at {time}"),
        translatable("the monthly digest, {how_often} at {time}"),
        translatable("I'll send a monthly digest, {how_often} at {time}, starting {day}."),
    ),
}


def rule(recurrence: Recurrence, today: date) -> str:
    """ "Every month on the 1st, until 31 Dec"."""
    grain, days = recurrence.rhythm.grain, recurrence.own_days
    text = how_often(recurrence.rhythm)
    if grain is Grain.WEEK and days == WORKING_DAYS:
        text = tr("{how_often} on weekdays").format(how_often=text)
    elif grain is Grain.WEEK:
        # Translators: {weekdays} is a list of names that are not inflected: "Monday and Friday".
        text = tr("{how_often} on {weekdays}").format(
            how_often=text, weekdays=listed(map(weekday_name, days))
        )
    elif grain is Grain.MONTH:
        names = (tr("last day") if day == LAST_DAY else ordinal(day) for day in days)
        text = tr("{how_often} on the {days}").format(how_often=text, days=listed(names))
    if recurrence.end:
        text = tr("{how_often}, until {day}").format(
            how_often=text, day=coming_day(recurrence.end, today)
        )
    return text


def described(schedule: Schedule, today: date) -> str:
    when = rule(schedule.recurrence, today)
    if not (entry := schedule.entry):
        form = tr(DIGEST_NAMES[schedule.recurrence.rhythm.grain].described)
        return form.format(how_often=when, time=f"{schedule.at:%H:%M}")
    name = row_name(entry)
    kind = "" if entry.kind is Kind.EXPENSE else kind_name(entry.kind)
    filing = (kind, category_name(entry.category), shares_of(entry))
    filed = ", ".join(word for word in filing if word and word.casefold() != name.casefold())
    return f"{name} {entry.money}{f' ({filed})' if filed else ''} {when}"


def with_next_day(schedule: Schedule, today: date) -> str:
    return f"{described(schedule, today)} · " + tr("next {day}").format(
        day=coming_day(schedule.next_day, today)
    )


def lines(schedules: Sequence[Schedule], today: date) -> str:
    return "\n".join(capitalised(with_next_day(schedule, today)) for schedule in schedules)
