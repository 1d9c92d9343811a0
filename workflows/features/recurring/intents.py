"""Wanting something to happen regularly: an entry, or a digest."""

from dataclasses import dataclass
from datetime import date, datetime, time

from lib.intents import Heard
from lib.intents.base import Intent
from lib.intents.changing import Details, Record
from lib.translation import translatable
from lib.values.periods import Grain, Period
from lib.values.transactions import Transaction
from workflows.features.recurring.recurrence import Recurrence

MORNING = time(9)


@dataclass(frozen=True, slots=True)
class Schedule:
    id: int
    recurrence: Recurrence
    next_day: date
    entry: Transaction | None = None  # what it logs, whatever the date; None sends a digest
    at: time = MORNING
    set_by: int = 0
    topic: int | None = None  # of a forum, where it was asked for
    skipped: date | None = None  # the latest day that the user left out

    @property
    def due(self) -> datetime:
        """On the chat's own clock, so that it follows a change of time zone."""
        return datetime.combine(self.next_day, self.at)


@dataclass(frozen=True)
class ScheduleEntry(Intent, tag="schedule_entry"):
    entry: Details
    recurrence: Recurrence
    day_named: bool = True
    replaces: int | None = None  # the id of a schedule; 0 is none, and None not settled yet

    in_groups = Heard.IF_PLAIN
    deed = translatable("Log it each time")


@dataclass(frozen=True)
class ListSchedules(Intent, tag="list_schedules"):
    in_groups = Heard.ALWAYS


@dataclass(frozen=True)
class StopSchedules(Intent, tag="stop_schedules"):
    name: str = ""  # empty is all of them, once that is confirmed
    ids: tuple[int, ...] = ()

    in_groups = Heard.UNLESS_CURT


@dataclass(frozen=True)
class SkipPayment(Intent, tag="skip_payment"):
    """The next one of a schedule."""

    name: str = ""
    id: int = 0
    within: Period | None = None  # when it was said to fall

    in_groups = Heard.UNLESS_CURT


@dataclass(frozen=True)
class LogAgain(Intent, tag="log_again"):
    """Typed entries, of which one looks like a payment that its schedule has logged."""

    record: Record


@dataclass(frozen=True)
class LogAnyway(Intent, tag="log_anyway"):
    """A scheduled payment that is other money than the row that looks like it."""

    entry: Details


@dataclass(frozen=True)
class RunSchedule(Intent, tag="run_schedule"):
    """Do what has come due by the message's time, if that has not been done."""

    id: int


@dataclass(frozen=True)
class ShowDigests(Intent, tag="show_digests"):
    pass


@dataclass(frozen=True)
class StartDigest(Intent, tag="start_digest"):
    grain: Grain
    day: int | None = None  # of the week or the month; None is the first of the chat's own
    at: time = MORNING

    in_groups = Heard.ALWAYS


@dataclass(frozen=True)
class StopDigests(Intent, tag="stop_digests"):
    grain: Grain | None = None

    in_groups = Heard.ALWAYS


@dataclass(frozen=True)
class DigestNow(Intent, tag="digest_now"):
    grain: Grain = Grain.WEEK
