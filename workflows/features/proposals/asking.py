"""Offering entries that are not certain."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from lib.intents import Option
from lib.intents.asking import Clarify, no, yes
from lib.intents.changing import Record
from lib.intents.confirming import Accept, AskAgain, AttachReceipt, Decline
from lib.memory import proposals
from lib.memory.proposals import PROPOSALS, Proposal, Source
from lib.replies.changes import what_was_cut
from lib.replies.confirming import MOST_CANDIDATES
from lib.translation import tr, translatable
from lib.values.money import AmountError, Money
from lib.values.transactions import Transaction
from lib.wording.names import category_name
from lib.wording.phrases import capitalised, row_name
from workflows.features.entries import categories_to_offer, positive
from workflows.features.proposals import rows_alike
from workflows.features.proposals.wording import is_it_one_of, should_i_log
from workflows.state.outcome import Outcome
from workflows.state.results import AskedBack, Logged, Told
from workflows.state.scene import Scene

AS_NEW = translatable("Log as new")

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
    return opened(proposal, alike, asking_about(proposal, alike, scene), scene)


async def offer_entries(intent: Record, scene: Scene) -> Outcome:
    outcome = await scene.perform(intent)
    if not isinstance(logged := outcome.result, Logged):
        return outcome
    return await proposing(logged.rows, scene, waits=bool(scene.heard))


def asking_about(
    proposal: Proposal,
    alike: Sequence[Transaction],
    scene: Scene,
    note: str = "",
) -> Outcome:
    question, receipt = _question(proposal, alike, scene), proposal.receipt
    text = "\n".join([*what_was_cut(proposal.drafts), question.question])
    question = replace(question, question=text, rows=proposal.drafts)
    undated = receipt and not receipt.dated
    note = " · ".join(
        [tr("I see no date on it")] * bool(undated) + [note or tr("or tell me what to change")]
    )
    context = replace(scene.context.showing(proposal.drafts), about_rows=True, pending=question)
    return Outcome(AskedBack(question, note), context)


async def ask_again(_: AskAgain, scene: Scene) -> Outcome:
    if not (waiting := await still_waiting(scene)):
        return Outcome(Told(tr("I have no question open. Anything else?")))
    proposal = max(waiting, key=lambda each: each.id)
    return asking_about(
        proposal, await rows_like(proposal, scene), scene, tr("this is still not logged")
    )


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
            Option(
                capitalised(category_name(name)),
                Accept(proposal.id, (replace(drafts[0], category=name),)),
            )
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
    return Clarify(
        is_it_one_of(drafts[0], alike, today), (*attachments, Option(tr(AS_NEW), log), last)
    )


def _with_other_totals(proposal: Proposal) -> Iterator[Transaction]:
    draft = proposal.drafts[0]
    for total in proposal.receipt.other_totals[:_MOST_OTHER_TOTALS] if proposal.receipt else ():
        with suppress(AmountError):
            yield replace(draft, money=positive(Money.of(total, draft.money.currency)))


async def still_waiting(scene: Scene) -> list[Proposal]:
    return [
        each for each in await PROPOSALS.all(scene.database, scene.ledger.chat_id) if each.waits
    ]
