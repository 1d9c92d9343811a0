"""A picture or a PDF that holds a receipt: attached to the row that it is for, or else offered."""

from dataclasses import fields, replace
from decimal import Decimal
from pathlib import PurePath

from lib.intents import Intent, Option
from lib.intents.assets import AssetType, KeepAsset
from lib.intents.changing import Details, Record
from lib.intents.confirming import Accept
from lib.intents.effects import WorkingCurrency
from lib.intents.housekeeping import Import
from lib.language.captions import Caption, caption_in, category_at
from lib.ledger import receipts, rows
from lib.ledger.journal import Change
from lib.memory import assets
from lib.memory.assets import ASSETS, MAX_ASSET_BYTES, Asset
from lib.memory.proposals import PROPOSALS, Proposal, Source
from lib.memory.shelf import RefusedError
from lib.receipts.pages import jpegs_for_model
from lib.receipts.receipt import Hints, Receipt, ReceiptError
from lib.replies.reply import Reply, ReplyKind
from lib.statements.categories import ChatCategories
from lib.values.transactions import Kind, Transaction
from lib.wording.phrases import row_line
from workflows.actions.proposals import (
    AS_NEW,
    attaching,
    opened,
    proposing,
    rows_like,
)
from workflows.message import Attachment
from workflows.remembering.shelving import attached, entry_replied_to, new_asset, storing
from workflows.state import Outcome, Proceed, Scene

_NO_RECEIPT = "I see no receipt in it, so I logged nothing."


async def with_receipts(intent: Intent, scene: Scene, proceed: Proceed) -> Outcome:
    """Any other file goes on, to be kept."""
    file, reader = scene.message.attachment, scene.receipts
    if not (file and reader and isinstance(intent, Import)) or await entry_replied_to(scene):
        return await proceed(intent, scene)
    try:
        receipt, why_not = await reader.read(file.content, _hints(scene)), ""
    except ReceiptError as error:
        receipt, why_not = None, str(error)
    reading, parsed = scene.read(scene.message.text), scene.parsed(scene.message.text)
    if receipt and (caption := caption_in(reading, parsed, receipt.total)):
        entry = _entry(receipt, caption.details, scene)
        logging = await proceed(Record((entry,)), scene)
        if logging.reply.kind is ReplyKind.LOGGED:
            source = Source(0, entry.date is not None, _other_totals(entry, receipt))
            at_once = _is_stated(entry, caption, receipt)
            return await _taking(logging, source, await _small_enough(file), scene, at_once=at_once)
        why_not = logging.reply.text
    elif file.is_picture and not (receipt or why_not or isinstance(reading.meaning, Record)):
        intent, why_not = KeepAsset(type=AssetType.DOCUMENT), _NO_RECEIPT
    outcome = await proceed(intent, scene)
    has_rows = outcome.reply.kind in (ReplyKind.LOGGED, ReplyKind.IMPORTED)
    return outcome.adding(why_not) if why_not and not has_rows else outcome


def _hints(scene: Scene) -> Hints:
    trips = scene.recollection.effects(WorkingCurrency, scene.message.sent_at)
    currency = next((trip.currency for _, trip in trips), scene.currency)
    return Hints(scene.calendar.today, currency, scene.calendar.day_first, scene.vocabulary)


def _other_totals(entry: Details, receipt: Receipt) -> tuple[Decimal, ...]:
    if entry.amount == receipt.total:
        return receipt.other_totals
    return (receipt.total,) if receipt.currency in (None, entry.currency) else ()


def _is_stated(entry: Details, caption: Caption, receipt: Receipt) -> bool:
    """Another number in the same currency may be no price at all, as in "dinner for 2"."""
    converted = receipt.currency and caption.details.currency not in (None, receipt.currency)
    return caption.is_an_entry and bool(entry.amount == receipt.total or converted)


