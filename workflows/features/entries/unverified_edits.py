"""An edit of a message whose earlier text is unknown, which may be only a reaction to it."""

from decimal import Decimal

from lib.conversation.sent_replies import SentReply
from lib.intents.changing import Amend, Record, Verb
from lib.intents.edits import UnverifiedEdit
from lib.intents.reading import Reading
from lib.ledger import rows
from lib.store.sql import Sql
from lib.translation import tr, translatable
from lib.values.codec import decode
from lib.values.transactions import Transaction
from workflows.state.outcome import Outcome
from workflows.state.results import SILENCE, Told
from workflows.state.scene import Scene

_NOT_FOLLOWED = translatable(
    "I can't follow that edit of an older message, so I changed nothing. Reply to"
    " my answer with each change, such as “make the second one 15”."
)


async def read_edit(reading: Reading, scene: Scene) -> Reading:
    if not isinstance(reading.meaning, UnverifiedEdit):
        return reading
    said = scene.read(scene.message.text).meaning
    return Reading(UnverifiedEdit(said if isinstance(said, Record) else None))


async def correct_if_surely_edited(intent: UnverifiedEdit, scene: Scene) -> Outcome:
    """The one sure sign is an amount that the message's entries have never had."""
    message_id, record = scene.message.message_id, intent.record
    logged = await rows.logged_by(scene.database, scene.ledger.id, message_id) if message_id else []
    if not (logged and record and (known := await _amounts_shown(logged, scene))):
        return Outcome(SILENCE)
    entries = record.entries
    changed = [at for at, entry in enumerate(entries) if entry.amount and entry.amount not in known]
    if not changed:
        return Outcome(SILENCE)
    if len(changed) > 1 or len(entries) != len(logged):
        return Outcome(Told(tr(_NOT_FOLLOWED)))
    [at] = changed
    return await scene.perform(Amend((logged[at].id,), Verb.EDIT, entries[at]))


async def _amounts_shown(logged: list[Transaction], scene: Scene) -> set[Decimal]:
    """All that these rows have had. Empty if the reply that logged them is no longer kept."""
    first_turn = rows.turn_of(logged[0].id)
    text = "SELECT turn, state FROM replies WHERE ledger_id = ? AND turn >= ? ORDER BY turn"
    replies = await scene.database.execute(Sql(text, [scene.ledger.id, first_turn]))
    if not replies or replies[0][0] != first_turn:
        return set()
    shown = [row for _, state in replies for row in decode(SentReply, state).rows]
    message_id = logged[0].message_id
    return {row.money.amount for row in (*logged, *shown) if row.message_id == message_id}
