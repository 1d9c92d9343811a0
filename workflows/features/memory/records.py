"""Memories."""

from dataclasses import replace

from lib.intents.effects import Usual
from lib.ledger.journal import Change, Edit
from lib.ledger.relabelling import Relabelling
from lib.memory.memories import MEMORIES, Memory
from lib.store.sql import Sql
from lib.translation import tr, translatable
from lib.values.money import Money
from lib.wording.phrases import shortened
from workflows.features.memory.wording import meaning
from workflows.state.record_type import RecordType, Relabelled
from workflows.state.scene import Scene

_LONGEST_LINE = 120


class Memories(RecordType[Memory]):
    name = "memories"
    kind = Memory
    changed_since = translatable("That memory has changed since, so I left it as it is.")
    in_vocabulary = only_teaches = True

    def key(self, record: Memory) -> int:
        return record.id

    def essence(self, record: Memory) -> Memory:
        return replace(record, uses=0, last_used_at=None)

    def are_rivals(self, one: Memory, other: Memory) -> bool:
        return one.subject == other.subject and bool(one.expires_at) == bool(other.expires_at)

    async def standing(self, _: Edit[Memory], scene: Scene, /) -> list[Memory]:
        return await MEMORIES.all(scene.database, scene.ledger.chat_id)

    async def statements(self, edit: Edit[Memory], scene: Scene) -> list[Sql]:
        return MEMORIES.replacing(scene.ledger.id, self.removed(edit), edit.after)

    async def relabelled(self, step: Relabelling, scene: Scene, /) -> list[Relabelled]:
        found = []
        for old in await MEMORIES.all(scene.database, scene.ledger.chat_id):
            usual = old.effect
            if isinstance(usual, Usual) and usual.entry.amount and usual.entry.currency == step.old:
                price = Money.of(usual.entry.amount, step.old)
                new = replace(usual, entry=replace(usual.entry, currency=step.new))
                change = Change((old,), (replace(old, effect=new),)) if step.of(price) else None
                name = (
                    tr("The usual {name}").format(name=usual.name)
                    if usual.name
                    else tr("The usual")
                )
                found.append(Relabelled(name, price, change))
        return found

    def line(self, record: Memory, scene: Scene) -> str:
        said = meaning(record, scene.ledger.settings, scene.message.sent_at)
        form = tr("the memory that {memory}") if record.effect else tr("the note {memory}")
        return form.format(memory=shortened(said, _LONGEST_LINE))
