"""A picture or a PDF that holds a receipt: attached to the row that it is for, or else offered."""

from dataclasses import fields, replace

from lib.intents import Intent, Option
from lib.intents.assets import AssetType, DeleteAsset, KeepAsset
from lib.intents.changing import Details, Record
from lib.intents.confirming import Accept
from lib.intents.effects import WorkingCurrency
from lib.intents.housekeeping import Import
from lib.language.en import read
from lib.language.en.captions import Caption, caption_in, category_at
from lib.ledger import receipts, rows
from lib.memory import assets
from lib.memory.assets import ASSETS, MAX_ASSET_BYTES, Asset
from lib.memory.proposals import PROPOSALS, Proposal, Source
from lib.memory.shelf import RefusedError
from lib.receipts.pages import jpegs_for_model
from lib.receipts.receipt import Hints, Receipt, ReceiptError
from lib.replies.reply import Reply, ReplyKind
from lib.statements.categories import ChatCategories, general_category
from lib.store.sql import Sql
from lib.transactions import Kind
from lib.wording.phrases import row_line
from workflows.actions.proposals import AS_NEW, attaching, opened, proposing, rows_like
from workflows.message import Attachment
from workflows.remembering.keeping import taken_back_by
from workflows.remembering.shelving import attached, entry_replied_to, new_asset
from workflows.state import Outcome, Proceed, Scene

_NO_RECEIPT = "I see no receipt in it, so I logged nothing."


async def with_receipts(intent: Intent, scene: Scene, proceed: Proceed) -> Outcome:
    """Any other file goes on, to be kept."""
    file, reader = scene.message.attachment, scene.receipts
    if not (file and reader and isinstance(intent, Import)) or await entry_replied_to(scene):
        return await proceed(intent, scene)
    text = scene.message.text
    reading = read(text, scene.vocabulary, scene.calendar, scene.currency)
    if not (caption := caption_in(reading, scene.parsed(text))):
        return await proceed(intent, scene)
    try:
        receipt = await reader.read(file.content, _hints(scene))
        why_not = _NO_RECEIPT if file.is_picture else ""
    except ReceiptError as error:
        receipt, why_not = None, str(error)
    if receipt:
        return await _taking(receipt, caption, await _small_enough(file, scene), proceed)
    outcome = await proceed(intent, scene)
    return outcome.adding(why_not) if why_not and not outcome.change else outcome


def _hints(scene: Scene) -> Hints:
    trips = scene.recollection.effects(WorkingCurrency, scene.message.sent_at)
    currency = next((trip.currency for _, trip in trips), scene.currency)
    return Hints(scene.calendar.today, currency, scene.calendar.day_first, scene.vocabulary)


async def _small_enough(file: Attachment, scene: Scene) -> Scene:
    """A camera's own file is often too large to keep, and a reduced copy does as well."""
    if not file.is_picture or len(file.content) <= MAX_ASSET_BYTES:
        return scene
    reduced, *_ = await jpegs_for_model(file.content)
    copy = Attachment(f"{file.name.rsplit('.', 1)[0]}.jpg", reduced, "image/jpeg")
    return replace(scene, message=replace(scene.message, attachment=copy))


async def _taking(receipt: Receipt, caption: Caption, scene: Scene, proceed: Proceed) -> Outcome:
    database, ledger, file = scene.database, scene.ledger, scene.message.attachment
    kept = await ASSETS.all(database, ledger.chat_id)
    twin = await assets.holding(database, ledger.chat_id, file.content if file else b"", kept)
    if twin and (had := await rows.by_id(database, ledger.id, [twin.entry_id or 0])):
        text = f"I have that receipt already, for {row_line(had[0], scene.calendar.today)}"
        reply = Reply(ReplyKind.INFO, text, "I logged nothing", rows=tuple(had))
        return Outcome(reply, scene.context.focusing(had[0]))

    entry = _entry(receipt, caption.details, scene)
    logging = await proceed(Record((entry,)), scene)
    if logging.reply.kind is not ReplyKind.LOGGED:
        return logging
    source = Source(
        0, entry.date is not None, () if caption.details.amount else receipt.other_totals
    )
    # "Dinner 44" under a bill of €40 may be euros with a tip, or dollars.
    in_doubt = entry.amount != receipt.total and entry.currency != caption.details.currency
    stated = caption.is_an_entry and not (in_doubt and entry.currency != scene.currency)
    try:
        asset, content = await new_asset(KeepAsset(type=AssetType.RECEIPT), scene)
    except RefusedError as error:
        outcome = await proposing(logging.reply.rows, scene, source)
        return outcome.adding(f"I didn't keep the file. {error}")
    proposal = Proposal.of(ledger.turn, logging.reply.rows, replace(source, asset_id=asset.id))
    outcome, asset = await _placed(proposal, asset, logging if stated else None, kept, scene)
    return outcome.writing(
        [*await _replacing(twin, scene), *assets.store(ledger.id, asset, content)]
    )


async def _placed(
    proposal: Proposal, asset: Asset, at_once: Outcome | None, kept: list[Asset], scene: Scene
) -> tuple[Outcome, Asset]:
    """Attached where there is no doubt, logged if the user typed its amount, and else offered."""
    source, alike = proposal.receipt, await rows_like(proposal, scene)
    if at_once and not alike:
        return at_once.adding("The receipt is attached."), attached(asset, at_once.reply.rows[0])
    match alike:
        case [row] if source and source.dated and receipts.is_surely(proposal.drafts[0], row):
            if all(each.entry_id != row.id for each in kept):
                outcome = attaching(row, scene)
                as_new = Option(AS_NEW, Accept(proposal.id, proposal.drafts))
                outcome = replace(outcome, reply=replace(outcome.reply, buttons=(as_new,)))
                outcome = taken_back_by(DeleteAsset(asset.id), outcome, scene)
                return opened(proposal, alike, outcome, scene), attached(asset, row)
    return await proposing(proposal.drafts, scene, source), asset


def _entry(receipt: Receipt, said: Details, scene: Scene) -> Details:
    """What the caption says, and the rest from the receipt."""
    merchant = said.merchant or receipt.merchant
    seen = Details(
        receipt.total,
        receipt.currency,
        receipt.date if receipt.date and receipt.date <= scene.calendar.today else None,
        Kind.REFUND if receipt.is_refund else None,
        merchant or None,
        _category(merchant, scene) or None,
    )
    told = {each.name: value for each in fields(said) if (value := getattr(said, each.name))}
    return replace(seen, **told)


def _category(merchant: str, scene: Scene) -> str:
    return (
        scene.vocabulary.usual_category(merchant)
        or category_at(scene.parsed(f"at {merchant}"))
        or ChatCategories(scene.vocabulary).own(general_category(merchant))
    )


async def _replacing(twin: Asset | None, scene: Scene) -> list[Sql]:
    """The copy that was sent before goes, with any question about it."""
    if not twin:
        return []
    ledger = scene.ledger
    asked = await PROPOSALS.all(scene.database, ledger.chat_id)
    stale = (each.id for each in asked if each.receipt and each.receipt.asset_id == twin.id)
    return [*assets.discard(ledger.id, twin), *(PROPOSALS.delete(ledger.id, n) for n in stale)]
