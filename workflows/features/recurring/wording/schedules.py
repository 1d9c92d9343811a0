"""Schedules in words."""

from collections.abc import Sequence
from datetime import date

from lib.values.periods import Grain
from lib.values.query import WORKING_DAYS
from lib.values.transactions import Kind
from lib.wording.dates import WEEKDAYS
from lib.wording.phrases import capitalised, listed, row_name
from workflows.features.recurring.intents import Schedule
from workflows.features.recurring.recurrence import LAST_DAY, Recurrence
from workflows.features.recurring.wording.payments import coming_day, how_often

HOW_TO_SCHEDULE = "Say, for one, “rent 1850 every month on the 1st”."
DIGEST_NAMES = {Grain.WEEK: "weekly", Grain.MONTH: "monthly"}


def rule(recurrence: Recurrence, today: date) -> str:
    """ "Every month on the 1st, until 31 Dec"."""
    grain, days = recurrence.rhythm.grain, recurrence.own_days
    text = how_often(recurrence.rhythm)
    if grain is Grain.WEEK:
        text += f" on {'weekdays' if days == WORKING_DAYS else listed(WEEKDAYS[d] for d in days)}"
    elif grain is Grain.MONTH:
        text += f" on the {listed(map(_day_of_month, days))}"
    if recurrence.end:
        text += f", until {coming_day(recurrence.end, today)}"
    return text


def _day_of_month(day: int) -> str:
    if day == LAST_DAY:
        return "last day"
    return f"{day}{'th' if 10 < day < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"


def name_of(schedule: Schedule) -> str:
    if schedule.entry:
        return row_name(schedule.entry)
    return f"{DIGEST_NAMES[schedule.recurrence.rhythm.grain]} digest"


def described(schedule: Schedule, today: date) -> str:
    name, when = name_of(schedule), rule(schedule.recurrence, today)
    if not (entry := schedule.entry):
        return f"{name}, {when} at {schedule.at:%H:%M}"
    filing = [entry.kind.value if entry.kind is not Kind.EXPENSE else "", entry.category]
    filed = ", ".join(word for word in filing if word and word != name.casefold())
    return f"{name} {entry.money}{f' ({filed})' if filed else ''} {when}"


def with_next_day(schedule: Schedule, today: date) -> str:
    return f"{described(schedule, today)} · next {coming_day(schedule.next_day, today)}"


def lines(schedules: Sequence[Schedule], today: date) -> str:
    return "\n".join(capitalised(with_next_day(schedule, today)) for schedule in schedules)
