"""Taking back one import, however old."""

from dataclasses import replace
from pathlib import PurePath

from lib.intents import Intent, Option
from lib.intents.asking import Clarify, Say, no, yes_or_no
from lib.ledger import imports, journal
from lib.ledger.imports import Imported
from lib.ledger.journal import Change, Entry
from lib.memory.search import described
from lib.translation import tr
from lib.wording.phrases import quoted, shortened
from workflows.features.statements.intents import FindImportToUndo, UndoImport
from workflows.features.undo import reversing_if_it_stands
from workflows.state import changes
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import Told
from workflows.state.scene import Scene

_MOST_CHOICES = 8


async def undo_import(intent: UndoImport, scene: Scene) -> Outcome:
    """However old it is: one that the journal has dropped gets a new entry, for redo."""
    database, ledger = scene.database, scene.ledger
    standing = await imports.newest_first(database, ledger.id)
    if not (imported := next((each for each in standing if each.id == intent.import_id), None)):
        return Outcome(Told(tr("That is undone already.")))
    change = Change(after=(imported,))
    if not intent.confirmed:
        confirmed = replace(intent, confirmed=True)
        return asking_back(Clarify(changes.question(change, scene), yes_or_no(confirmed)), scene)
    own = await journal.having_written(
        database, ledger.id, imports.IN_THE_JOURNAL, "id", imported.id
    )
    entry = own[0] if own else Entry(ledger.turn, changes.for_the_journal(change, scene))
    return await reversing_if_it_stands(entry, scene)


async def find_import_to_undo(intent: FindImportToUndo, scene: Scene) -> Outcome:
    return await scene.perform(await _the_import_called(intent.words, scene))


async def _the_import_called(words: str, scene: Scene) -> Intent:
    """Of several files with one name, the latest."""
    if not (standing := await imports.newest_first(scene.database, scene.ledger.id)):
        return Say(tr("There is no import to undo."))
    if not words:
        return UndoImport(standing[0].id)
    named = [each for each in standing if words.casefold() in _names(each)]
    found = named[:1] or described(words, standing, lambda each: each.name)
    if len(found) == 1:
        return UndoImport(found[0].id)
    options = (
        Option(shortened(each.name) or tr("Unnamed"), UndoImport(each.id))
        for each in (found or standing)[:_MOST_CHOICES]
    )
    question = tr("Which import should I take back?")
    if not found:
        question = tr("I have no import called {name}. Which import should I take back?")
    return Clarify(question.format(name=quoted(words)), (*options, no()))


def _names(imported: Imported) -> tuple[str, str]:
    name = imported.name.casefold()
    return name, PurePath(name).stem
