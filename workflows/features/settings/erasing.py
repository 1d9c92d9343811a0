"""Leaving nothing of a chat."""

from lib.intents.asking import Clarify, yes_or_no
from lib.ledger.ledgers import erasure
from lib.translation import tr, translatable
from workflows.features.settings.intents import Erase
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import Erased, Told
from workflows.state.scene import Scene

_WARNING = translatable(
    "Erase everything that I hold of this chat? This can't be undone, so /export"
    " first if you want a copy."
)
_NOT_FOR_GUESTS = translatable(
    "Only someone whom this bot's owner has let in can erase this ledger."
)


async def erase(intent: Erase, scene: Scene) -> Outcome:
    if scene.message.sender.is_guest:
        return Outcome(Told(_NOT_FOR_GUESTS))
    if not intent.confirmed:
        return asking_back(Clarify(tr(_WARNING), yes_or_no(Erase(confirmed=True))), scene)
    return Outcome(Erased(), writes=await erasure(scene.database, scene.ledger))
