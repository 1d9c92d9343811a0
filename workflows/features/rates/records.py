"""The exchange rates that a chat has stated."""

from lib.ledger import valuation
from lib.ledger.journal import Edit
from lib.ledger.valuation import KeptRate
from lib.store.sql import Sql
from lib.translation import tr
from lib.wording.dates import day_name
from workflows.state.record_type import RecordType
from workflows.state.scene import Scene


class Rates(RecordType[KeptRate]):
    name = "rates"
    kind = KeptRate

    def key(self, record: KeptRate) -> int:
        return record.turn

    async def standing(self, _: Edit[KeptRate], scene: Scene, /) -> list[KeptRate]:
        stated = await valuation.stated_rates(scene.database, scene.ledger.id)
        return [KeptRate(turn, rate) for turn, rate in stated.items()]

    async def statements(self, edit: Edit[KeptRate], scene: Scene) -> list[Sql]:
        if edit.before:
            return await valuation.retracting(scene.database, scene.ledger, edit.before[0].turn)
        return await valuation.stating(scene.database, scene.ledger, edit.after[0])

    def line(self, record: KeptRate, scene: Scene) -> str:
        rate = record.rate
        day = day_name(rate.day, scene.calendar.today)
        return tr("your rate between {currency} and {own_currency} for {day}").format(
            currency=rate.currency, own_currency=rate.home, day=day
        )
