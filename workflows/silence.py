"""A turn that says and does nothing leaves no trace, and keeps no conversation alive."""

from lib.replies.reply import Reply
from workflows.state import Deliver, Outcome, Scene


def is_silent(outcome: Outcome, scene: Scene) -> bool:
    does_something = outcome.reply.text or outcome.reply.files or outcome.change or outcome.writes
    return not does_something and outcome.context in (None, scene.context)


async def pass_over(outcome: Outcome, scene: Scene, deliver: Deliver) -> Reply:
    if ending := deliver(outcome.reply):
        await scene.database.batch(ending)
    return outcome.reply
