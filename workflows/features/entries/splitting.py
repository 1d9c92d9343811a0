"""Splitting a part off a row, into another category."""

from dataclasses import replace

from lib.intents import Intent
from lib.intents.asking import Say
from lib.intents.changing import Amend, Verb
from lib.ledger import rows, valuation
from lib.ledger.journal import Change
from lib.replies.changes import what_was_cut
from lib.translation import tr
from lib.values.money import Money
from lib.values.transactions import SPENDING, Kind, Transaction, capped
from lib.wording.names import category_name
from lib.wording.phrases import row_line
from workflows.features.entries.recording import positive
from workflows.features.entries.splits import split
from workflows.state.outcome import Outcome, undo_button
from workflows.state.results import Changed, Refused
from workflows.state.scene import Scene


async def split_row(intent: Amend, found: list[Transaction], scene: Scene) -> Outcome:
    row, details, today = found[0], intent.details, scene.calendar.today
    if len(found) > 1 or details.amount is None or not details.category:
        how = tr("I split one entry at a time. Point at it: “30 of the second one was home”.")
        return Outcome(Refused(how))
    part = positive(Money.of(details.amount, details.currency or row.money.currency))
    if other := _instead(intent, row, part):
        return await scene.perform(other)

    rest, piece = split(row, part, rows.first_id(scene.ledger))
    tags = tuple(dict.fromkeys(row.tags + details.tags))
    # The row's note tells of the whole, which a search for its words should find only once.
    piece = replace(piece, category=details.category, note=details.note or "", tags=tags)
    new = await valuation.valued(scene.database, scene.ledger, [rest, capped(piece)])
    lines = "\n".join([*(f"• {row_line(each, today)}" for each in new), *what_was_cut(new)])
    text = tr("Split {amount} in two:\n{lines}").format(amount=row.money, lines=lines)
    return Outcome(
        Changed(text, buttons=(undo_button(scene),), rows=tuple(new)),
        scene.context.focusing(new[0]),
        Change((row,), tuple(new)),
        understood=tr("split an entry"),
    )


def _instead(intent: Amend, row: Transaction, part: Money) -> Intent | None:
    """If the part can't come off that row."""
    category = intent.details.category
    if row.kind not in SPENDING:
        refusal = (
            tr("That income is no spending, so it has nothing to split.")
            if row.kind is Kind.INCOME
            else tr("That transfer is no spending, so it has nothing to split.")
        )
        return Say(refusal, understood=False)
    if part.currency != row.money.currency:
        return Say(
            tr("That was {amount}. Give the part in {currency}.").format(
                amount=row.money, currency=row.money.currency
            ),
            False,
        )
    if part.minor > row.money.minor:
        return Say(
            tr("That was only {amount}, so {part} can't be a part of it.").format(
                amount=row.money, part=part
            ),
            False,
        )
    if category == row.category:
        return Say(
            tr("All of it is under {category} already.").format(
                category=category_name(row.category)
            )
        )
    if part == row.money:
        return replace(intent, verb=Verb.EDIT)
    return None
