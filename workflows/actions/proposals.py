"""Offering entries that are not certain, and acting once on the answer."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from lib.intents import Option
from lib.intents.asking import NO, YES, Clarify, Say
from lib.intents.changing import Verb
from lib.intents.confirming import Accept, AskAgain, AttachReceipt, Decline, Revise
from lib.ledger import receipts, rows, valuation
from lib.ledger.journal import Change
from lib.memory import proposals
from lib.memory.assets import ASSETS, Asset
from lib.memory.proposals import PROPOSALS, Proposal, Source
from lib.memory.shelf import NotFoundError, RefusedError
from lib.replies.changes import what_was_cut
from lib.replies.confirming import is_it_one_of, should_i
from lib.replies.reply import Reply, ReplyKind
from lib.values.money import AmountError, Money
from lib.values.query import Term
from lib.values.transactions import Transaction
from lib.wording.phrases import row_line, row_name
from workflows.actions.amend import edited
from workflows.actions.dispatch import perform
from workflows.actions.record import as_new_rows, categories_to_offer, logging_rows, positive
from workflows.remembering.shelving import attached
from workflows.resolving.amendments import MOST_CANDIDATES
from workflows.state import Outcome, Scene

AS_NEW = "Log as new"
_MOST_OTHER_TOTALS = 2


async def proposing(
    drafts: Iterable[Transaction],
    scene: Scene,
    receipt: Source | None = None,
    *,
    waits: bool = True,
) -> Outcome:
    """Writes nothing to the ledger. The drafts go on show, so "make it 15" is about them."""
    proposal = replace(Proposal.of(scene.ledger.turn, drafts, receipt), waits=waits)
    alike = await rows_like(proposal, scene)
    return opened(proposal, alike, _asking(proposal, alike, scene), scene)


def _asking(proposal: Proposal, alike: Sequence[Transaction], scene: Scene) -> Outcome:
    question, receipt = _question(proposal, alike, scene), proposal.receipt
    context = replace(scene.context.showing(proposal.drafts), about_rows=True, pending=question)
    undated = receipt and not receipt.dated
    note = " · ".join(["I see no date on it"] * bool(undated) + ["or tell me what to change"])
    text = "\n".join([*what_was_cut(proposal.drafts), question.question])
    reply = Reply(ReplyKind.CLARIFY, text, note, question.options, rows=proposal.drafts)
    return Outcome(reply, context)


@perform.register
async def ask_again(_: AskAgain, scene: Scene) -> Outcome:
    if not (waiting := await _waiting(scene)):
        return await perform(Say("I have no question open. Anything else?"), scene)
    proposal = max(waiting, key=lambda each: each.id)
    outcome = _asking(proposal, await rows_like(proposal, scene), scene)
    return replace(outcome, reply=replace(outcome.reply, note="this is still not logged"))


def opened(
    proposal: Proposal, alike: Sequence[Transaction], outcome: Outcome, scene: Scene
) -> Outcome:
    if receipt := proposal.receipt:
        shown = tuple(row.id for row in alike)
        proposal = replace(proposal, receipt=replace(receipt, rows_shown=shown))
    return outcome.writing(proposals.opening(scene.ledger.id, proposal))


async def rows_like(proposal: Proposal, scene: Scene) -> list[Transaction]:
    if not proposal.receipt:
        return []
    drafts, dated = [proposal.drafts[0], *_with_other_totals(proposal)], proposal.receipt.dated
    return await receipts.like(scene.database, scene.ledger.id, drafts, dated=dated)


def _question(proposal: Proposal, alike: Sequence[Transaction], scene: Scene) -> Clarify:
    drafts, today = proposal.drafts, scene.calendar.today
    log, last = Accept(proposal.id, drafts), Option(NO, Decline(proposal.id))
    if not (alike := alike[:MOST_CANDIDATES]):
        others = (
            Option(str(row.money), Accept(proposal.id, (row,)))
            for row in _with_other_totals(proposal)
        )
        filed = (
            Option(name.capitalize(), Accept(proposal.id, (replace(drafts[0], category=name),)))
            for name in categories_to_offer(drafts, scene)
        )
        options = (Option(YES, log), *others, *filed, last)
        return Clarify(should_i("log", drafts, today), options)
    attachments = (
        Option(
            f"{number}. {row_name(row)}" if alike[1:] else YES,
            AttachReceipt(log.proposal_id, row.id),
        )
        for number, row in enumerate(alike, 1)
    )
    return Clarify(is_it_one_of(drafts[0], alike, today), (*attachments, Option(AS_NEW, log), last))


def _with_other_totals(proposal: Proposal) -> Iterator[Transaction]:
    draft = proposal.drafts[0]
    for total in proposal.receipt.other_totals[:_MOST_OTHER_TOTALS] if proposal.receipt else ():
        with suppress(AmountError):
            yield replace(draft, money=positive(Money.of(total, draft.money.currency)))


@perform.register
async def accept(intent: Accept, scene: Scene) -> Outcome:
    proposal = replace(await _open(intent.proposal_id, scene), drafts=intent.drafts)
    receipt, alike = proposal.receipt, await rows_like(proposal, scene)
    # Such as a second photo of the same receipt, which was confirmed first.
    if receipt and any(row.id not in receipt.rows_shown for row in alike):
        return _closed(proposal, await proposing(intent.drafts, scene, receipt), scene)
    logged = await as_new_rows((_filed_as_now(row, scene) for row in intent.drafts), scene)
    outcome = await logging_rows(logged, scene)
    if asset := await _file_of(proposal, scene):
        outcome = outcome.changing(Change((asset,), (attached(asset, logged[0]),)))
    if others := sum(each.id != proposal.id for each in await _waiting(scene)):
        outcome = outcome.adding(f"{others} more to confirm: “yes” brings up the next.")
    return _closed(proposal, outcome, scene)


def _filed_as_now(draft: Transaction, scene: Scene) -> Transaction:
    """Its category may have been renamed while it waited."""
    category = scene.vocabulary.category_now(Term.of_category(draft.category))
    return replace(draft, category=category.name)


@perform.register
async def attach_receipt(intent: AttachReceipt, scene: Scene) -> Outcome:
    proposal = await _open(intent.proposal_id, scene)
    found = await rows.by_id(scene.database, scene.ledger.id, [intent.row_id])
    if not found:
        return _closed(proposal, await proposing(proposal.drafts, scene, proposal.receipt), scene)
    if not (asset := await _file_of(proposal, scene)):
        raise RefusedError("I don't have that file.")
    change = Change((asset,), (attached(asset, found[0]),))
    return _closed(proposal, attaching(found[0], scene).changing(change), scene)


def attaching(row: Transaction, scene: Scene, *buttons: Option) -> Outcome:
    text = f"Attached to {row_line(row, scene.calendar.today)}"
    note = "you had it already, so I logged nothing"
    reply = Reply(ReplyKind.INFO, text, note, buttons, rows=(row,))
    return Outcome(reply, scene.context.focusing(row))


@perform.register
async def decline(intent: Decline, scene: Scene) -> Outcome:
    proposal = await _open(intent.proposal_id, scene)
    note = "the file stays in /assets" if await _file_of(proposal, scene) else ""
    reply = Reply(ReplyKind.INFO, "Okay, I logged nothing.", note)
    return _closed(proposal, Outcome(reply, scene.context.showing([])), scene)


@perform.register
async def revise(intent: Revise, scene: Scene) -> Outcome:
    """A new proposal takes the place of the old, whose buttons would log what was corrected."""
    ids, verb, details = intent.amendment.ids, intent.amendment.verb, intent.amendment.details
    proposal = await _open(proposals.proposal_of(ids[0]), scene)
    drafts, receipt = list(proposal.drafts), proposal.receipt
    if verb is Verb.SPLIT:
        again = _asking(proposal, await rows_like(proposal, scene), scene)
        return again.adding("Confirm it first, and then I can split it.")
    if verb is Verb.DELETE and not (drafts := [row for row in drafts if row.id not in ids]):
        return await perform(Decline(proposal.id), scene)
    drafts = [edited(row, details, scene) if row.id in ids else row for row in drafts]
    if receipt:
        others = () if details.amount else receipt.other_totals
        receipt = replace(receipt, dated=receipt.dated or bool(details.date), other_totals=others)
    drafts = await valuation.valued(scene.database, scene.ledger, drafts)
    return _closed(proposal, await proposing(drafts, scene, receipt, waits=proposal.waits), scene)


async def _waiting(scene: Scene) -> list[Proposal]:
    return [
        each for each in await PROPOSALS.all(scene.database, scene.ledger.chat_id) if each.waits
    ]


async def _open(proposal_id: int, scene: Scene) -> Proposal:
    try:
        return await PROPOSALS.get(scene.database, scene.ledger.chat_id, proposal_id)
    except NotFoundError:
        raise RefusedError("That question has been answered, or a newer one replaced it.") from None


def _closed(proposal: Proposal, outcome: Outcome, scene: Scene) -> Outcome:
    return outcome.writing([PROPOSALS.delete(scene.ledger.id, proposal.id)])


async def _file_of(proposal: Proposal, scene: Scene) -> Asset | None:
    with suppress(NotFoundError):
        if proposal.receipt:
            return await ASSETS.get(scene.database, scene.ledger.chat_id, proposal.receipt.asset_id)
    return None
