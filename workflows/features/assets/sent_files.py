"""What becomes of a file sent to the chat: a statement, an entry's receipt, or a document."""

from dataclasses import replace

from lib.intents import Option
from lib.intents.changing import Record
from lib.intents.housekeeping import Import
from lib.intents.reading import Reading
from lib.ledger.imports import Imported
from lib.ledger.journal import Change
from lib.memory.assets import ASSETS, MAX_ASSET_BYTES, Asset
from lib.memory.shelf import RefusedError
from lib.pdf_text import is_pdf
from lib.translation import tr, tr_count
from lib.values.keepsakes import AssetType
from lib.values.numbers import number
from lib.wording.phrases import row_name, shortened
from workflows.features.assets.intents import KeepAsset, LogWithFile, SwitchAsset
from workflows.features.assets.keeping import (
    LONGEST_NAME,
    attached,
    entry_replied_to,
    new_asset,
    storing,
)
from workflows.features.assets.wording import kept_as
from workflows.features.entries import record
from workflows.features.statements import FileImported, FileInDoubt, FileUnread
from workflows.state.message import Attachment
from workflows.state.outcome import Outcome
from workflows.state.results import Logged, Told
from workflows.state.scene import Scene


async def read_file(reading: Reading, scene: Scene) -> Reading:
    """A file is kept, or attached to an entry. Any other is left to be imported."""
    if not ((file := scene.message.attachment) and isinstance(reading.meaning, Import)):
        return reading
    if await entry_replied_to(scene):
        return replace(reading, meaning=KeepAsset())
    if entry := _entry_under(file, scene.read(scene.message.text)):
        return replace(reading, meaning=LogWithFile(entry.entries))
    return replace(reading, meaning=KeepAsset()) if file.is_picture else reading


def _entry_under(file: Attachment, caption: Reading) -> Record | None:
    entry = caption.meaning
    if not (caption.is_plain and isinstance(entry, Record) and entry.entries[0].amount):
        return None
    # Under a PDF, one such phrase may be its title: "invoice 4711".
    return entry if file.is_picture or (is_pdf(file.content) and entry.entries[1:]) else None


async def log_with_file(intent: LogWithFile, scene: Scene) -> Outcome:
    return await _attaching(KeepAsset(), await record(intent, scene), scene)


async def keeping_what_was_sent(outcome: Outcome, scene: Scene) -> Outcome:
    file = scene.message.attachment
    try:
        match outcome.result:
            case Logged(record=Record(link=link)) if link:
                return await _attaching(KeepAsset(link), outcome, scene)
            case FileUnread() as unread if file:
                return await _keeping_as_a_document(unread, scene)
            case FileImported() | FileInDoubt() if file:
                return await _keeping_as_a_statement(file, outcome, scene)
            case FileImported(name):
                return await _following_its_import(name, outcome, scene)
    except RefusedError as error:
        return outcome.adding(tr("I didn't keep the file. {reason}").format(reason=error))
    return outcome


async def _attaching(wish: KeepAsset, outcome: Outcome, scene: Scene) -> Outcome:
    """Attaches the file or link to the entry that the same message logged."""
    if not isinstance(outcome.result, Logged):
        return outcome
    row = outcome.result.rows[0]
    try:
        asset, content = await new_asset(wish, scene)
    except RefusedError as error:
        form = (
            tr("I didn't keep the link. {reason}")
            if wish.url
            else tr("I didn't keep the file. {reason}")
        )
        return outcome.adding(form.format(reason=error))
    outcome = storing(attached(asset, row), content, outcome, scene)
    form = (
        tr("The link is attached to {name}.") if wish.url else tr("The file is attached to {name}.")
    )
    return outcome.adding(form.format(name=row_name(row)))


async def _keeping_as_a_document(unread: FileUnread, scene: Scene) -> Outcome:
    asset, content = await new_asset(KeepAsset(), scene)
    kept = kept_as(asset)
    if asset.is_unimported:  # it was meant as a statement, so this is still an error
        outcome = Outcome(unread, scene.context).adding(kept)
    else:
        why = tr("I imported nothing from it. {reason}").format(reason=unread.reason)
        outcome = Outcome(Told(f"{kept}\n{why}"), scene.context)
    return storing(asset, content, outcome, scene).with_undo_button(scene)


async def _keeping_as_a_statement(file: Attachment, outcome: Outcome, scene: Scene) -> Outcome:
    if not (_import_in(outcome) or isinstance(outcome.result, FileInDoubt)):
        return outcome
    too_large = len(file.content) > MAX_ASSET_BYTES
    wish = KeepAsset(type=AssetType.STATEMENT)
    asset, content = await new_asset(wish, scene, with_content=not too_large)
    asset = _with_its_rows(asset, outcome)
    return storing(asset, content, _offering_questions(asset, outcome), scene)


async def _following_its_import(name: str, outcome: Outcome, scene: Scene) -> Outcome:
    """An import may go in only after a question back, when its file is already kept."""
    kept = await ASSETS.all(scene.database, scene.ledger.chat_id) if _import_in(outcome) else []
    for asset in kept:
        if asset.name == shortened(name, LONGEST_NAME) and not asset.import_id:
            new = _with_its_rows(asset, outcome)
            return _offering_questions(new, outcome).changing(Change((asset,), (new,)))
    return outcome


def _import_in(outcome: Outcome) -> Imported | None:
    return next(iter((outcome.change or Change()).of(Imported).after), None)


def _with_its_rows(asset: Asset, outcome: Outcome) -> Asset:
    if not ((imported := _import_in(outcome)) and isinstance(outcome.result, FileImported)):
        return asset
    count = len(outcome.result.added)
    summary = asset.summary or tr_count(
        "{count} transaction imported", "{count} transactions imported", count
    ).format(count=number(count))
    return replace(asset, import_id=imported.id, summary=summary)


def _offering_questions(asset: Asset, outcome: Outcome) -> Outcome:
    ask = Option(tr("Ask about this statement"), SwitchAsset(asset.id, active=True))
    return outcome.offering(ask) if asset.import_id else outcome
