"""Sending out all that is remembered."""

from lib.intents import Option
from lib.intents.housekeeping import ExportMemory
from lib.memory.assets import ASSETS
from lib.memory.shelf import NotFoundError
from lib.replies.reply import File
from lib.translation import tr
from workflows.features.memory import archive
from workflows.features.statements import Exported
from workflows.state.outcome import Outcome
from workflows.state.results import Told
from workflows.state.scene import Scene


async def export_memory(intent: ExportMemory, scene: Scene) -> Outcome:
    database, ledger, part = scene.database, scene.ledger, intent.part
    parts = archive.in_parts(await ASSETS.all(database, ledger.chat_id))
    name = f"outlay-{scene.calendar.today}"
    if part > len(parts):
        raise NotFoundError
    if part:
        content = await archive.zipped(database, ledger.chat_id, parts[part - 1])
        file = File(f"{name}-files-{part}.zip", content, "application/zip")
        text = tr("Your files, part {part} of {count}.").format(part=part, count=len(parts))
    else:
        content = (await archive.archive_of(database, ledger)).as_json()
        file = File(f"{name}-memory.json", content, "application/json")
        text = tr("Your memories, highlights, conversations and links, and the list of your files.")
    following = Option(
        tr("Files, part {part} of {count}").format(part=part + 1, count=len(parts)),
        ExportMemory(part + 1),
    )
    buttons = (following,) if part < len(parts) else ()
    return Outcome(Told(text, buttons=buttons, files=(file,)))


async def offering_the_rest(outcome: Outcome, _: Scene) -> Outcome:
    rest = Option(tr("Memories and files"), ExportMemory())
    return outcome.offering(rest) if isinstance(outcome.result, Exported) else outcome
