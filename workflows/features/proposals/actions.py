"""Offering entries that are not certain, and acting once on the answer."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from lib.intents import Option
from lib.intents.asking import Clarify, no, yes
from lib.intents.changing import Record, Verb
from lib.intents.confirming import Accept, AskAgain, AttachReceipt, Decline, Revise
from lib.ledger import rows, valuation
from lib.ledger.journal import Change
from lib.memory import proposals
from lib.memory.assets import ASSETS, Asset
from lib.memory.proposals import PROPOSALS, Proposal, Source
from lib.memory.shelf import NotFoundError, RefusedError
from lib.replies.changes import what_was_cut
from lib.replies.confirming import MOST_CANDIDATES, is_it_one_of, should_i_log
from lib.values.money import AmountError, Money
from lib.values.query import Term
from lib.values.transactions import Transaction
from lib.wording.phrases import row_line, row_name
from workflows.features.assets import attached
from workflows.features.entries import (
    as_new_rows,
    categories_to_offer,
    edited,
    logging_rows,
    positive,
)
from workflows.features.proposals import rows_alike
from workflows.state.outcome import Outcome
from workflows.state.results import AskedBack, Logged, Told
from workflows.state.scene import Scene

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


async def offer_entries(intent: Record, scene: Scene) -> Outcome:
    outcome = await scene.perform(intent)
    if not isinstance(logged := outcome.result, Logged):
        return outcome
    return await proposing(logged.rows, scene, waits=bool(scene.heard))


def _asking(
    proposal: Proposal,
    alike: Sequence[Transaction],
    scene: Scene,
    note: str = "or tell me what to change",
) -> Outcome:
    question, receipt = _question(proposal, alike, scene), proposal.receipt
    text = "\n".join([*what_was_cut(proposal.drafts), question.question])
    question = replace(question, question=text, rows=proposal.drafts)
    undated = receipt and not receipt.dated
    note = " · ".join(["I see no date on it"] * bool(undated) + [note])
    context = replace(scene.context.showing(proposal.drafts), about_rows=True, pending=question)
    return Outcome(AskedBack(question, note), context)


async def ask_again(_: AskAgain, scene: Scene) -> Outcome:
    if not (waiting := await _waiting(scene)):
        return Outcome(Told("I have no question open. Anything else?"))
    proposal = max(waiting, key=lambda each: each.id)
    return _asking(proposal, await rows_like(proposal, scene), scene, "this is still not logged")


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
    return await rows_alike.like(scene.database, scene.ledger.id, drafts, dated=dated)


def _question(proposal: Proposal, alike: Sequence[Transaction], scene: Scene) -> Clarify:
    drafts, today = proposal.drafts, scene.calendar.today
    log, last = Accept(proposal.id, drafts), no(Decline(proposal.id))
    if not (alike := alike[:MOST_CANDIDATES]):
        others = (
            Option(str(row.money), Accept(proposal.id, (row,)))
            for row in _with_other_totals(proposal)
        )
        filed = (
            Option(name.capitalize(), Accept(proposal.id, (replace(drafts[0], category=name),)))
            for name in categories_to_offer(drafts, scene)
        )
        options = (yes(log), *others, *filed, last)
        return Clarify(should_i_log(drafts, today), options)
    attachments = [
        Option(f"{number}. {row_name(row)}", AttachReceipt(proposal.id, row.id))
        for number, row in enumerate(alike, 1)
    ]
    if len(attachments) == 1:
        attachments = [yes(attachments[0].intent)]
    return Clarify(is_it_one_of(drafts[0], alike, today), (*attachments, Option(AS_NEW, log), last))


def _with_other_totals(proposal: Proposal) -> Iterator[Transaction]:
    draft = proposal.drafts[0]
    for total in proposal.receipt.other_totals[:_MOST_OTHER_TOTALS] if proposal.receipt else ():
        with suppress(AmountError):
            yield replace(draft, money=positive(Money.of(total, draft.money.currency)))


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
    result = Told(text, note, buttons, rows=(row,))
    return Outcome(result, scene.context.focusing(row))


async def decline(intent: Decline, scene: Scene) -> Outcome:
    proposal = await _open(intent.proposal_id, scene)
    note = "the file stays in /assets" if await _file_of(proposal, scene) else ""
    result = Told("Okay, I logged nothing.", note)
    return _closed(proposal, Outcome(result, scene.context.showing([])), scene)


async def revise(intent: Revise, scene: Scene) -> Outcome:
    """A new proposal takes the place of the old, whose buttons would log what was corrected."""
    ids, verb, details = intent.amendment.ids, intent.amendment.verb, intent.amendment.details
    proposal = await _open(proposals.proposal_of(ids[0]), scene)
    drafts, receipt = list(proposal.drafts), proposal.receipt
    if verb is Verb.SPLIT:
        again = _asking(proposal, await rows_like(proposal, scene), scene)
        return again.adding("Confirm it first, and then I can split it.")
    if verb is Verb.DELETE and not (drafts := [row for row in drafts if row.id not in ids]):
        return await scene.perform(Decline(proposal.id))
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
