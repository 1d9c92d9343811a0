"""A picture or a PDF that holds a receipt becomes a reading."""

from dataclasses import fields, replace
from decimal import Decimal

from lib.intents.changing import Details, Record
from lib.intents.effects import WorkingCurrency
from lib.intents.housekeeping import Import
from lib.intents.reading import Reading, Source
from lib.language.captions import Caption, caption_in, category_at
from lib.receipts.receipt import Hints, Receipt, ReceiptError
from lib.statements.categories import ChatCategories
from lib.translation import tr, translatable
from lib.values.keepsakes import AssetType
from lib.values.money import AmountError, Money
from lib.values.transactions import Kind
from workflows.features.assets import KeepAsset, entry_replied_to
from workflows.features.entries import positive
from workflows.features.receipts.intents import LogReceipt
from workflows.features.sharing import without_its_split
from workflows.features.statements import may_hold_a_statement
from workflows.state.scene import Scene

_NO_RECEIPT = translatable("I see no receipt in it, so I logged nothing.")


async def read_receipt(reading: Reading, scene: Scene) -> Reading:
    """Any other file goes on, with a remark on why it gave no entry."""
    file, reader = scene.message.attachment, scene.receipts
    if not (file and reader and isinstance(reading.meaning, Import)):
        return reading
    if await entry_replied_to(scene) or await may_hold_a_statement(file.content):
        return reading
    text = without_its_split(scene.message.text, scene)
    said, parsed = scene.read(text), scene.parsed(text)
    try:
        receipt = await reader.read(file.content, _hints(scene))
        if receipt and (caption := caption_in(said, parsed, receipt.total)):
            return _reading_of(receipt, caption, scene)
    except (ReceiptError, AmountError) as error:
        return replace(reading, remark=str(error))
    if file.is_picture and not (receipt or isinstance(said.meaning, Record)):
        return Reading(KeepAsset(type=AssetType.DOCUMENT), remark=tr(_NO_RECEIPT))
    return reading


def _reading_of(receipt: Receipt, caption: Caption, scene: Scene) -> Reading:
    """Raises AmountError."""
    entry = _entry(receipt, caption.details, scene)
    positive(Money.of(entry.amount or receipt.total, entry.currency or scene.currency))
    source = Source.TYPED if _is_stated(entry, caption, receipt) else Source.PHOTOGRAPHED
    return Reading(LogReceipt((entry,), other_totals=_other_totals(entry, receipt)), source=source)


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
