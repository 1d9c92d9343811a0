"""An assumed currency or time zone, and its correction, in words."""

from collections.abc import Sequence

from lib.values.settings import ChatSettings
from lib.wording.phrases import counted, listed
from workflows.features.settings.intents import Setting

CHOOSE = {Setting.CURRENCY: "Choose currency", Setting.TIMEZONE: "Choose time zone"}
CONVERTED = "Your entries keep their own currency, and totals convert them at each day's rate."
_ASSUMED = {Setting.CURRENCY: "US dollars", Setting.TIMEZONE: "UTC time"}
_COMMANDS = {Setting.CURRENCY: "/currency", Setting.TIMEZONE: "/timezone"}


def notice(assumed: Sequence[Setting]) -> str:
    what, how = (listed(words[each] for each in assumed) for words in (_ASSUMED, _COMMANDS))
    return f"I assumed {what}. Choose yours with {how}, and I'll correct this."


def question(setting: Setting, old: ChatSettings, new: ChatSettings, lines: Sequence[str]) -> str:
    if setting is Setting.CURRENCY:
        start = f"Until now I assumed {old.currency}. In {new.currency}, these would be:"
        end = f"Were they in {new.currency} all along? With No, they stay in {old.currency}."
    else:
        start = f"Until now I assumed {old.timezone}. In {new.timezone}, these would be:"
        end = "Should I correct their dates? With No, only the time zone changes."
    return "\n".join([start, *lines, end])


def corrected(setting: Setting, lines: Sequence[str]) -> str:
    return "\n".join([f"I had assumed {_ASSUMED[setting]}, so I corrected these:", *lines])


def inexact(count: int, old: str, new: str) -> str:
    return f"Left in {old}, as {new} has fewer decimals: {counted(count, 'amount')}."


def untimed(count: int) -> str:
    if count == 1:
        return "I don't know the time of day of 1 older entry, so its date stays."
    return f"I don't know the time of day of {count:,} older entries, so their dates stay."
