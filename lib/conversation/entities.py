"""The things that a conversation has lately named."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from lib.values.query import Field, Query
from lib.values.transactions import UNSORTED, Transaction

MOST_ENTITIES = 5


@dataclass(frozen=True, slots=True)
class Entity:
    type: Field
    name: str


def newest_first(new: Iterable[Entity], old: Iterable[Entity]) -> tuple[Entity, ...]:
    """Naming something again moves it to the front."""
    return tuple(dict.fromkeys([*new, *old]))[:MOST_ENTITIES]


def named_by(query: Query) -> Iterator[Entity]:
    other = query.comparison.subject if query.comparison else ()
    return (Entity(term.field, term.name) for term in query.selection.terms + other)


def named_in(row: Transaction) -> Entity | None:
    if row.merchant:
        return Entity(Field.MERCHANT, row.merchant)
    return Entity(Field.CATEGORY, row.category) if row.category not in ("", UNSORTED) else None
