"""Taking a change back."""

from dataclasses import replace

from lib.intents.asking import Clarify, Say, yes_or_no
from lib.intents.changing import Undo
from lib.ledger import imports, journal, rows
from lib.ledger.journal import Change
from lib.replies.phrases import rows_after
from lib.replies.reply import Reply, ReplyKind
from workflows.actions.dispatch import perform
from workflows.state import Outcome, Scene


@perform.register
async def undo(intent: Undo, scene: Scene) -> Outcome:
    ledger_id = scene.ledger.id
    found = await journal.find(scene.database, ledger_id, scene.message.sender.id, intent.turn)
    if not found:
        nothing = (
            "There is nothing to undo." if intent.turn is None else "That can't be undone now."
        )
        return await perform(Say(nothing), scene)
    turn, change = found
    forget = journal.forget(ledger_id, turn)
    if change.import_id and not intent.confirmed:
        question = "Take back the whole import? Every row that it added will go."
        return await perform(Clarify(question, yes_or_no(Undo(turn, confirmed=True))), scene)
    if not await _still_stands(change, scene):
        refusal = "Those entries have changed since, so I left them as they are."
        # Typed, the next "undo" goes on to the change before; a button may yet be good again.
        return Outcome(Reply(ReplyKind.INFO, refusal), writes=[] if intent.turn else [forget])
    withdrawal = [imports.withdraw(change.import_id)] if change.import_id else []
    return Outcome(
        Reply(ReplyKind.UNDONE, _what_was_undone(change, scene)),
        replace(scene.context.refreshing(change.before), about_rows=bool(change.before)),
        change.inverse(),
        undoable=False,
        writes=[forget, *withdrawal],
        new_words=True,
        understood="undid a change",
    )


async def _still_stands(change: Change, scene: Scene) -> bool:
    ids = list(dict.fromkeys(row.id for row in change.after + change.before))
    return await rows.by_id(scene.database, scene.ledger.id, ids) == list(change.after)


def _what_was_undone(change: Change, scene: Scene) -> str:
    if change.import_id:
        return "Undone: the import is gone."
    if change.before:
        return rows_after("Undone: restored", change.before, scene.calendar.today)
    if change.after:
        return rows_after("Undone: removed", change.after, scene.calendar.today)
    return "Undone."
