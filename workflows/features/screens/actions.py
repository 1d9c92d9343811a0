"""Carrying out a screen's forms."""

import hashlib
from dataclasses import dataclass, replace
from typing import Any

from lib.intents.effects import Draft, Filing
from lib.ledger import rows, valuation
from lib.ledger.journal import Change
from lib.statements.native import as_record
from lib.translation import tr
from lib.values.money import Money
from lib.values.query import Field, Term
from lib.values.transactions import Transaction
from lib.wording.names import category_name
from workflows.features.entries import RowsAmended, changed_rows, edited
from workflows.features.memory import Keep
from workflows.features.screens.intents import EditRow, FileMerchant, Submitted
from workflows.features.statements import LooseEnds, SortMerchant, UnsortedMerchant
from workflows.state.outcome import Outcome
from workflows.state.results import Missing, Refused
from workflows.state.scene import Scene


@dataclass(frozen=True)
class Stale(Refused):
    row: Transaction  # as it now is


def version_of(row: Transaction) -> str:
    """Changes with what the row says, and not with exchange rates."""
    said = as_record(replace(row, home=None)), row.shares
    return hashlib.sha256(repr(said).encode()).hexdigest()[:16]


async def submitted(intent: Submitted, scene: Scene) -> Outcome:
    seen = dict(intent.versions)
    for row in await rows.by_id(scene.database, scene.ledger.id, list(seen)) if seen else ():
        if version_of(row) != seen[row.id]:
            return Outcome(Stale(tr("Those entries have changed since, so I left them."), row))
    return await scene.perform(scene.features.completed(intent.wish, scene))


async def edit_row(intent: EditRow, scene: Scene) -> Outcome:
    today = scene.calendar.today
    if not (old := await rows.by_id(scene.database, scene.ledger.id, [intent.id])):
        return Outcome(Missing())
    if intent.details.date and intent.details.date > today:
        return Outcome(Refused(tr("That day is still to come.")))
    texts: dict[str, Any] = dict(intent.texts)
    row = replace(edited(old[0], intent.details, scene), **texts)
    new = await valuation.valued(scene.database, scene.ledger, [row])
    text, understood = changed_rows(new, today)
    return Outcome(
        RowsAmended(text, rows=tuple(new)),
        scene.context.refreshing(new),
        Change(tuple(old), tuple(new)),
        understood=understood,
    ).with_undo_button(scene)


async def file_merchant(intent: FileMerchant, scene: Scene) -> Outcome:
    name, category = intent.merchant, intent.category
    merchant = UnsortedMerchant(name, 0, Money(0, scene.currency))
    filed = await scene.perform(SortMerchant(LooseEnds(merchants=(merchant,)), category))
    if not filed.change:
        return Outcome(Missing())
    text = tr("{merchant} is always {category}").format(
        merchant=name, category=category_name(category)
    )
    rule = Filing(Term(Field.MERCHANT, name, (name,)), category)
    kept = await scene.perform(Keep(Draft(text, rule)))
    return filed.changing(kept.change or Change()).writing(kept.writes)
