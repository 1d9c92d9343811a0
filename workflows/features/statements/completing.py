"""What a file's caption and name add to an import, and the conversation to an export or an undo."""

from dataclasses import replace
from pathlib import PurePath

from lib.intents import Intent
from lib.intents.changing import Undo
from lib.intents.housekeeping import Export, Import
from lib.intents.reading import Reading
from workflows.features.statements.intents import FindImportToUndo, ImportHeld
from workflows.features.statements.reading import account_called, export_asked_for
from workflows.state.scene import Scene


async def read_further(reading: Reading, scene: Scene) -> Reading:
    match reading.meaning:
        case Export(wish) if wish:
            return replace(reading, meaning=export_asked_for(scene.parsed(wish)))
        case Import() if file := scene.message.attachment:
            return replace(reading, meaning=Import(_account(scene.message.text, file.name, scene)))
        case ImportHeld(name=name, caption=caption, account=None) as held:
            return replace(reading, meaning=replace(held, account=_account(caption, name, scene)))
    return reading


def _account(caption: str, file_name: str, scene: Scene) -> str:
    return account_called(scene.parsed(caption), scene.parsed(PurePath(file_name).stem))


def complete(intent: Intent, scene: Scene) -> Intent:
    match intent:
        case Export(last_answer=True):
            return replace(intent, query=scene.context.query)
        case Undo(of_import=str(words)):
            return FindImportToUndo(words)
    return intent
