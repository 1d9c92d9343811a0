"""Finding a kept file or link, and sending it."""

from lib.memory import assets
from lib.memory.assets import ASSETS, Asset
from lib.memory.search import described, has_substance
from lib.replies.reply import File
from lib.translation import tr, translatable
from lib.values.keepsakes import AssetType
from lib.wording.phrases import quoted
from workflows.features.assets.intents import FindAsset, SendAsset, ShowReceipt
from workflows.features.assets.wording import asset_line, short_button
from workflows.state.outcome import Outcome
from workflows.state.results import Told
from workflows.state.scene import Scene

MOST_CHOICES = 8

_HOW_TO_ATTACH = translatable("Send a photo or a file in reply to an entry, and I'll attach it.")


async def send_asset(intent: SendAsset, scene: Scene) -> Outcome:
    asset = await asset_by_id(intent.id, scene)
    content = await assets.content_of(scene.database, scene.ledger.chat_id, asset)
    file = File(asset.file_name, content, asset.media_type or "application/octet-stream")
    text = "\n".join(filter(None, [asset.summary or asset.name, asset.url]))
    return Outcome(Told(text, files=(file,) if content else ()))


async def show_receipt(intent: ShowReceipt, scene: Scene) -> Outcome:
    context = scene.context
    found = [a for a in await all_assets(scene) if a.entry_id or a.type is AssetType.RECEIPT]
    missing = tr("I have no receipts yet.")
    if has_substance(intent.words):
        found = assets_described(intent.words, found, scene)
        missing = tr("I have no receipt for {words}.").format(words=quoted(intent.words))
    elif context.shown:
        rows = (
            [context.shown[context.focus]]
            if context.focus in context.shown
            else context.shown.values()
        )
        ids = {row.id for row in rows}
        found = [a for a in found if a.entry_id in ids] or [a for a in found[:1] if not a.entry_id]
        missing = tr("Nothing is attached to that.")
    if not found:
        return Outcome(Told(missing + " " + tr(_HOW_TO_ATTACH)))
    return await _sending_the_newest(found, scene)


async def find_asset(intent: FindAsset, scene: Scene) -> Outcome:
    if found := assets_described(intent.words, await all_assets(scene), scene):
        return await _sending_the_newest(found, scene)
    missing = tr("I have no file or link for {words}. /assets lists them all.").format(
        words=quoted(intent.words)
    )
    return Outcome(Told(missing))


async def _sending_the_newest(found: list[Asset], scene: Scene) -> Outcome:
    newest, *others = found
    outcome = await scene.perform(SendAsset(newest.id))
    buttons = tuple(
        short_button(a.summary or a.name, SendAsset(a.id)) for a in others[:MOST_CHOICES]
    )
    return outcome.offering(*buttons)


async def all_assets(scene: Scene) -> list[Asset]:
    return await ASSETS.all(scene.database, scene.ledger.chat_id)


async def asset_by_id(asset_id: int, scene: Scene) -> Asset:
    return await ASSETS.get(scene.database, scene.ledger.chat_id, asset_id)


def assets_described(words: str, among: list[Asset], scene: Scene) -> list[Asset]:
    def text_of(asset: Asset) -> str:
        line = asset_line(asset, scene.context, scene)
        return " ".join([line, asset.name, asset.summary, *asset.tags])

    return described(words, among, text_of)
