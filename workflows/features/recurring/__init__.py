"""What comes round: payments that repeat, entries that log themselves, and digests."""

from lib.intents.asking import Answer
from lib.language.commands import Command
from lib.values.operations import Operation
from lib.values.query import Query
from workflows.features.recurring.answering import (
    coming_in,
    due_reply,
    recurring_reply,
    sum_due,
    total_due,
)
from workflows.features.recurring.coming_due import log_anyway, run_schedule
from workflows.features.recurring.digests import (
    Digested,
    digest_now,
    show_digests,
    start_digest,
    stop_digests,
)
from workflows.features.recurring.double_charges import DAYS_LOOKED_AT, double_charges_among
from workflows.features.recurring.intents import (
    DigestNow,
    ListSchedules,
    LogAgain,
    LogAnyway,
    RunSchedule,
    Schedule,
    ScheduleEntry,
    ShowDigests,
    SkipPayment,
    StartDigest,
    StopDigests,
    StopSchedules,
)
from workflows.features.recurring.messages import ENTRY_DAYS, entries_due, message_for
from workflows.features.recurring.payments import Payment, payments_in, reading_payments, stands_for
from workflows.features.recurring.reading.digests import WHICH_DIGEST
from workflows.features.recurring.reading.schedules import WHICH_DAYS, candidates
from workflows.features.recurring.records import Schedules
from workflows.features.recurring.schedules import of_entries as scheduled_entries
from workflows.features.recurring.schedules import schedules_due
from workflows.features.recurring.scheduling import following_categories, schedule_entry
from workflows.features.recurring.skipping import skip_payment
from workflows.features.recurring.stopping import list_schedules, stop_schedules
from workflows.features.recurring.typed_again import asking_before_a_second, log_again
from workflows.features.recurring.wording.due import Due
from workflows.features.recurring.wording.payments import double_charge
from workflows.state.feature import Feature

FEATURE = Feature(
    loads=[ENTRY_DAYS],
    due=entries_due,
    commands={
        "subscriptions": Command.of(Answer(Query(Operation.RECURRING))),
        "recurring": Command.of(Answer(Query(Operation.RECURRING)), candidates, WHICH_DAYS),
        "digest": Command.of(ShowDigests(), candidates, WHICH_DIGEST),
    },
    readers=[candidates],
    actions={
        ShowDigests: show_digests,
        StartDigest: start_digest,
        StopDigests: stop_digests,
        DigestNow: digest_now,
        RunSchedule: run_schedule,
        ScheduleEntry: schedule_entry,
        ListSchedules: list_schedules,
        SkipPayment: skip_payment,
        LogAnyway: log_anyway,
        LogAgain: log_again,
        StopSchedules: stop_schedules,
    },
    answers={Operation.RECURRING: recurring_reply, Operation.DUE: due_reply},
    observers=[following_categories, asking_before_a_second],
    records=[Schedules()],
)


__all__ = [
    "DAYS_LOOKED_AT",
    "FEATURE",
    "Digested",
    "Due",
    "Payment",
    "Schedule",
    "ScheduleEntry",
    "coming_in",
    "double_charge",
    "double_charges_among",
    "message_for",
    "payments_in",
    "reading_payments",
    "scheduled_entries",
    "schedules_due",
    "stands_for",
    "sum_due",
    "total_due",
]
