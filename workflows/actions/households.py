"""Greeting a group."""

from lib.intents import Option
from lib.intents.households import Welcome
from lib.intents.housekeeping import Help, ShowSettings
from lib.replies import households as wording
from lib.replies.reply import Reply, ReplyKind
from workflows.actions.dispatch import perform
from workflows.state import Outcome, Scene


@perform.register
async def welcome(intent: Welcome, _: Scene) -> Outcome:
    text = wording.welcome(hears_everything=intent.hears_everything)
    buttons = (Option("Settings", ShowSettings()), Option("What can we say?", Help()))
    return Outcome(Reply(ReplyKind.INFO, text, buttons=buttons))
