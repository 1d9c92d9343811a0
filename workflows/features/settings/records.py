"""A chat's settings, which are one record."""

from dataclasses import asdict, replace

from lib.ledger import ledgers, rows, valuation
from lib.ledger.journal import Change, Edit
from lib.store.sql import Sql
from lib.translation import tr, translatable
from lib.values.settings import ChatSettings
from lib.wording.phrases import quoted
from workflows.features.settings import wording
from workflows.state.record_type import ChangedSinceError, RecordType
from workflows.state.scene import Scene


class Settings(RecordType[ChatSettings]):
    name = "settings"
    kind = ChatSettings
    changed_since = translatable("That setting has changed since, so I left it as it is.")

    def key(self, _: ChatSettings, /) -> None:
        return None

    async def standing(self, _: Edit[ChatSettings], scene: Scene, /) -> list[ChatSettings]:
        return [scene.ledger.settings]

    async def statements(self, edit: Edit[ChatSettings], scene: Scene) -> list[Sql]:
        database, ledger_id, (new,) = scene.database, scene.ledger.id, edit.after
        save = ledgers.save_settings(ledger_id, new)
        if new.currency == scene.currency:
            return [save]
        rates = await valuation.rates_of(database, ledger_id, new.currency)
        return [save, *await valuation.revaluing(database, ledger_id, rates, rows.EVERY_ROW)]

    async def reversal(self, change: Change, scene: Scene) -> Change:
        """Only of the settings that it changed: someone may have chosen another since."""
        (old,), (new,) = change.of(ChatSettings)
        now = scene.ledger.settings
        changed = [name for name in asdict(old) if getattr(old, name) != getattr(new, name)]
        if any(getattr(now, name) != getattr(new, name) for name in changed):
            raise ChangedSinceError(tr(self.changed_since))
        return Change((now,), (replace(now, **{name: getattr(old, name) for name in changed}),))

    def line(self, record: ChatSettings, scene: Scene) -> str:
        """Those that differ from the chat's."""
        now, values = (
            wording.values(each, each.calendar(scene.message.sent_at))
            for each in (scene.ledger.settings, record)
        )
        differing = (setting for setting in values if values[setting] != now[setting])
        return ", ".join(quoted(f"{tr(wording.NAMES[each])}: {values[each]}") for each in differing)

    def described(self, edit: Edit[ChatSettings], scene: Scene) -> list[str]:
        differences = self.line(edit.after[0], scene)
        return [
            tr("back to {settings}.").format(settings=differences)
            if differences
            else tr("the settings are as they were.")
        ]
