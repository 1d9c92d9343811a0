"""Wanting budgets set, removed or shown. What is left of one is a query."""

from dataclasses import dataclass
from decimal import Decimal

from lib.intents import Heard
from lib.intents.base import Intent
from lib.translation import translatable
from lib.values.periods import Grain
from lib.values.query import Terms


@dataclass(frozen=True, slots=True)
class Limit:
    """What was said of one budget."""

    subject: Terms | None  # empty is all spending; None is "not said"
    amount: Decimal
    currency: str | None = None
    per: Grain | None = None
    relative: bool = False  # the amount, which may be negative, is added to the budget


@dataclass(frozen=True)
class SetBudgets(Intent, tag="set_budgets"):
    limits: tuple[Limit, ...]

    in_groups = Heard.IF_PLAIN
    deed = translatable("Set a budget")


@dataclass(frozen=True)
class AskForLimit(Intent, tag="ask_for_limit"):
    """A budget is wanted, but no amount was said."""

    subject: Terms

    in_groups = Heard.ALWAYS


@dataclass(frozen=True)
class RemoveBudgets(Intent, tag="remove_budgets"):
    subjects: tuple[Terms, ...] = ()  # with none, the one that is being talked about
    every: bool = False

    in_groups = Heard.ALWAYS


@dataclass(frozen=True)
class ShowBudgets(Intent, tag="show_budgets"):
    in_groups = Heard.ALWAYS
