"""Entries that log themselves, and digests."""

from dataclasses import replace
from datetime import date

from lib.ledger.journal import Change, Edit
from lib.ledger.relabelling import Relabelling
from lib.store.sql import Sql
from lib.translation import tr, translatable
from lib.values.periods import ONE_DAY
from lib.wording.phrases import row_name
from workflows.features.recurring import schedules
from workflows.features.recurring.intents import Schedule
from workflows.features.recurring.wording import schedules as wording
from workflows.features.recurring.wording.schedules import described
from workflows.state.record_type import ChangedSinceError, RecordType, Relabelled
from workflows.state.scene import Scene


class Schedules(RecordType[Schedule]):
    name = "schedules"
    kind = Schedule
    changed_since = translatable("That schedule has changed since, so I left it as it is.")

    def key(self, record: Schedule) -> int:
        return record.id

    def essence(self, record: Schedule) -> Schedule:
        return replace(record, next_day=date.min)

    def are_rivals(self, one: Schedule, other: Schedule) -> bool:
        if one.entry and other.entry:
            same_payment = schedules.is_namesake(one.entry, other.entry)
            return same_payment and schedules.same_days(one.recurrence, other.recurrence)
        same_grain = one.recurrence.rhythm.grain is other.recurrence.rhythm.grain
        return same_grain and not (one.entry or other.entry)

    async def standing(self, _: Edit[Schedule], scene: Scene, /) -> list[Schedule]:
        return await schedules.of_ledger(scene.database, scene.ledger.id)

    async def statements(self, edit: Edit[Schedule], scene: Scene) -> list[Sql]:
        return [
            *(schedules.delete(scene.ledger.id, each) for each in self.removed(edit)),
            *(schedules.save(scene.ledger.id, each) for each in edit.after),
        ]

    async def reversal(self, change: Change, scene: Scene) -> Change:
        """A restored schedule resumes today: it logs no missed days, and today's only once."""
        now, old = (await super().reversal(change, scene)).of(Schedule)
        current, resumed = {each.id: each for each in now}, []
        for each in old:
            since = max(scene.calendar.today, each.next_day)
            running = current.get(each.id)
            if running and schedules.same_days(running.recurrence, each.recurrence):
                since = running.next_day
                if _undoes_a_skip(running, each) or _undoes_a_skip(each, running):
                    since = each.next_day
            if day := each.recurrence.first(since):
                resumed.append(replace(each, next_day=day))
        if not (now or resumed):
            raise ChangedSinceError(
                tr("That schedule's last day has passed, so I left it stopped.")
            )
        return Change(now, tuple(resumed))

    async def relabelled(self, step: Relabelling, scene: Scene, /) -> list[Relabelled]:
        found = []
        for old in await schedules.of_ledger(scene.database, scene.ledger.id):
            if (entry := old.entry) and step.covers(entry):
                new = step.relabelled(entry)
                change = Change((old,), (replace(old, entry=new),)) if new else None
                name = tr("Scheduled {name}").format(name=row_name(entry))
                found.append(Relabelled(name, entry.money, change, entry.could_be is not None))
        return found

    def proposal(self, edit: Edit[Schedule], scene: Scene, /) -> str:
        match edit.after:
            case [schedule] if schedule.entry:
                return tr("Should I log {schedule}?").format(
                    schedule=described(schedule, scene.calendar.today)
                )
        return ""

    def line(self, record: Schedule, scene: Scene) -> str:
        today = scene.calendar.today
        if record.entry:
            return tr("the schedule for {schedule}").format(schedule=described(record, today))
        named = wording.DIGEST_NAMES[record.recurrence.rhythm.grain].named
        return tr(named).format(
            how_often=wording.rule(record.recurrence, today), time=f"{record.at:%H:%M}"
        )


def _undoes_a_skip(now: Schedule, old: Schedule) -> bool:
    """Only until a later payment is logged, which would else be logged again."""
    following = old.recurrence.first(old.next_day + ONE_DAY)
    return now.skipped == old.next_day and now.next_day == following
