"""What is in force in a conversation, as items that can be removed one by one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum

from pydantic import ValidationError

from lib.conversation.context import Context, context_key
from lib.conversation.entities import Entity, named_in
from lib.ledger import ledgers
from lib.store import cache
from lib.store.sql import Database
from lib.translation import tr
from lib.values.codec import decode
from lib.values.money import format_amount
from lib.values.periods import Calendar, Grain
from lib.values.query import Field, Query, Selection, Term, Terms
from lib.wording.dates import period_name
from lib.wording.names import category_name
from lib.wording.phrases import shortened
from lib.wording.topics import names_of, on_days, topic


class ItemType(StrEnum):
    PERIOD = "period"
    SUBJECT = "subject"
    FILTER = "filter"
    ENTITY = "entity"
    ASSET = "asset"
    PENDING = "pending"


@dataclass(frozen=True, slots=True)
class Item:
    type: ItemType
    index: int  # among the items of its type
    label: str
    without: Context  # the conversation once it is removed


@dataclass(frozen=True, slots=True)
class LiveContext:
    context: Context
    items: list[Item]
    seconds_left: int


async def live_context(
    database: Database, chat_id: int, sender_in_group: int | None, now: datetime
) -> LiveContext:
    """For looking on from outside a turn. An expired or corrupt context is an empty one."""
    found, stored = await database.read(
        [ledgers.find(chat_id), cache.get(context_key(chat_id, sender_in_group), now)]
    )
    value, expires = stored[0] if stored else ("{}", now.timestamp())
    try:
        context = decode(Context, value)
    except ValidationError:
        return LiveContext(Context(), [], 0)
    settings = ledgers.found_or_new(chat_id, found).settings
    items = items_of(context, settings.calendar(now), settings.currency)
    return LiveContext(context, items, int(expires - now.timestamp()))


def items_of(context: Context, calendar: Calendar, currency: str) -> list[Item]:
    removals: dict[ItemType, list[tuple[str, Context]]] = {kind: [] for kind in ItemType}
    if query := context.query:
        if not (context.period_dropped or context.spans_the_statement(query)):
            name = period_name(query.period, calendar)
            removals[ItemType.PERIOD].append((name, _without_period(context, query, calendar)))
        for kind, found in (
            (ItemType.SUBJECT, _subjects(query, currency)),
            (ItemType.FILTER, _filters(query, calendar, currency)),
        ):
            removals[kind] = [(label, _revised(context, rest)) for label, rest in found]
    removals[ItemType.ENTITY] = [(_label(e), _without_entity(context, e)) for e in context.entities]
    removals[ItemType.ASSET] = [(a.name, context.without_asset(a.id)) for a in context.assets]
    if context.pending:
        question = shortened(context.pending.question, 120)
        removals[ItemType.PENDING].append((question, replace(context, pending=None)))
    return [
        Item(kind, index, label, without)
        for kind, found in removals.items()
        for index, (label, without) in enumerate(found)
    ]


def _label(entity: Entity) -> str:
    return category_name(entity.name) if entity.type is Field.CATEGORY else entity.name


def _revised(context: Context, query: Query) -> Context:
    """The rows on show are no longer that query's, so "delete them all" must not run it."""
    if query == context.query:
        return context
    return replace(context, queries=(*context.queries[:-1], query), page=0, shown_by_query=False)


def _without_period(context: Context, query: Query, calendar: Calendar) -> Context:
    comparison = None if query.comparison and query.comparison.period else query.comparison
    month = calendar.unit(Grain.MONTH)
    query = replace(query, period=month, period_named=False, comparison=comparison)
    return replace(_revised(context, query), period_dropped=True)


def _minus(terms: Terms, unwanted: Term) -> Terms:
    return tuple(term for term in terms if term != unwanted)


def _subjects(query: Query, currency: str) -> Iterator[tuple[str, Query]]:
    selection = query.selection
    for term in selection.subject:
        rest = replace(selection, subject=_minus(selection.subject, term))
        yield names_of((term,)), replace(query, selection=rest)
    if selection.kind:
        name = topic(Selection(kind=selection.kind), currency)
        yield name, replace(query, selection=replace(selection, kind=None))


def _filters(query: Query, calendar: Calendar, currency: str) -> Iterator[tuple[str, Query]]:
    for label, selection in _limits(query.selection, currency):
        yield label, replace(query, selection=selection)
    if query.comparison:
        other = query.other_side()
        differs = other.selection != query.selection
        name = topic(other.selection, currency) if differs else period_name(other.period, calendar)
        yield tr("against {other}").format(other=name), replace(query, comparison=None)


def _limits(own: Selection, currency: str) -> Iterator[tuple[str, Selection]]:
    for term in own.narrowing:
        yield (
            tr("only {name}").format(name=names_of((term,))),
            replace(own, narrowing=_minus(own.narrowing, term)),
        )
    for term in own.excluded:
        yield (
            tr("without {names}").format(names=names_of((term,))),
            replace(own, excluded=_minus(own.excluded, term)),
        )
    for term in own.included:
        yield (
            tr("including {name}").format(name=names_of((term,))),
            replace(own, included=_minus(own.included, term)),
        )
    if own.low:
        amount = format_amount(own.low.amount, currency)
        # Translators: this amount or more.
        form = tr("from {amount}") if own.low.inclusive else tr("over {amount}")
        yield form.format(amount=amount), replace(own, low=None)
    if own.high:
        amount = format_amount(own.high.amount, currency)
        form = tr("up to {amount}") if own.high.inclusive else tr("under {amount}")
        yield form.format(amount=amount), replace(own, high=None)
    if own.days:
        yield on_days(own.days), replace(own, days=())
    if own.import_id:
        yield tr("only one statement"), replace(own, import_id=None)


def _without_entity(context: Context, entity: Entity) -> Context:
    """It leaves the question in force and the rows on show too, so nothing points at it."""

    def others(terms: Terms) -> Terms:
        return tuple(term for term in terms if Entity(term.field, term.name) != entity)

    if query := context.query:
        own, comparison = query.selection, query.comparison
        if comparison and others(comparison.subject) != comparison.subject:
            comparison = None
        own = replace(own, subject=others(own.subject), narrowing=others(own.narrowing))
        own = replace(own, excluded=others(own.excluded))
        context = _revised(context, replace(query, selection=own, comparison=comparison))
    shown = {number: row for number, row in context.shown.items() if named_in(row) != entity}
    return replace(
        context,
        entities=tuple(other for other in context.entities if other != entity),
        shown=shown,
        shown_by_query=context.shown_by_query and shown == context.shown,
        focus=context.focus if context.focus in shown else None,
    )
