"""Greeting a group."""

from lib.intents import Option
from lib.intents.housekeeping import Help, ShowSettings
from lib.replies import households as wording
from lib.translation import tr
from workflows.features.talk.intents import Welcome
from workflows.state.outcome import Outcome
from workflows.state.results import Told
from workflows.state.scene import Scene


async def welcome(intent: Welcome, _: Scene) -> Outcome:
    text = wording.welcome(hears_everything=intent.hears_everything)
    buttons = (Option(tr("Settings"), ShowSettings()), Option(tr("What can we say?"), Help()))
    return Outcome(Told(text, buttons=buttons))
