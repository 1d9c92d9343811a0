"""After an import: rows that may be typed entries, and merchants that have no category."""

import heapq
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from lib.intents import Option, Role
from lib.intents.changing import OfferSorting
from lib.ledger import journal, rows
from lib.ledger.journal import Change
from lib.translation import tr, tr_count
from lib.values.money import Money
from lib.values.numbers import number
from lib.values.query import Field, Query, Selection, Term
from lib.values.transactions import SPENDING, UNSORTED, Kind, Transaction, as_transfer
from lib.wording.names import category_name
from lib.wording.phrases import capitalised, shortened
from workflows.features.pairs import SettlePair, note_weaker
from workflows.features.statements.intents import (
    LooseEnds,
    OfferMerchants,
    SettleLikeness,
    SortMerchant,
    UnsortedMerchant,
)
from workflows.features.statements.wording import sorting_question
from workflows.state.outcome import Outcome, undo_button
from workflows.state.results import SILENCE, Changed, Told
from workflows.state.scene import Scene

_MERCHANTS_OFFERED = 10
_CATEGORIES_OFFERED = 11
_UNSORTED = (Term.of_category(UNSORTED),)


def biggest_unsorted(found: Iterable[Transaction], currency: str) -> tuple[UnsortedMerchant, ...]:
    amounts: dict[tuple[str, str], list[int]] = defaultdict(list)
    expense = Kind.EXPENSE
    for row in found:
        if row.category == UNSORTED and row.kind is expense and row.merchant:
            value = row.home or row.money
            amounts[row.merchant, value.currency].append(value.minor)
    merchants = (
        UnsortedMerchant(name, len(each), Money(sum(each), code))
        for (name, code), each in amounts.items()
    )
    return _biggest(merchants, currency)


def _biggest(merchants: Iterable[UnsortedMerchant], currency: str) -> tuple[UnsortedMerchant, ...]:
    def size(merchant: UnsortedMerchant) -> tuple[bool, int]:
        return merchant.spent.currency == currency, merchant.spent.minor

    return tuple(heapq.nlargest(_MERCHANTS_OFFERED, merchants, key=size))


def asking_next(ends: LooseEnds, outcome: Outcome, scene: Scene) -> Outcome:
    """The outcome, with the first of the questions after its reply."""
    if not ends.merchants:
        return outcome
    # Only by button: a typed "groceries" is a question about what has just come in.
    question = f"\n{sorting_question(ends.merchants[0])}"
    asking = replace(outcome, context=outcome.context or scene.context, question=question)
    return asking.offering(*_answers(ends, scene))


def _answers(ends: LooseEnds, scene: Scene) -> list[Option]:
    merchant = ends.merchants[0]
    transfer = Option(tr("Transfer"), SortMerchant(ends, as_transfer=True))
    if merchant.comes_in:
        return [transfer, Option(tr("Income"), SortMerchant(ends))]
    usual = [name for name in scene.vocabulary.spending_categories if name != UNSORTED]
    categories = [
        Option(capitalised(category_name(name)), SortMerchant(ends, name))
        for name in usual[:_CATEGORIES_OFFERED]
    ]
    skip = Option(tr("Skip"), SortMerchant(ends), Role.SKIP)
    return [transfer, *categories, skip] if merchant.unclear else [*categories, transfer, skip]


async def offer_merchants(intent: OfferMerchants, scene: Scene) -> Outcome:
    return asking_next(intent.ends, Outcome(SILENCE), scene)


def offering_later(merchants: tuple[UnsortedMerchant, ...]) -> OfferMerchants | None:
    return OfferMerchants(LooseEnds(merchants=merchants)) if merchants else None


async def settle_likeness(intent: SettleLikeness, scene: Scene) -> Outcome:
    ids = [(each.typed_id, each.imported_id) for each in intent.ends.likenesses]
    await note_weaker(ids, scene)
    then = offering_later(intent.ends.merchants)
    return await scene.perform(SettlePair(*ids[0], intent.same, then))


async def sort_merchant(intent: SortMerchant, scene: Scene) -> Outcome:
    merchant, *others = intent.ends.merchants
    name = shortened(merchant.name)
    outcome = Outcome(Told(tr("Left {name} as it is.").format(name=name)))
    old = await _rows_meant(merchant, intent, scene)
    if old and (intent.category or intent.as_transfer):
        new = tuple(replace(row, category=intent.category) for row in old)
        form = tr_count(
            "Filed {count} transaction at {name} under {category}.",
            "Filed {count} transactions at {name} under {category}.",
            len(new),
        )
        text = form.format(
            count=number(len(new)), name=name, category=category_name(intent.category)
        )
        if intent.as_transfer:
            new = tuple(map(as_transfer, old))
            text = tr("Marked {name} as a transfer, which is not spending.").format(name=name)
        outcome = Outcome(
            Changed(text, buttons=(undo_button(scene),), matched=len(new)),
            scene.context.refreshing(new),
            Change(tuple(old), new),
            understood=tr("sorted a merchant"),
        )
        if intent.as_transfer and not merchant.row_id:  # that settled both directions
            others = [each for each in others if each.name != merchant.name]
    return asking_next(LooseEnds(merchants=tuple(others)), outcome, scene)


async def _rows_meant(
    merchant: UnsortedMerchant, intent: SortMerchant, scene: Scene
) -> list[Transaction]:
    if merchant.row_id:
        found = await rows.by_id(scene.database, scene.ledger.id, [merchant.row_id])
        return [row for row in found if row.kind is not Kind.TRANSFER]
    named = (Term(Field.MERCHANT, merchant.name, (merchant.name,)),)
    spent = await scene.books.matching(
        Selection(_UNSORTED, named), None, journal.MAX_ROWS, SPENDING
    )
    if not (merchant.unclear and intent.as_transfer):
        return spent
    # What comes from one's own account is no income either.
    room = journal.MAX_ROWS - len(spent)
    received = await scene.books.matching(Selection(named), None, room, (Kind.INCOME,))
    return spent + [row for row in received if not row.category]


async def offer_sorting(intent: OfferSorting, scene: Scene) -> Outcome:
    query = Query(selection=Selection(_UNSORTED), period=intent.period)
    groups, _ = await scene.books.groups(query, Field.MERCHANT)
    found = (
        UnsortedMerchant(str(group.key), group.total.count, group.total.gross)
        for group in groups
        if group.key and group.total.count
    )
    if not (merchants := _biggest(found, scene.currency)):
        text = tr("No unsorted entry has a merchant. Say “list unsorted”, then “move 2 to dining”.")
        return Outcome(Told(text))
    return asking_next(LooseEnds(merchants=merchants), Outcome(SILENCE), scene)
