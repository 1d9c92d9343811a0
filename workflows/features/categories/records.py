"""A chat's own categories, and the names that lead to them."""

from dataclasses import replace

from lib.conversation.context import Context
from lib.intents.changing import Alias
from lib.ledger import aliases
from lib.ledger.journal import Edit
from lib.store.sql import Sql
from lib.translation import tr, translatable
from lib.values.transactions import BUILT_IN_CATEGORIES
from lib.values.words import key_of
from lib.wording.names import category_name
from lib.wording.phrases import quoted
from workflows.state.record_type import RecordType
from workflows.state.scene import Scene


class Aliases(RecordType[Alias]):
    name = "aliases"
    kind = Alias
    changed_since = translatable("That category has changed since, so I left it as it is.")
    in_vocabulary = only_teaches = True

    def key(self, record: Alias) -> str:
        return record.phrase

    async def standing(self, _: Edit[Alias], scene: Scene, /) -> list[Alias]:
        return [Alias(phrase, term) for phrase, term in scene.vocabulary.aliases.items()]

    async def statements(self, edit: Edit[Alias], scene: Scene) -> list[Sql]:
        return [
            *(aliases.delete(scene.ledger.id, each) for each in self.removed(edit)),
            *(aliases.save(scene.ledger.id, each) for each in edit.after),
        ]

    def line(self, record: Alias, _: Scene, /) -> str:
        name = category_name(record.term.name)
        if record.phrase != key_of(record.term.name):
            return tr("{phrase} as a name for {name}").format(
                phrase=quoted(record.phrase), name=name
            )
        return tr("the category {name}").format(name=quoted(name))

    def described(self, edit: Edit[Alias], scene: Scene) -> list[str]:
        """A built-in category's own name means the same with its alias or without."""
        before, after = (
            tuple(each for each in side if not _is_built_in(each) and each not in other)
            for side, other in ((edit.before, edit.after), (edit.after, edit.before))
        )
        return super().described(Edit(before, after), scene)

    def followed(self, _: Edit[Alias], context: Context, /) -> Context:
        """Its questions may name a category that is gone."""
        return replace(context, queries=())


def _is_built_in(alias: Alias) -> bool:
    return alias.phrase == alias.term.name and alias.phrase in BUILT_IN_CATEGORIES
