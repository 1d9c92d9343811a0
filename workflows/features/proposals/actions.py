"""Acting once on the answer to an offered entry."""

from contextlib import suppress
from dataclasses import replace

from lib.intents import Option
from lib.intents.changing import Verb
from lib.intents.confirming import Accept, AttachReceipt, Decline, Revise
from lib.ledger import rows, valuation
from lib.ledger.journal import Change
from lib.memory import proposals
from lib.memory.assets import ASSETS, Asset
from lib.memory.proposals import PROPOSALS, Proposal
from lib.memory.shelf import NotFoundError, RefusedError
from lib.translation import tr, tr_count
from lib.values.numbers import number
from lib.values.query import Term
from lib.values.transactions import Transaction
from lib.wording.phrases import row_line
from workflows.features.assets import attached
from workflows.features.entries import as_new_rows, edited, logging_rows
from workflows.features.proposals.asking import asking_about, proposing, rows_like, still_waiting
from workflows.state.outcome import Outcome
from workflows.state.results import Told
from workflows.state.scene import Scene


async def accept(intent: Accept, scene: Scene) -> Outcome:
    proposal = replace(await _open(intent.proposal_id, scene), drafts=intent.drafts)
    receipt, alike = proposal.receipt, await rows_like(proposal, scene)
    # Such as a second photo of the same receipt, which was confirmed first.
    if receipt and any(row.id not in receipt.rows_shown for row in alike):
        return _closed(proposal, await proposing(intent.drafts, scene, receipt), scene)
    logged = await as_new_rows((_filed_as_now(row, scene) for row in intent.drafts), scene)
    outcome = await logging_rows(logged, scene, is_other_money=bool(receipt))
    if asset := await _file_of(proposal, scene):
        outcome = outcome.changing(Change((asset,), (attached(asset, logged[0]),)))
    if others := sum(each.id != proposal.id for each in await still_waiting(scene)):
        outcome = outcome.adding(
            tr_count(
                "{count} more to confirm: “yes” brings up the next.",
                "{count} more to confirm: “yes” brings up the next.",
                others,
            ).format(count=number(others))
        )
    return _closed(proposal, outcome, scene)


def _filed_as_now(draft: Transaction, scene: Scene) -> Transaction:
    """Its category may have been renamed while it waited."""
    category = scene.vocabulary.category_now(Term.of_category(draft.category))
    return replace(draft, category=category.name)


async def attach_receipt(intent: AttachReceipt, scene: Scene) -> Outcome:
    proposal = await _open(intent.proposal_id, scene)
    found = await rows.by_id(scene.database, scene.ledger.id, [intent.row_id])
    if not found:
        return _closed(proposal, await proposing(proposal.drafts, scene, proposal.receipt), scene)
    if not (asset := await _file_of(proposal, scene)):
        raise RefusedError(tr("I don't have that file."))
    change = Change((asset,), (attached(asset, found[0]),))
    return _closed(proposal, attaching(found[0], scene).changing(change), scene)


def attaching(row: Transaction, scene: Scene, *buttons: Option) -> Outcome:
    text = tr("Attached to {entry}").format(entry=row_line(row, scene.calendar.today))
    note = tr("you had it already, so I logged nothing")
    result = Told(text, note, buttons, rows=(row,))
    return Outcome(result, scene.context.focusing(row))


async def decline(intent: Decline, scene: Scene) -> Outcome:
    proposal = await _open(intent.proposal_id, scene)
    note = tr("the file stays in /assets") if await _file_of(proposal, scene) else ""
    result = Told(tr("Okay, I logged nothing."), note)
    return _closed(proposal, Outcome(result, scene.context.showing([])), scene)


async def revise(intent: Revise, scene: Scene) -> Outcome:
    """A new proposal takes the place of the old, whose buttons would log what was corrected."""
    ids, verb, details = intent.amendment.ids, intent.amendment.verb, intent.amendment.details
    proposal = await _open(proposals.proposal_of(ids[0]), scene)
    drafts, receipt = list(proposal.drafts), proposal.receipt
    if verb is Verb.SPLIT:
        again = asking_about(proposal, await rows_like(proposal, scene), scene)
        return again.adding(tr("Confirm it first, and then I can split it."))
    if verb is Verb.DELETE and not (drafts := [row for row in drafts if row.id not in ids]):
        return await scene.perform(Decline(proposal.id))
    drafts = [edited(row, details, scene) if row.id in ids else row for row in drafts]
    if receipt:
        others = () if details.amount else receipt.other_totals
        receipt = replace(receipt, dated=receipt.dated or bool(details.date), other_totals=others)
    drafts = await valuation.valued(scene.database, scene.ledger, drafts)
    return _closed(proposal, await proposing(drafts, scene, receipt, waits=proposal.waits), scene)


async def _open(proposal_id: int, scene: Scene) -> Proposal:
    try:
        return await PROPOSALS.get(scene.database, scene.ledger.chat_id, proposal_id)
    except NotFoundError:
        raise RefusedError(
            tr("That question has been answered, or a newer one replaced it.")
        ) from None


def _closed(proposal: Proposal, outcome: Outcome, scene: Scene) -> Outcome:
    return outcome.writing([PROPOSALS.delete(scene.ledger.id, proposal.id)])


async def _file_of(proposal: Proposal, scene: Scene) -> Asset | None:
    with suppress(NotFoundError):
        if proposal.receipt:
            return await ASSETS.get(scene.database, scene.ledger.chat_id, proposal.receipt.asset_id)
    return None
