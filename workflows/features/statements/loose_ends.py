"""After an import: rows that may be typed entries, and merchants that have no category."""

import heapq
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from lib.intents import Option, Role
from lib.intents.asking import Clarify, yes_or_no
from lib.intents.changing import OfferSorting
from lib.ledger import journal, rows, valuation
from lib.ledger.journal import Change
from lib.statements.merging import Pair, merged
from lib.values.money import Money
from lib.values.query import Field, Query, Selection, Term
from lib.values.transactions import SPENDING, UNSORTED, Kind, Transaction
from lib.wording.phrases import counted, rows_after, shortened
from workflows.features.statements import merges
from workflows.features.statements.intents import (
    LooseEnds,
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
    context = outcome.context or scene.context
    if ends.likenesses:
        question = ends.likenesses[0].question
        options: tuple[Option, ...] = yes_or_no(
            SettleLikeness(ends, same=True), SettleLikeness(ends, same=False)
        )
        context = replace(context, pending=Clarify(question, options))
    elif ends.merchants:
        # Only by button: a typed "groceries" is a question about what has just come in.
        question = sorting_question(ends.merchants[0])
        usual = [name for name in scene.vocabulary.spending_categories if name != UNSORTED]
        options = (
            *(Option(n.capitalize(), SortMerchant(ends, n)) for n in usual[:_CATEGORIES_OFFERED]),
            Option("Skip", SortMerchant(ends), Role.SKIP),
        )
    else:
        return outcome
    return replace(outcome, context=context, question=f"\n{question}").offering(*options)


async def settle_likeness(intent: SettleLikeness, scene: Scene) -> Outcome:
    likeness, *others = intent.ends.likenesses
    ids = (likeness.typed_id, likeness.imported_id)
    old = await rows.by_id(scene.database, scene.ledger.id, ids)
    if len(old) < len(ids) or old[0].original:
        outcome = Outcome(Told("Those entries have changed since, so I left them."))
    elif not intent.same:
        outcome = Outcome(Told("Okay, I kept both."))
    else:
        new = tuple(await valuation.valued(scene.database, scene.ledger, [merged(Pair(*old))]))
        text = rows_after("Merged into", new, scene.calendar.today)
        merging = Changed(text, (undo_button(scene),), new)
        change = Change(tuple(old), new)
        outcome = Outcome(
            merging, scene.context.refreshing(new), change, understood="merged entries"
        )
        outcome = outcome.writing(merges.saving(scene.ledger.id, old[:1], new))
    return asking_next(replace(intent.ends, likenesses=tuple(others)), outcome, scene)


async def sort_merchant(intent: SortMerchant, scene: Scene) -> Outcome:
    merchant, *others = intent.ends.merchants
    name = shortened(merchant.name)
    outcome = Outcome(Told(f"Left {name} as it is."))
    selection = Selection(_UNSORTED, (Term(Field.MERCHANT, merchant.name, (merchant.name,)),))
    old = await scene.books.matching(selection, None, journal.MAX_ROWS, SPENDING)
    if old and intent.category:
        new = tuple(replace(row, category=intent.category) for row in old)
        text = f"Filed {counted(len(new), 'transaction')} at {name} under {intent.category}."
        outcome = Outcome(
            Changed(text, buttons=(undo_button(scene),), matched=len(new)),
            scene.context.refreshing(new),
            Change(tuple(old), new),
            understood="sorted a merchant",
        )
    return asking_next(LooseEnds(merchants=tuple(others)), outcome, scene)


async def offer_sorting(intent: OfferSorting, scene: Scene) -> Outcome:
    query = Query(selection=Selection(_UNSORTED), period=intent.period)
    groups, _ = await scene.books.groups(query, Field.MERCHANT)
    found = (
        UnsortedMerchant(str(group.key), group.total.count, group.total.gross)
        for group in groups
        if group.key and group.total.count
    )
    if not (merchants := _biggest(found, scene.currency)):
        text = "No unsorted entry has a merchant. Say “list unsorted”, then “move 2 to dining”."
        return Outcome(Told(text))
    return asking_next(LooseEnds(merchants=merchants), Outcome(SILENCE), scene)
