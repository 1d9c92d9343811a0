"""An entry that is typed after its schedule has logged it."""

from lib.intents.asking import Clarify, yes_or_no
from lib.translation import tr
from lib.values.periods import Period
from lib.values.transactions import Transaction
from lib.wording.phrases import row_line
from workflows.features.entries import logging_rows, rows_of
from workflows.features.recurring import schedules
from workflows.features.recurring.coming_due import already_there, payments_on
from workflows.features.recurring.intents import LogAgain, Schedule
from workflows.features.recurring.messages import ENTRY_DAYS
from workflows.features.recurring.payments import slack_of
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import Logged
from workflows.state.scene import Scene


async def asking_before_a_second(outcome: Outcome, scene: Scene) -> Outcome:
    logged = outcome.result
    if not (isinstance(logged, Logged) and logged.record and ENTRY_DAYS.of(scene)):
        return outcome
    typed = [row for row in logged.rows if not row.original]  # the rest are a bank's rows now
    for schedule in await schedules.of_entries(scene.database, scene.ledger.id):
        for row in typed:
            if there := await _logged_for(schedule, row, scene):
                question = tr(
                    "This scheduled payment is in the ledger already: {row}\nLog it again?"
                )
                text = question.format(row=row_line(there, scene.calendar.today))
                return asking_back(Clarify(text, yes_or_no(LogAgain(logged.record))), scene)
    return outcome


async def _logged_for(schedule: Schedule, row: Transaction, scene: Scene) -> Transaction | None:
    """The ledger's row for the day of the schedule that `row` would be the payment of."""
    if not (entry := schedule.entry) or entry.money != row.money:
        return None
    slack = slack_of(schedule.recurrence)
    near = schedule.recurrence.within(Period(row.date - slack, row.date + slack))
    days = [day for day in near if day < schedule.next_day]
    if not (days and payments_on(entry, days, slack, [row])):
        return None
    return next(iter((await already_there(entry, days, slack, scene)).values()), None)


async def log_again(intent: LogAgain, scene: Scene) -> Outcome:
    return await logging_rows(await rows_of(intent.record, scene), scene)
