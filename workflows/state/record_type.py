"""What a feature declares of its records, so that they can be written, undone and redone."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from lib.conversation.context import Context
from lib.ledger.journal import Change, Edit
from lib.ledger.relabelling import Relabelling
from lib.store.sql import Sql
from lib.translation import tr, translatable
from lib.values.money import Money
from lib.values.transactions import Usage
from lib.wording.phrases import listed
from workflows.state.scene import Scene

T = TypeVar("T")


class ChangedSinceError(Exception):
    """A change can't be reversed without spoiling a later one. The message is for the user."""


@dataclass(frozen=True, slots=True)
class Relabelled:
    """One record that was in an assumed currency."""

    name: str
    old: Money
    change: Change | None  # None if its amount can't be written in the new currency
    is_certain: bool = False  # that it never named its currency


class RecordType(ABC, Generic[T]):
    name: str  # stored in the journal, so changing it needs a migration
    kind: type[T]
    changed_since = translatable("That has changed since, so I left it as it is.")
    in_vocabulary = False  # or in the recollection, which is cached with it
    only_teaches = False  # of those: it changes no row, so no vocabulary need be made afresh
    leads = False  # its `reversal` is of the whole change, and not only of its own records

    @abstractmethod
    def key(self, record: T) -> Hashable:
        """What stays the same when a record is edited."""

    @abstractmethod
    async def standing(self, edit: Edit[T], scene: Scene) -> Iterable[T]:
        """As they are stored now: at least the edit's records, and any rivals of theirs."""

    @abstractmethod
    async def statements(self, edit: Edit[T], scene: Scene) -> list[Sql]: ...

    @abstractmethod
    def line(self, record: T, scene: Scene) -> str:
        """To follow "restored" or "removed"."""

    def essence(self, record: T) -> object:
        """Without what changes by itself, such as a count of uses."""
        return record

    def are_rivals(self, _one: T, _other: T, /) -> bool:
        """Whether two records can't both stand."""
        return False

    async def changed_usages(self, _edit: Edit[T], _scene: Scene, /) -> list[Usage] | None:
        """Asked if it is `in_vocabulary`. None if only reading every row can tell."""
        return [] if self.only_teaches else None

    async def relabelled(self, _step: Relabelling, _scene: Scene, /) -> list[Relabelled]:
        """Its records that the first choice of a currency corrects."""
        return []

    def proposal(self, _edit: Edit[T], _scene: Scene, /) -> str:
        """What to ask before an edit that may not be meant."""
        return ""

    def question(self, _edit: Edit[T], /) -> str:
        """What to ask before any undoing of it."""
        return ""

    def followed(self, _edit: Edit[T], context: Context, /) -> Context:
        """The conversation once an undo or a redo has made this edit."""
        return context

    async def reversal(self, change: Change, scene: Scene) -> Change:
        """From its records as they stand to what they were. Raises ChangedSinceError."""
        edit = change.of(self.kind)
        touched = dict.fromkeys(map(self.key, edit.after + edit.before))
        standing = {self.key(each): each for each in await self.standing(edit, scene)}
        now = tuple(standing.pop(key) for key in touched if key in standing)
        if [*map(self.essence, now)] != [*map(self.essence, edit.after)] or any(
            self.are_rivals(old, other) for old in edit.before for other in standing.values()
        ):
            raise ChangedSinceError(tr(self.changed_since))
        return Change(now, edit.before)

    def removed(self, edit: Edit[T]) -> list[T]:
        kept = set(map(self.key, edit.after))
        return [each for each in edit.before if self.key(each) not in kept]

    def described(self, edit: Edit[T], scene: Scene) -> list[str]:
        """What an undo or a redo does by this edit."""
        return [
            form.format(things=listed(self.line(each, scene) for each in records))
            for form, records in (
                # Translators: follows "Undone:" or "Redone:".
                (tr("restored {things}."), edit.after),
                (tr("removed {things}."), self.removed(edit)),
            )
            if records
        ]
