"""Keeping, showing and using files and links."""

from dataclasses import replace

from lib.conversation.context import MOST_ASSETS, Context
from lib.intents import Intent, Option
from lib.intents.asking import Answer, Say
from lib.ledger.imports import Imported
from lib.ledger.journal import Change
from lib.memory import assets
from lib.memory.assets import ASSETS, Asset, in_conversation
from lib.memory.search import described, has_substance
from lib.memory.shelf import RefusedError, tidy
from lib.replies.paging import page_of
from lib.replies.reply import File
from lib.values.keepsakes import AssetType
from lib.values.query import Query
from lib.wording.dates import day_of
from lib.wording.phrases import quoted, row_name, shortened
from workflows.features.assets.intents import (
    DeleteAsset,
    EditAsset,
    FindAsset,
    KeepAsset,
    ListAssets,
    SendAsset,
    ShowAsset,
    ShowReceipt,
    SwitchAsset,
    UseStatement,
)
from workflows.features.assets.keeping import (
    LONGEST_NAME,
    LONGEST_SUMMARY,
    attached,
    entry_replied_to,
    new_asset,
    storing,
    tidy_tags,
)
from workflows.features.statements import recover
from workflows.state.outcome import Outcome
from workflows.state.results import Page, Told
from workflows.state.scene import Scene

_MOST_CHOICES, _LONGEST_LABEL = 8, 30
_HOW_TO_ATTACH = "Send a photo or a file in reply to an entry, and I'll attach it."


async def keep_asset(intent: KeepAsset, scene: Scene) -> Outcome:
    asset, content = await new_asset(intent, scene)
    text = f"Kept {quoted(asset.name)} as a {asset.type}: see /assets."
    note = "I never open links" if asset.url else ""
    if row := await entry_replied_to(scene):
        asset = attached(asset, row)
        text, note = f"Attached to {row_name(row)}.", "“show the receipt” brings it back"
        scene = replace(scene, context=scene.context.focusing(row))
    outcome = Outcome(Told(text, note), scene.context)
    return storing(asset, content, outcome, scene).with_undo_button(scene)


async def list_assets(intent: ListAssets, scene: Scene) -> Outcome:
    what = f"{intent.type}s" if intent.type else "files and links"
    if not (kept := [each for each in await _all(scene) if intent.type in (None, each.type)]):
        return Outcome(Page(f"I have no {what} yet. Send me one, and I'll keep it."))
    page = page_of(kept, intent.page, lambda number: replace(intent, page=number))
    text = f"Your {what}:\n{page.lines(lambda asset: _line(asset, scene.context, scene))}"
    buttons = page.buttons(lambda asset: ShowAsset(asset.id))
    return Outcome(Page(text, buttons, "tap a number to get, use or delete it"))


async def show_asset(intent: ShowAsset, scene: Scene) -> Outcome:
    return Outcome(_details(await _one(intent.id, scene), scene.context, scene))


async def send_asset(intent: SendAsset, scene: Scene) -> Outcome:
    asset = await _one(intent.id, scene)
    content = await assets.content_of(scene.database, scene.ledger.chat_id, asset)
    file = File(asset.name, content, asset.media_type or "application/octet-stream")
    text = "\n".join(filter(None, [asset.summary or asset.name, asset.url]))
    return Outcome(Told(text, files=(file,) if content else ()))


async def show_receipt(intent: ShowReceipt, scene: Scene) -> Outcome:
    context = scene.context
    found = [a for a in await _all(scene) if a.entry_id or a.type is AssetType.RECEIPT]
    missing = "I have no receipts yet."
    if has_substance(intent.words):
        found = _described(intent.words, found, scene)
        missing = f"I have no receipt for {quoted(intent.words)}."
    elif context.shown:
        rows = (
            [context.shown[context.focus]]
            if context.focus in context.shown
            else context.shown.values()
        )
        ids = {row.id for row in rows}
        found = [a for a in found if a.entry_id in ids] or [a for a in found[:1] if not a.entry_id]
        missing = "Nothing is attached to that."
    if not found:
        return Outcome(Told(f"{missing} {_HOW_TO_ATTACH}"))
    return await _sending_the_newest(found, scene)


async def find_asset(intent: FindAsset, scene: Scene) -> Outcome:
    if found := _described(intent.words, await _all(scene), scene):
        return await _sending_the_newest(found, scene)
    missing = f"I have no file or link for {quoted(intent.words)}. /assets lists them all."
    return Outcome(Told(missing))


async def _sending_the_newest(found: list[Asset], scene: Scene) -> Outcome:
    newest, *others = found
    outcome = await scene.perform(SendAsset(newest.id))
    buttons = tuple(_button(a.summary or a.name, SendAsset(a.id)) for a in others[:_MOST_CHOICES])
    return outcome.offering(*buttons)


async def edit_asset(intent: EditAsset, scene: Scene) -> Outcome:
    old = asset = await _one(intent.id, scene)
    if intent.type and (intent.type is AssetType.LINK) != bool(asset.url):
        raise RefusedError("A link can't become a file, nor a file a link.")
    asset = replace(asset, type=intent.type or asset.type)
    if intent.name is not None:
        asset = replace(asset, name=tidy(intent.name, "A name", LONGEST_NAME, required=True))
    if intent.summary is not None:
        asset = replace(asset, summary=tidy(intent.summary, "A summary", LONGEST_SUMMARY))
    if intent.tags is not None:
        asset = replace(asset, tags=tidy_tags(intent.tags))
    context = scene.context.refreshing_asset(in_conversation(asset))
    return Outcome(_details(asset, context, scene), context, Change((old,), (asset,)))


