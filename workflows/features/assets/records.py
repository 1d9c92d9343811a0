"""Files and links. A file's content stays where it is for as long as the file can come back."""

from lib.conversation.context import Context
from lib.ledger.journal import Edit
from lib.memory.assets import ASSETS, Asset
from lib.store.sql import Sql
from lib.translation import tr, translatable
from lib.wording.phrases import quoted
from workflows.features.assets.keeping import in_conversation
from workflows.features.assets.wording import WORDING
from workflows.state.record_type import RecordType
from workflows.state.scene import Scene


class Assets(RecordType[Asset]):
    name = ASSETS.table
    kind = Asset
    changed_since = translatable("That file has changed since, so I left everything as it is.")

    def key(self, record: Asset) -> int:
        return record.id

    async def standing(self, _: Edit[Asset], scene: Scene, /) -> list[Asset]:
        return await ASSETS.all(scene.database, scene.ledger.chat_id)

    async def statements(self, edit: Edit[Asset], scene: Scene) -> list[Sql]:
        return ASSETS.replacing(scene.ledger.id, self.removed(edit), edit.after)

    def line(self, record: Asset, _: Scene, /) -> str:
        return tr(WORDING[record.type].named).format(name=quoted(record.name))

    def described(self, edit: Edit[Asset], scene: Scene) -> list[str]:
        match edit:
            case Edit([old], [new]) if old.id == new.id and old.entry_id != new.entry_id:
                form = tr("attached {file}.") if new.entry_id else tr("detached {file}.")
                return [form.format(file=self.line(new, scene))]
        return super().described(edit, scene)

    def followed(self, edit: Edit[Asset], context: Context) -> Context:
        for gone in self.removed(edit):
            context = context.without_asset(gone.id)
        for each in edit.after:
            context = context.refreshing_asset(in_conversation(each))
        return context
