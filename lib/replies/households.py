"""What the bot tells a group."""

from lib.translation import tr, translatable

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

WHO_IS_ASKING = translatable(
    "You are writing anonymously, so I can't tell which entries are yours."
    " Ask by name instead, or ask “how much did we spend?”"
)
ONLY_ALLOWED_USERS_ERASE = translatable(
    "Only someone whom this bot's owner has let in can erase this ledger."
)


def welcome(*, hears_everything: bool) -> str:
    privacy = _HEARS_EVERYTHING if hears_everything else _PRIVACY_MODE
    more = tr("/settings has the currency and time zone, /help the rest.")
    return f"{tr(_SHARED)}\n\n{tr(privacy)}\n\n{more}"
