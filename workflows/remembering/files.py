"""What becomes of a file sent to the chat: a statement, an entry's receipt, or a document."""

from dataclasses import replace
from pathlib import PurePosixPath

from lib.intents import Intent, Option
from lib.intents.assets import AssetType, KeepAsset, SwitchAsset
from lib.intents.changing import Record
from lib.intents.housekeeping import Export, Import
from lib.intents.importing import ImportHeld
from lib.intents.memory import ExportMemory
from lib.ledger.imports import Imported
from lib.ledger.journal import Change
from lib.memory.assets import ASSETS, MAX_ASSET_BYTES, Asset
from lib.memory.shelf import RefusedError
from lib.receipts.pages import is_pdf
from lib.replies.reply import ReplyKind
from lib.wording.phrases import counted, quoted, row_name, shortened
from workflows.message import Attachment
from workflows.remembering.shelving import (
    LONGEST_NAME,
    attached,
    entry_replied_to,
    new_asset,
    storing,
)
from workflows.state import Outcome, Proceed, Scene

# Such a file was meant as a statement, so failing to read it is still an error.
_STATEMENT_SUFFIXES = frozenset(".csv .tsv .ofx .qfx .qif .xls .xlsx .ods .xml .sta .mt940".split())


async def with_memory_of_files(intent: Intent, scene: Scene, proceed: Proceed) -> Outcome:
    file = scene.message.attachment
    if isinstance(intent, Export):
        return _offering_the_rest(await proceed(intent, scene))
    if isinstance(intent, Record) and intent.link:
        return await _attaching(KeepAsset(intent.link), await proceed(intent, scene), scene)
    if not (file and isinstance(intent, Import)):
        return await _following_imports(intent, await proceed(intent, scene), scene)
    if await entry_replied_to(scene):
        return await proceed(KeepAsset(), scene)
    if entry := _entry_under(file, intent.entry):
        return await _attaching(KeepAsset(), await proceed(entry, scene), scene)
    if file.is_picture:
        return await proceed(KeepAsset(), scene)
    outcome = await proceed(intent, scene)
    try:
        return await _keeping(file, outcome, scene)
    except RefusedError as error:
        return outcome.adding(f"I didn't keep the file. {error}")


def _entry_under(file: Attachment, entry: Record | None) -> Record | None:
    """A caption such as "lunch 12.50" is logged, with the file as its receipt."""
    if not entry or entry.entries[0].amount is None:
        return None
    # Under a PDF, one such phrase may be its title: "invoice 4711".
    return entry if file.is_picture or (is_pdf(file.content) and entry.entries[1:]) else None


async def _attaching(wish: KeepAsset, outcome: Outcome, scene: Scene) -> Outcome:
    """To the entry that the same message logged."""
    if outcome.reply.kind is not ReplyKind.LOGGED:
        return outcome
    what = "link" if wish.url else "file"
    try:
        asset, content = await new_asset(wish, scene)
    except RefusedError as error:
        return outcome.adding(f"I didn't keep the {what}. {error}")
    row = outcome.reply.rows[0]
    outcome = storing(attached(asset, row), content, outcome, scene)
    return outcome.adding(f"The {what} is attached to {row_name(row)}.")


async def _keeping(file: Attachment, outcome: Outcome, scene: Scene) -> Outcome:
    reply = outcome.reply
    if _import_in(outcome) or reply.kind is ReplyKind.CLARIFY:
        too_large = len(file.content) > MAX_ASSET_BYTES
        wish = KeepAsset(type=AssetType.STATEMENT)
        asset, content = await new_asset(wish, scene, with_content=not too_large)
        asset = _with_its_rows(asset, outcome)
        return storing(asset, content, _offering_questions(asset, outcome), scene)
    if reply.kind not in (ReplyKind.ERROR, ReplyKind.UNKNOWN):
        return outcome
    asset, content = await new_asset(KeepAsset(), scene)
    kept = f"Kept {quoted(asset.name)} as a {asset.type}: see /assets."
    outcome = storing(asset, content, outcome, scene).with_undo_button(scene)
    if PurePosixPath(file.name).suffix.casefold() in _STATEMENT_SUFFIXES:
        return outcome.adding(kept)
    text = f"{kept}\nI imported nothing from it. {reply.text}"
    return replace(outcome, reply=replace(outcome.reply, kind=ReplyKind.INFO, text=text))


async def _following_imports(intent: Intent, outcome: Outcome, scene: Scene) -> Outcome:
    """An import may go in only after a question back, when its file is already kept."""
    if isinstance(intent, ImportHeld) and _import_in(outcome):
        for asset in await ASSETS.all(scene.database, scene.ledger.chat_id):
            if asset.name == shortened(intent.name, LONGEST_NAME) and not asset.import_id:
                new = _with_its_rows(asset, outcome)
                return _offering_questions(new, outcome).changing(Change((asset,), (new,)))
    return outcome


def _offering_the_rest(outcome: Outcome) -> Outcome:
    buttons = (*outcome.reply.buttons, Option("Memories and files", ExportMemory()))
    return replace(outcome, reply=replace(outcome.reply, buttons=buttons))


def _import_in(outcome: Outcome) -> Imported | None:
    return next(iter((outcome.change or Change()).of(Imported).after), None)


def _with_its_rows(asset: Asset, outcome: Outcome) -> Asset:
    if not (imported := _import_in(outcome)):
        return asset
    summary = asset.summary or f"{counted(outcome.reply.matched or 0, 'transaction')} imported"
    return replace(asset, import_id=imported.id, summary=summary)


def _offering_questions(asset: Asset, outcome: Outcome) -> Outcome:
    if not asset.import_id:
        return outcome
    ask = Option("Ask about this statement", SwitchAsset(asset.id, active=True))
    return replace(outcome, reply=replace(outcome.reply, buttons=(*outcome.reply.buttons, ask)))
