"""A whole change, by the types of its records: written, stored, reversed and put into words."""

from collections.abc import Iterator
from typing import Any

from lib.conversation.context import Context
from lib.ledger import usage
from lib.ledger.journal import Change, Edit, Entry, Stored
from lib.store.sql import Sql
from lib.values.codec import decode, encode
from lib.values.transactions import Usage
from workflows.state.record_type import RecordType
from workflows.state.scene import Scene


def edits(change: Change, scene: Scene) -> Iterator[tuple[RecordType[Any], Edit[Any]]]:
    """A leading type's comes first."""
    types = (scene.features.records[kind] for kind in change.kinds)
    for each in sorted(types, key=lambda each: not each.leads):
        yield each, change.of(each.kind)


async def statements(change: Change, scene: Scene) -> list[Sql]:
    return [
        sql for each, edit in edits(change, scene) for sql in await each.statements(edit, scene)
    ]


def changes_words(change: Change, scene: Scene) -> bool:
    return any(each.in_vocabulary for each, _ in edits(change, scene))


async def logging_words(change: Change, scene: Scene) -> list[Sql]:
    """What lets a cached vocabulary follow the change. With nothing, it is made afresh."""
    changed: list[Usage] = []
    for each, edit in edits(change, scene):
        if (own := await each.changed_usages(edit, scene) if each.in_vocabulary else []) is None:
            return []
        changed += own
    return usage.log(scene.ledger, changed)


async def reversal(change: Change, scene: Scene) -> Change:
    """Raises ChangedSinceError."""
    reverse = Change()
    for each, _ in edits(change, scene):
        reverse += await each.reversal(change, scene)
        if each.leads:
            break
    return reverse


def question(change: Change, scene: Scene) -> str:
    return next(filter(None, (each.question(edit) for each, edit in edits(change, scene))), "")


def described(change: Change, scene: Scene) -> list[str]:
    return [line for each, edit in edits(change, scene) for line in each.described(edit, scene)]


def followed(change: Change, context: Context, scene: Scene) -> Context:
    for each, edit in edits(change, scene):
        context = each.followed(edit, context)
    return context


def for_the_journal(change: Change, scene: Scene) -> tuple[Stored, ...]:
    return tuple(
        Stored(scene.features.records[type(record)].name, side, encode(record))
        for side, records in (("before", change.before), ("after", change.after))
        for record in records
    )


def of(entry: Entry, scene: Scene) -> Change:
    kinds = {each.name: kind for kind, each in scene.features.records.items()}
    sides: dict[str, list[object]] = {"before": [], "after": []}
    for type_name, side, state in entry.records:
        sides[side].append(decode(kinds[type_name], state))
    return Change(tuple(sides["before"]), tuple(sides["after"]))