async def _small_enough(file: Attachment) -> Attachment:
    """A camera's own file is often too large to keep, and a reduced copy does as well."""
    if not file.is_picture or len(file.content) <= MAX_ASSET_BYTES:
        return file
    try:
        reduced, *_ = await jpegs_for_model(file.content)
    except ReceiptError:
        return file
    return Attachment(f"{PurePath(file.name).stem}.jpg", reduced, "image/jpeg")


async def _taking(
    logging: Outcome, source: Source, file: Attachment, scene: Scene, *, at_once: bool
) -> Outcome:
    """`logging` is the outcome that typing the entry would have."""
    database, ledger, drafts = scene.database, scene.ledger, logging.reply.rows
    kept = await ASSETS.all(database, ledger.chat_id)
    twin = await assets.holding(database, ledger.chat_id, file.content, kept)
    if twin and (had := await rows.by_id(database, ledger.id, [twin.entry_id or 0])):
        text = f"I have that receipt already, for {row_line(had[0], scene.calendar.today)}"
        reply = Reply(ReplyKind.INFO, text, "I logged nothing", rows=tuple(had))
        return Outcome(reply, scene.context.focusing(had[0]), Change())
    try:
        sending = replace(scene, message=replace(scene.message, attachment=file))
        asset, content = await new_asset(KeepAsset(type=AssetType.RECEIPT), sending)
    except RefusedError as error:
        outcome = logging if at_once else await proposing(drafts, scene, source)
        return outcome.adding(f"I didn't keep the file. {error}")

    proposal = Proposal.of(ledger.turn, drafts, replace(source, asset_id=asset.id))
    alike = await rows_like(proposal, scene)
    if at_once and not alike:
        outcome, asset = logging.adding("The receipt is attached."), attached(asset, drafts[0])
    elif source.dated and _is_plainly_for(alike, proposal.drafts[0], kept):
        as_new = Option(AS_NEW, Accept(proposal.id, proposal.drafts))
        outcome = attaching(alike[0], scene, as_new).with_undo_button(scene)
        outcome, asset = opened(proposal, alike, outcome, scene), attached(asset, alike[0])
    else:
        outcome = await proposing(drafts, scene, proposal.receipt)
    return storing(asset, content, await _replacing(twin, outcome, scene), scene)


def _is_plainly_for(alike: list[Transaction], draft: Transaction, kept: list[Asset]) -> bool:
    """A row that has a receipt may be this purchase, or another just like it."""
    if len(alike) != 1 or any(asset.entry_id == alike[0].id for asset in kept):
        return False
    return receipts.is_surely(draft, alike[0])


def _entry(receipt: Receipt, said: Details, scene: Scene) -> Details:
    """What the caption says, and the rest from the receipt."""
    merchant = said.merchant or receipt.merchant
    seen = Details(
        receipt.total,
        receipt.currency,
        receipt.date,
        Kind.REFUND if receipt.is_refund else None,
        merchant or None,
        _category(merchant, scene) or None,
    )
    told = {each.name: value for each in fields(said) if (value := getattr(said, each.name))}
    entry = replace(seen, **told)
    return replace(entry, date=None) if entry.date and entry.date > scene.calendar.today else entry


def _category(merchant: str, scene: Scene) -> str:
    return (
        scene.vocabulary.usual_category(merchant)
        or category_at(scene.parsed(merchant))
        or ChatCategories(scene.vocabulary).general(merchant)
    )


async def _replacing(twin: Asset | None, outcome: Outcome, scene: Scene) -> Outcome:
    """The copy that was sent before goes, with any question about it."""
    if not twin:
        return outcome
    ledger = scene.ledger
    asked = await PROPOSALS.all(scene.database, ledger.chat_id)
    stale = (each.id for each in asked if each.receipt and each.receipt.asset_id == twin.id)
    closing = [PROPOSALS.delete(ledger.id, each) for each in stale]
    return outcome.changing(Change(before=(twin,))).writing(closing)
