"""Greeting a group."""

from lib.intents import Option
from lib.intents.housekeeping import Help, ShowSettings
from lib.translation import tr, translatable
from workflows.features.talk.intents import Welcome
from workflows.state.outcome import Outcome
from workflows.state.results import Told
from workflows.state.scene import Scene

_SHARED = translatable("""\
Hello! This group now has a shared ledger. I note who paid, and each of you has your own thread.

groceries 54.20
how much did we spend this month?
how much did I spend?
by person""")

_HEARS_EVERYTHING = translatable("""\
Telegram's privacy mode is off for me, so I see every message here. I answer entries and \
questions about money, and pass over the rest without keeping it.""")

_PRIVACY_MODE = translatable("""\
Telegram's privacy mode is on, so I can't see plain messages here, even those with my @name. \
Write to me by replying to any message of mine, such as this one. To do without that, make me \
an admin here, or turn it off with /setprivacy at @BotFather and add me again.""")


async def welcome(intent: Welcome, _: Scene) -> Outcome:
    privacy = _HEARS_EVERYTHING if intent.hears_everything else _PRIVACY_MODE
    more = tr("/settings has the currency and time zone, /help the rest.")
    buttons = (Option(tr("Settings"), ShowSettings()), Option(tr("What can we say?"), Help()))
    return Outcome(Told(f"{tr(_SHARED)}\n\n{tr(privacy)}\n\n{more}", buttons=buttons))
