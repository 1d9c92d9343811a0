"""Taking a change back, and making it again."""

from dataclasses import replace
from datetime import timedelta
from pathlib import PurePath

from lib.intents import Intent, Option
from lib.intents.asking import NEVER_MIND, NO, Clarify, Say, yes_or_no
from lib.intents.changing import Redo, Undo
from lib.intents.undoing import UndoImport
from lib.ledger import imports, journal
from lib.ledger.imports import Imported
from lib.ledger.journal import Change, Entry
from lib.memory.search import described
from lib.replies.memories import day_of
from lib.replies.reply import Reply, ReplyKind
from lib.values.settings import ChatSettings
from lib.wording.phrases import capitalised, quoted, shortened
from workflows.actions.dispatch import perform
from workflows.records import changes
from workflows.records.record_type import ChangedSinceError
from workflows.state import Outcome, Scene

_RECENT = timedelta(days=1)
_MOST_CHOICES = 8
_CHANGED_NOTHING = "That changed nothing. Say “undo” again to take back the change before it."


@perform.register
async def undo(intent: Undo, scene: Scene) -> Outcome:
    if intent.of_import is not None:
        return await perform(await _the_import_called(intent.of_import, scene), scene)
    turn = intent.turn or _turn_replied_to(scene)
    if turn is None:
        return await _undo_the_latest(scene)
    entry = await journal.of_turn(scene.database, scene.ledger.id, turn)
    if not entry or entry.undone:
        refusal = "That is undone already." if entry else "That can't be undone now."
        return await perform(Say(refusal), scene)
    question = changes.question(changes.of(entry))
    if question and not intent.confirmed:
        return await perform(Clarify(question, yes_or_no(Undo(turn, confirmed=True))), scene)
    return await _reversing_if_it_stands(entry, scene)


def _turn_replied_to(scene: Scene) -> int | None:
    """In reply to a message with an Undo button, the word presses that button."""
    buttons = scene.replied_to.buttons if scene.replied_to else ()
    return next((each.intent.turn for each in buttons if isinstance(each.intent, Undo)), None)


async def _undo_the_latest(scene: Scene) -> Outcome:
    if not (entry := await _latest(scene, undone=False)):
        return await perform(Say("There is nothing to undo."), scene)
    if not (change := changes.of(entry)):
        return _passing_over(entry, _CHANGED_NOTHING, scene)
    try:
        reverse = await changes.reversal(change, scene)
    except ChangedSinceError as error:
        return _passing_over(entry, str(error), scene)
    if question := changes.question(change) or _question_if_old(entry, reverse, scene):
        return await perform(Clarify(question, yes_or_no(Undo(entry.turn, confirmed=True))), scene)
    return _reversing(entry, reverse, scene)


def _question_if_old(entry: Entry, reverse: Change, scene: Scene) -> str:
    then, now = entry.applied_at, scene.message.sent_at
    if then and now - then <= _RECENT:
        return ""
    when = day_of(then, scene.ledger.settings, now) if then else "some time ago"
    lines = "\n".join(map(capitalised, changes.described(reverse, scene)))
    return f"Your latest change is from {when}. Undo it? The result would be:\n{lines}"


@perform.register
async def redo(_: Redo, scene: Scene) -> Outcome:
    if not (entry := await _latest(scene, undone=True)):
        return await perform(Say("There is nothing to redo."), scene)
    try:
        return _reversing(entry, await changes.reversal(changes.of(entry), scene), scene)
    except ChangedSinceError as error:
        return _passing_over(entry, str(error), scene)


@perform.register
async def undo_import(intent: UndoImport, scene: Scene) -> Outcome:
    """However old it is: one that the journal has dropped gets a new entry, for redo."""
    database, ledger = scene.database, scene.ledger
    standing = await imports.newest_first(database, ledger.id)
    if not (imported := next((each for each in standing if each.id == intent.import_id), None)):
        return await perform(Say("That is undone already."), scene)
    change = Change(after=(imported,))
    if not intent.confirmed:
        confirmed = replace(intent, confirmed=True)
        return await perform(Clarify(changes.question(change), yes_or_no(confirmed)), scene)
    own = await journal.having_written(
        database, ledger.id, imports.IN_THE_JOURNAL, "id", imported.id
    )
    entry = own[0] if own else Entry(ledger.turn, changes.for_the_journal(change))
    return await _reversing_if_it_stands(entry, scene)


async def _the_import_called(words: str, scene: Scene) -> Intent:
    """Of several files with one name, the latest."""
    if not (standing := await imports.newest_first(scene.database, scene.ledger.id)):
        return Say("There is no import to undo.")
    if not words:
        return UndoImport(standing[0].id)
    named = [each for each in standing if words.casefold() in _names(each)]
    found = named[:1] or described(words, standing, lambda each: each.name)
    if len(found) == 1:
        return UndoImport(found[0].id)
    options = (
        Option(shortened(each.name) or "Unnamed", UndoImport(each.id))
        for each in (found or standing)[:_MOST_CHOICES]
    )
    missing = "" if found else f"I have no import called {quoted(words)}. "
    return Clarify(f"{missing}Which import should I take back?", (*options, Option(NO, NEVER_MIND)))


def _names(imported: Imported) -> tuple[str, str]:
    name = imported.name.casefold()
    return name, PurePath(name).stem


async def _latest(scene: Scene, *, undone: bool) -> Entry | None:
    sender_id = scene.message.sender.id
    return await journal.latest(scene.database, scene.ledger.id, sender_id, undone=undone)


def _passing_over(entry: Entry, reason: str, scene: Scene) -> Outcome:
    """So that the same word, typed again, goes on to the next change."""
    return Outcome(Reply(ReplyKind.INFO, reason), writes=journal.forget(scene.ledger.id, entry))


async def _reversing_if_it_stands(entry: Entry, scene: Scene) -> Outcome:
    """The entry stays if it doesn't: its button is good again once the later change is undone."""
    try:
        return _reversing(entry, await changes.reversal(changes.of(entry), scene), scene)
    except ChangedSinceError as error:
        return Outcome(Reply(ReplyKind.INFO, str(error)))


def _reversing(entry: Entry, reverse: Change, scene: Scene) -> Outcome:
    for settings in reverse.of(ChatSettings).after:  # "today" is that of the zone that it restores
        scene = replace(scene, calendar=settings.calendar(scene.message.sent_at))
    first, *rest = changes.described(reverse, scene) or ["all is as it was."]
    heading, verb = ("Redone", "redid") if entry.undone else ("Undone", "undid")
    text = "\n".join([f"{heading}: {first}", *map(capitalised, rest)])
    return Outcome(
        Reply(ReplyKind.UNDONE, text),
        changes.followed(reverse, replace(scene.context, about_rows=False)),
        reverse,
        reverses=entry,
        understood=f"{verb} a change",
    )
