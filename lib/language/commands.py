"""Slash commands."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from lib.intents import Intent
from lib.intents.asking import Answer, Clear, Say
from lib.intents.assets import ListAssets
from lib.intents.budgets import ShowBudgets
from lib.intents.changing import ListCategories, Redo, Undo
from lib.intents.context import ShowContext
from lib.intents.highlights import FindHighlights
from lib.intents.housekeeping import (
    Configure,
    Erase,
    Export,
    Help,
    Import,
    Setting,
    ShowSettings,
    Start,
)
from lib.intents.memory import ExportMemory, Forget, ListMemories, Remember, SuggestMemories
from lib.intents.panel import OpenPanel
from lib.intents.schedules import DigestNow, ShowDigests, StartDigest, StopDigests
from lib.operations import Operation
from lib.periods import Grain
from lib.query import Query


class Command(NamedTuple):
    intent: Callable[[str], Intent]  # of what follows the command
    description: str = ""  # in Telegram's menu, if it is there


def _export(wish: str) -> Intent:
    wish = wish.casefold()
    return ExportMemory() if wish in ("memories", "memory") else Export(wish)


def _digest(wish: str) -> Intent:
    wishes: dict[str, Intent] = {
        "weekly": StartDigest(Grain.WEEK),
        "monthly": StartDigest(Grain.MONTH),
        "off": StopDigests(),
        "now": DigestNow(),
    }
    return wishes.get(wish.casefold(), ShowDigests())


COMMANDS = {
    "start": Command(lambda _: Start()),
    "help": Command(Help, "What you can say"),
    "undo": Command(lambda _: Undo(), "Take back your latest change"),
    "redo": Command(lambda _: Redo()),
    "clear": Command(lambda _: Clear(), "Start a new thread"),
    "budgets": Command(lambda _: ShowBudgets(), "How your budgets stand"),
    "subscriptions": Command(
        lambda _: Answer(Query(Operation.RECURRING)), "The payments that repeat, and their cost"
    ),
    "digest": Command(_digest, "A weekly or monthly summary"),
    "context": Command(lambda _: ShowContext(), "What this conversation has in force"),
    "remember": Command(lambda text: Remember(text) if text else SuggestMemories()),
    "memories": Command(lambda _: ListMemories(), "What I remember"),
    "forget": Command(Forget),
    "assets": Command(lambda _: ListAssets(), "Your statements, receipts and links"),
    "highlights": Command(FindHighlights, "Decisions, saved answers, earlier conversations"),
    "panel": Command(OpenPanel, "See and steer what I remember, on a page"),
    "categories": Command(lambda _: ListCategories(), "Your categories"),
    "settings": Command(lambda _: ShowSettings(), "Currency, time zone, week and month"),
    "currency": Command(partial(Configure, Setting.CURRENCY)),
    "timezone": Command(partial(Configure, Setting.TIMEZONE)),
    "weekstart": Command(partial(Configure, Setting.WEEK_START)),
    "monthstart": Command(partial(Configure, Setting.MONTH_START)),
    "dateorder": Command(partial(Configure, Setting.DATE_ORDER)),
    "import": Command(lambda _: Import()),
    "export": Command(_export, "Your ledger as a file"),
    "erase": Command(lambda _: Erase(), "Delete everything of this chat"),
}
MENU = tuple((name, each.description) for name, each in COMMANDS.items() if each.description)


def read_command(text: str) -> Intent:
    name, *argument = text.removeprefix("/").split(maxsplit=1) or [""]
    command = COMMANDS.get(name.partition("@")[0].casefold())
    if not command:
        return Say("I don't know that command. /help shows what I can do.", understood=False)
    return command.intent("".join(argument).strip())
