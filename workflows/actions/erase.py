"""Leaving nothing of a chat."""

from lib.intents.asking import Clarify, Say, yes_or_no
from lib.intents.housekeeping import Erase
from lib.ledger.ledgers import erasure
from lib.replies.households import ONLY_ALLOWED_USERS_ERASE
from lib.replies.reply import Reply, ReplyKind
from workflows.actions.dispatch import perform
from workflows.state import Outcome, Scene

_WARNING = (
    "Erase everything that I hold of this chat? This can't be undone,"
    " so /export first if you want a copy."
)


@perform.register
async def erase(intent: Erase, scene: Scene) -> Outcome:
    if scene.message.sender.is_guest:
        return await perform(Say(ONLY_ALLOWED_USERS_ERASE), scene)
    if not intent.confirmed:
        return await perform(Clarify(_WARNING, yes_or_no(Erase(confirmed=True))), scene)
    reply = Reply(ReplyKind.DELETED, "Erased. I hold nothing of this chat now.", erased=True)
    return Outcome(reply, writes=await erasure(scene.database, scene.ledger))
