"""Entries that log themselves, and digests."""

from dataclasses import replace
from datetime import date

from lib.intents.schedules import Schedule
from lib.ledger import schedules
from lib.ledger.journal import Change, Edit
from lib.replies import schedules as wording
from lib.store.sql import Sql
from workflows.records.record_type import ChangedSinceError, RecordType
from workflows.state import Scene


class Schedules(RecordType[Schedule]):
    name = "schedules"
    kind = Schedule
    changed_since = "That schedule has changed since, so I left it as it is."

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
        """From today on: it must not bring back the days between, nor log today's again."""
        now, old = (await super().reversal(change, scene)).of(Schedule)
        current, resumed = {each.id: each for each in now}, []
        for each in old:
            since = max(scene.calendar.today, each.next_day)
            running = current.get(each.id)
            if running and schedules.same_days(running.recurrence, each.recurrence):
                since = running.next_day
            if day := each.recurrence.first(since):
                resumed.append(replace(each, next_day=day))
        if not (now or resumed):
            raise ChangedSinceError("That schedule's last day has passed, so I left it stopped.")
        return Change(now, tuple(resumed))

    def line(self, record: Schedule, scene: Scene) -> str:
        said = wording.described(record, scene.calendar.today)
        return f"the schedule for {said}" if record.entry else f"the {said}"
