"""A message that was edited corrects what it logged."""

from dataclasses import replace

from lib.intents import Intent
from lib.intents.asking import Answer, Clarify, Say, yes_or_no
from lib.intents.changing import Amend, Record, Verb
from lib.intents.confirming import Offer
from lib.intents.edits import Edited
from lib.ledger import rows
from lib.ledger.journal import Change
from lib.replies.changes import what_was_cut
from lib.translation import tr, tr_count
from lib.wording.phrases import with_rows
from workflows.features.entries.recording import rows_of
from workflows.state.outcome import Outcome, asking_back, undo_button
from workflows.state.results import Changed, Told
from workflows.state.scene import Scene

_KEPT_BY_A_CORRECTION = ("id", "identity", "line", "original", "matched_by")


async def follow_edit(intent: Edited, scene: Scene) -> Outcome:
    """Only entries and questions are acted on again: an edited "delete 2" must not delete twice."""
    if outcome := await _correcting(intent.wish, scene):
        return outcome
    wish = intent.wish.wish if isinstance(intent.wish, Offer) else intent.wish
    if isinstance(wish, Answer | Record | Clarify | Say):
        return await scene.perform(intent.wish)
    return Outcome(
        Told(tr("I don't act on that kind of message twice. Send it anew if you meant it."))
    )


async def _correcting(intent: Intent, scene: Scene) -> Outcome | None:
    """None if the message had logged nothing."""
    today, message_id = scene.calendar.today, scene.message.message_id
    old = await rows.logged_by(scene.database, scene.ledger.id, message_id) if message_id else []
    if not old:
        return None
    if not isinstance(intent, Record) or intent.entries[0].amount is None:
        delete = Amend(tuple(row.id for row in old), Verb.DELETE, confirmed=True)
        several = tr_count(
            "That message no longer reads as an entry. Delete {count} entry:",
            "That message no longer reads as an entry. Delete {count} entries:",
            len(old),
        )
        question = with_rows(
            tr("That message no longer reads as an entry. Delete {row}"), several, old, today
        )
        return asking_back(Clarify(question, yes_or_no(delete)), scene)
    new = await rows_of(intent, scene)
    new[: len(old)] = (
        replace(row, **{name: getattr(was, name) for name in _KEPT_BY_A_CORRECTION})
        for row, was in zip(new, old, strict=False)
    )
    several = tr_count("Corrected to {count} entry:", "Corrected to {count} entries:", len(new))
    text = "\n".join([with_rows(tr("Corrected to {row}"), several, new, today), *what_was_cut(new)])
    return Outcome(
        Changed(text, buttons=(undo_button(scene),), rows=tuple(new)),
        replace(scene.context.showing(new), about_rows=True),
        Change(tuple(old), tuple(new)),
    )
