"""Taking a change back."""

from dataclasses import replace

from lib.intents.asking import Clarify, Say, yes_or_no
from lib.intents.changing import Undo
from lib.ledger import imports, journal, rows, valuation
from lib.ledger.journal import Change
from lib.replies.budgets import terms_of
from lib.replies.reply import Reply, ReplyKind
from lib.statements.merging import unmerged
from lib.store.sql import Sql
from lib.wording.phrases import listed, rows_after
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
    writes = [forget]
    if change.import_id:
        writes.append(imports.withdraw(change.import_id))
        change = await _merges_as_they_stand(change, scene)
    elif change.states_rate:
        writes += await valuation.retracting(scene.database, scene.ledger, turn)
    elif refusal := await _changed_since(change, scene):
        # Typed, the next "undo" goes on to the change before; a button may yet be good again.
        return Outcome(Reply(ReplyKind.INFO, refusal), writes=[] if intent.turn else [forget])
    restored = await valuation.valued(scene.database, scene.ledger, change.before)
    change = replace(change, before=tuple(restored))
    return Outcome(
        Reply(ReplyKind.UNDONE, _what_was_undone(change, scene)),
        replace(scene.context.refreshing(change.before), about_rows=bool(change.before)),
        change.inverse(),
        undoable=False,
        writes=writes,
        new_words=True,
        understood="undid a change",
    )


async def _changed_since(change: Change, scene: Scene) -> str | None:
    touched = {budget.key for budget in change.budgets_before + change.budgets_after}
    if {b for b in scene.ledger.budgets if b.key in touched} != set(change.budgets_after):
        return "That budget has changed since, so I left it as it is."
    if not await _still_stands(change, scene):
        return "Those entries have changed since, so I left them as they are."
    return None


async def _still_stands(change: Change, scene: Scene) -> bool:
    """A home amount may have changed since: that is the rates' doing, not the user's."""
    ids = list(dict.fromkeys(row.id for row in change.after + change.before))
    now = await rows.by_id(scene.database, scene.ledger.id, ids)
    needed = {each for row in change.before for each in (row.import_id, row.matched_by) if each}
    if needed and not needed <= await imports.standing(scene.database, scene.ledger.id):
        return False
    return [replace(row, home=None) for row in now] == [
        replace(row, home=None) for row in change.after
    ]


async def _merges_as_they_stand(change: Change, scene: Scene) -> Change:
    """The import's merges, with those confirmed later, around whatever was edited since."""
    matched = Sql("matched_by = ?", [change.import_id])
    now = [row async for row in rows.everything(scene.database, scene.ledger.id, matched)]
    merges = await journal.merges(scene.database, scene.ledger.id, change.import_id)
    before = (
        unmerged(row, *merges.get(row.id, (replace(row, original="", matched_by=None), row)))
        for row in now
    )
    return replace(change, before=tuple(before), after=tuple(now))


def _what_was_undone(change: Change, scene: Scene) -> str:
    if change.import_id:
        return "Undone: the import is gone."
    if change.states_rate:
        return "Undone: that rate no longer counts."
    if change.before:
        return rows_after("Undone: restored", change.before, scene.calendar.today)
    if change.after:
        return rows_after("Undone: removed", change.after, scene.calendar.today)
    if change.budgets_before:
        return f"Undone: back to {listed(map(terms_of, change.budgets_before))}."
    return "Undone: that budget is gone." if change.budgets_after else "Undone."
