"""Keeping, listing, editing and deleting files and links."""

from dataclasses import replace

from lib.conversation.context import Context
from lib.intents import Option
from lib.ledger.journal import Change
from lib.memory.assets import Asset, suffix_of
from lib.memory.shelf import RefusedError, tidy
from lib.replies.paging import page_of
from lib.translation import tr, translatable
from lib.values.keepsakes import AssetType
from lib.wording.phrases import quoted, row_name
from workflows.features.assets.finding import all_assets, asset_by_id
from workflows.features.assets.intents import (
    DeleteAsset,
    EditAsset,
    KeepAsset,
    ListAssets,
    SendAsset,
    ShowAsset,
    SwitchAsset,
)
from workflows.features.assets.keeping import (
    LONGEST_NAME,
    LONGEST_SUMMARY,
    attached,
    entry_replied_to,
    in_conversation,
    new_asset,
    storing,
    tidy_tags,
)
from workflows.features.assets.wording import WORDING, asset_line, is_active, kept_as
from workflows.state.outcome import Outcome
from workflows.state.results import Page, Told
from workflows.state.scene import Scene


async def keep_asset(intent: KeepAsset, scene: Scene) -> Outcome:
    asset, content = await new_asset(intent, scene)
    text = kept_as(asset)
    note = tr("I never open links") if asset.url else ""
    if row := await entry_replied_to(scene):
        asset = attached(asset, row)
        text, note = (
            tr("Attached to {name}.").format(name=row_name(row)),
            tr("“show the receipt” brings it back"),
        )
        scene = replace(scene, context=scene.context.focusing(row))
    outcome = Outcome(Told(text, note), scene.context)
    return storing(asset, content, outcome, scene).with_undo_button(scene)


async def list_assets(intent: ListAssets, scene: Scene) -> Outcome:
    heading, none_yet = (
        tr("Your files and links:"),
        tr("I have no files and links yet. Send me one, and I'll keep it."),
    )
    if intent.type:
        heading, none_yet = tr(WORDING[intent.type].heading), tr(WORDING[intent.type].none_yet)
    if not (kept := [each for each in await all_assets(scene) if intent.type in (None, each.type)]):
        return Outcome(Page(none_yet))
    page = page_of(kept, intent.page, lambda number: replace(intent, page=number))
    text = f"{heading}\n{page.lines(lambda asset: asset_line(asset, scene.context, scene))}"
    buttons = page.buttons(lambda asset: ShowAsset(asset.id))
    return Outcome(Page(text, buttons, tr("tap a number to get, use or delete it")))


async def show_asset(intent: ShowAsset, scene: Scene) -> Outcome:
    return Outcome(_details(await asset_by_id(intent.id, scene), scene.context, scene))


async def edit_asset(intent: EditAsset, scene: Scene) -> Outcome:
    old = asset = await asset_by_id(intent.id, scene)
    if intent.type and (intent.type is AssetType.LINK) != bool(asset.url):
        raise RefusedError(tr("A link can't become a file, nor a file a link."))
    asset = replace(asset, type=intent.type or asset.type)
    if intent.name is not None:
        asset = replace(asset, suffix="" if asset.url else asset.suffix or suffix_of(asset.name))
        asset = replace(
            asset, name=tidy(intent.name, translatable("A name"), LONGEST_NAME, required=True)
        )
    if intent.summary is not None:
        asset = replace(
            asset, summary=tidy(intent.summary, translatable("A summary"), LONGEST_SUMMARY)
        )
    if intent.tags is not None:
        asset = replace(asset, tags=tidy_tags(intent.tags))
    context = scene.context.refreshing_asset(in_conversation(asset))
    return Outcome(_details(asset, context, scene), context, Change((old,), (asset,)))


async def delete_asset(intent: DeleteAsset, scene: Scene) -> Outcome:
    asset = await asset_by_id(intent.id, scene)
    text = tr("Deleted {name}.").format(name=quoted(asset.name))
    if asset.import_id:
        text += " " + tr("Its entries stay.")
    context = scene.context.without_asset(asset.id)
    return Outcome(Page(text), context, Change(before=(asset,))).with_undo_button(scene)


def _details(asset: Asset, context: Context, scene: Scene) -> Page:
    tags = " ".join(f"#{tag}" for tag in asset.tags)
    text = "\n".join(
        filter(None, [asset_line(asset, context, scene), asset.summary, tags, asset.url])
    )
    active = is_active(asset, context)
    buttons = (
        *[Option(tr("Send it"), SendAsset(asset.id))] * bool(asset.size),
        Option(tr("Put it away") if active else tr("Use it"), SwitchAsset(asset.id, not active)),
        Option(tr("Delete"), DeleteAsset(asset.id)),
        Option(tr("All files"), ListAssets()),
    )
    return Page(text, buttons)