async def delete_asset(intent: DeleteAsset, scene: Scene) -> Outcome:
    asset = await _one(intent.id, scene)
    text = f"Deleted {quoted(asset.name)}.{' Its entries stay.' if asset.import_id else ''}"
    context = scene.context.without_asset(asset.id)
    return Outcome(Page(text), context, Change(before=(asset,))).with_undo_button(scene)


async def switch_asset(intent: SwitchAsset, scene: Scene) -> Outcome:
    asset = await _one(intent.id, scene)
    wanted = not _is_active(asset, scene.context) if intent.active is None else intent.active
    return await _taking_up(asset, scene) if wanted else _putting_away(asset, scene)


def _putting_away(asset: Asset, scene: Scene) -> Outcome:
    text = f"Put {quoted(asset.name)} away."
    if asset.import_id:
        text += " Questions are about everything again."
    context = _about_other_rows(scene.context.without_asset(asset.id), scene)
    return Outcome(Told(text), context)


async def _taking_up(asset: Asset, scene: Scene) -> Outcome:
    name = quoted(asset.name)
    if asset.import_id and not await assets.has_rows(scene.database, asset):
        raise RefusedError(f"The import of {name} was undone, so it has no rows to ask about.")
    context = _about_other_rows(scene.context.with_asset(in_conversation(asset)), scene)
    if not asset.import_id:
        outcome = Outcome(Told(f"{name} is in this conversation now."), context)
        return _naming_what_made_room(outcome, context, scene)
    buttons = (
        Option("How much?", Answer(Query())),
        Option("Put it away", SwitchAsset(asset.id, False)),
    )
    is_whole = await recover(Imported(asset.import_id, asset.name), asset, scene)
    exception = "" if is_whole else ", except any that an earlier file had"
    text = f"Questions are now about the rows of {name}{exception}."
    outcome = Outcome(Told(text, "until this conversation ends", buttons), context)
    return _naming_what_made_room(outcome, context, scene)


def _naming_what_made_room(outcome: Outcome, context: Context, scene: Scene) -> Outcome:
    in_use = {each.id for each in context.assets}
    for old in (each for each in scene.context.assets if each.id not in in_use):
        limit = "one statement" if old.import_id else f"{MOST_ASSETS} files and links"
        outcome = outcome.adding(f"I put {quoted(old.name)} away: {limit} can be in use at a time.")
    return outcome


async def use_statement(intent: UseStatement, scene: Scene) -> Outcome:
    if not intent.active:
        in_use = scene.context.statement
        none = Say("No statement is in use: questions are about everything.")
        return await scene.perform(SwitchAsset(in_use.id, False) if in_use else none)
    statements = [asset for asset in await _all(scene) if asset.import_id]
    if not statements:
        return Outcome(Told("I have no statement yet. Send me one as a file."))
    words = "" if intent.words.casefold() in ("last", "latest", "new", "bank") else intent.words
    if found := _described(words, statements, scene):
        return await scene.perform(SwitchAsset(found[0].id, True))
    buttons = tuple(_button(a.name, SwitchAsset(a.id, True)) for a in statements[:_MOST_CHOICES])
    return Outcome(Told("Which statement?", buttons=buttons))


def _about_other_rows(context: Context, scene: Scene) -> Context:
    """With another statement in use, or none, the last question would mean something else."""
    if context.statement == scene.context.statement:
        return context
    return replace(context, queries=(), page=0, shown_by_query=False)


async def _all(scene: Scene) -> list[Asset]:
    return await ASSETS.all(scene.database, scene.ledger.chat_id)


async def _one(asset_id: int, scene: Scene) -> Asset:
    return await ASSETS.get(scene.database, scene.ledger.chat_id, asset_id)


def _is_active(asset: Asset, context: Context) -> bool:
    return any(active.id == asset.id for active in context.assets)


def _button(label: str, intent: Intent) -> Option:
    return Option(shortened(label, _LONGEST_LABEL), intent)


def _described(words: str, among: list[Asset], scene: Scene) -> list[Asset]:
    def text_of(asset: Asset) -> str:
        line = _line(asset, scene.context, scene)
        return " ".join([line, asset.name, asset.summary, *asset.tags])

    return described(words, among, text_of)


def _line(asset: Asset, context: Context, scene: Scene) -> str:
    day = day_of(asset.created_at, scene.ledger.settings, scene.message.sent_at)
    in_use = ["in use"] * _is_active(asset, context)
    return " · ".join([shortened(asset.name), asset.type, day, *in_use])


def _details(asset: Asset, context: Context, scene: Scene) -> Page:
    tags = " ".join(f"#{tag}" for tag in asset.tags)
    text = "\n".join(filter(None, [_line(asset, context, scene), asset.summary, tags, asset.url]))
    active = _is_active(asset, context)
    buttons = (
        *[Option("Send it", SendAsset(asset.id))] * bool(asset.size),
        Option("Put it away" if active else "Use it", SwitchAsset(asset.id, not active)),
        Option("Delete", DeleteAsset(asset.id)),
        Option("All files", ListAssets()),
    )
    return Page(text, buttons)
