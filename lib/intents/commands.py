"""Slash commands. Their names are the same in every language."""

from collections.abc import Callable
from functools import partial

from lib.intents.asking import Answer, Clear
from lib.intents.assets import ListAssets
from lib.intents.base import Intent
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
from lib.intents.memory import Forget, ListMemories, Remember, SuggestMemories
from lib.intents.panel import OpenPanel
from lib.intents.schedules import ShowDigests
from lib.values.operations import Operation
from lib.values.query import Query

# Each makes its intent of the words that follow the command.
COMMANDS: dict[str, Callable[[str], Intent]] = {
    "start": lambda _: Start(),
    "help": Help,
    "undo": lambda _: Undo(),
    "redo": lambda _: Redo(),
    "clear": lambda _: Clear(),
    "budget": lambda _: ShowBudgets(),
    "recurring": lambda _: Answer(Query(Operation.RECURRING)),
    "budgets": lambda _: ShowBudgets(),
    "subscriptions": lambda _: Answer(Query(Operation.RECURRING)),
    "digest": lambda _: ShowDigests(),
    "context": lambda _: ShowContext(),
    "remember": lambda text: Remember(text) if text else SuggestMemories(),
    "memories": lambda _: ListMemories(),
    "forget": Forget,
    "assets": lambda _: ListAssets(),
    "highlights": FindHighlights,
    "panel": OpenPanel,
    "categories": lambda _: ListCategories(),
    "settings": lambda _: ShowSettings(),
    "currency": partial(Configure, Setting.CURRENCY),
    "timezone": partial(Configure, Setting.TIMEZONE),
    "weekstart": partial(Configure, Setting.WEEK_START),
    "monthstart": partial(Configure, Setting.MONTH_START),
    "dateorder": partial(Configure, Setting.DATE_ORDER),
    "import": lambda _: Import(),
    "export": Export,
    "erase": lambda _: Erase(),
}
