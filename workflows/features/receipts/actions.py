"""A picture or a PDF that holds a receipt: attached to the row that it is for, or else offered."""

from dataclasses import replace
from pathlib import PurePath

from lib.intents import Option
from lib.intents.confirming import Accept
from lib.ledger import rows
from lib.ledger.journal import Change
from lib.memory import assets
from lib.memory.assets import ASSETS, MAX_ASSET_BYTES, Asset
from lib.memory.proposals import PROPOSALS, Proposal, Source
from lib.memory.shelf import RefusedError
from lib.receipts.pages import jpegs_for_model
from lib.receipts.receipt import ReceiptError
from lib.translation import tr
from lib.values.keepsakes import AssetType
from lib.values.transactions import Transaction
from lib.wording.phrases import row_line
from workflows.features.assets import KeepAsset, attached, new_asset, storing
from workflows.features.entries import logging_rows, rows_of
from workflows.features.proposals import AS_NEW, attaching, is_surely, opened, proposing, rows_like
from workflows.features.receipts.intents import LogReceipt
from workflows.features.statements import FileImported
from workflows.state.message import Attachment
from workflows.state.outcome import Outcome
from workflows.state.results import Logged, Told
from workflows.state.scene import Scene


async def log_receipt(intent: LogReceipt, scene: Scene) -> Outcome:
    return await _taking(intent, scene, at_once=True)


async def offer_receipt(intent: LogReceipt, scene: Scene) -> Outcome:
    return await _taking(intent, scene, at_once=False)


async def saying_why_not(outcome: Outcome, scene: Scene) -> Outcome:
    has_rows = isinstance(outcome.result, Logged | FileImported)
    return (
        outcome.adding(scene.reading.remark) if scene.reading.remark and not has_rows else outcome
    )


async def _small_enough(file: Attachment) -> Attachment:
    """A camera's own file is often too large to keep, and a reduced copy does as well."""
    if not file.is_picture or len(file.content) <= MAX_ASSET_BYTES:
        return file
    try:
        reduced, *_ = await jpegs_for_model(file.content)
    except ReceiptError:
        return file
    return Attachment(f"{PurePath(file.name).stem}.jpg", reduced, "image/jpeg")


async def _taking(intent: LogReceipt, scene: Scene, *, at_once: bool) -> Outcome:
    if not scene.message.attachment:
        raise RefusedError(tr("I no longer have that receipt. Please send it again."))
    database, ledger = scene.database, scene.ledger
    file, drafts = await _small_enough(scene.message.attachment), await rows_of(intent, scene)
    logged = await logging_rows(drafts, scene, intent, is_other_money=True)
    source = Source(0, intent.entries[0].date is not None, intent.other_totals)
    kept = await ASSETS.all(database, ledger.chat_id)
    twin = await assets.holding(database, ledger.chat_id, file.content, kept)
    if twin and (had := await rows.by_id(database, ledger.id, [twin.entry_id or 0])):
        text = tr("I have that receipt already, for {entry}").format(
            entry=row_line(had[0], scene.calendar.today)
        )
        result = Told(text, tr("I logged nothing"), rows=tuple(had))
        return Outcome(result, scene.context.focusing(had[0]), Change())
    try:
        sending = replace(scene, message=replace(scene.message, attachment=file))
        asset, content = await new_asset(KeepAsset(type=AssetType.RECEIPT), sending)
    except RefusedError as error:
        outcome = logged if at_once else await proposing(drafts, scene, source)
        return outcome.adding(tr("I didn't keep the file. {reason}").format(reason=error))

    proposal = Proposal.of(ledger.turn, drafts, replace(source, asset_id=asset.id))
    alike = await rows_like(proposal, scene)
    if at_once and not alike:
        outcome, asset = logged.adding(tr("The receipt is attached.")), attached(asset, drafts[0])
    elif source.dated and _is_plainly_for(alike, proposal.drafts[0], kept):
        as_new = Option(tr(AS_NEW), Accept(proposal.id, proposal.drafts))
        outcome = attaching(alike[0], scene, as_new).with_undo_button(scene)
        outcome, asset = opened(proposal, alike, outcome, scene), attached(asset, alike[0])
    else:
        outcome = await proposing(drafts, scene, proposal.receipt)
    return storing(asset, content, await _replacing(twin, outcome, scene), scene)


def _is_plainly_for(alike: list[Transaction], draft: Transaction, kept: list[Asset]) -> bool:
    """A row that has a receipt may be this purchase, or another just like it."""
    if len(alike) != 1 or any(asset.entry_id == alike[0].id for asset in kept):
        return False
    return is_surely(draft, alike[0])


async def _replacing(twin: Asset | None, outcome: Outcome, scene: Scene) -> Outcome:
    """The copy that was sent before goes, with any question about it."""
    if not twin:
        return outcome
    ledger = scene.ledger
    asked = await PROPOSALS.all(scene.database, ledger.chat_id)
    stale = (each.id for each in asked if each.receipt and each.receipt.asset_id == twin.id)
    closing = [PROPOSALS.delete(ledger.id, each) for each in stale]
    return outcome.changing(Change(before=(twin,))).writing(closing)
