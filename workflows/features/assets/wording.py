"""Files and links in words."""

from typing import NamedTuple

from lib.conversation.context import Context
from lib.intents import Intent, Option
from lib.memory.assets import Asset
from lib.translation import tr, translatable
from lib.values.keepsakes import AssetType
from lib.wording.dates import day_of
from lib.wording.phrases import quoted, shortened
from workflows.state.scene import Scene

_LONGEST_LABEL = 30


class Wording(NamedTuple):
    label: str
    named: str  # to follow "restored" or "removed"
    kept: str
    heading: str
    none_yet: str


WORDING = {
    AssetType.STATEMENT: Wording(
        translatable("statement"),
        translatable("the statement {name}"),
        translatable("Kept {name} as a statement: see /assets."),
        translatable("Your statements:"),
        translatable("I have no statements yet. Send me one, and I'll keep it."),
    ),
    AssetType.RECEIPT: Wording(
        translatable("receipt"),
        translatable("the receipt {name}"),
        translatable("Kept {name} as a receipt: see /assets."),
        translatable("Your receipts:"),
        translatable("I have no receipts yet. Send me one, and I'll keep it."),
    ),
    AssetType.DOCUMENT: Wording(
        translatable("document"),
        translatable("the document {name}"),
        translatable("Kept {name} as a document: see /assets."),
        translatable("Your documents:"),
        translatable("I have no documents yet. Send me one, and I'll keep it."),
    ),
    AssetType.LINK: Wording(
        translatable("link"),
        translatable("the link {name}"),
        translatable("Kept {name} as a link: see /assets."),
        translatable("Your links:"),
        translatable("I have no links yet. Send me one, and I'll keep it."),
    ),
}


def kept_as(asset: Asset) -> str:
    return tr(WORDING[asset.type].kept).format(name=quoted(asset.name))


def asset_line(asset: Asset, context: Context, scene: Scene) -> str:
    day = day_of(asset.created_at, scene.ledger.settings, scene.message.sent_at)
    in_use = [tr("in use")] * is_active(asset, context)
    return " · ".join([shortened(asset.name), tr(WORDING[asset.type].label), day, *in_use])


def is_active(asset: Asset, context: Context) -> bool:
    return any(active.id == asset.id for active in context.assets)


def short_button(label: str, intent: Intent) -> Option:
    return Option(shortened(label, _LONGEST_LABEL), intent)
