"""Budgets: setting them, what is left of them, and the marks that spending passes."""

from lib.language.commands import Command
from lib.values.operations import Operation
from workflows.features.budgets.actions import (
    ask_for_limit,
    remove_budgets,
    set_budgets,
    show_budgets,
)
from workflows.features.budgets.answering import (
    budget_reply,
    budgets_for,
    measurable,
    measured,
    overall_progress,
    own_budget_for,
)
from workflows.features.budgets.budget import Budget, Progress, categories_of
from workflows.features.budgets.follow_ups import after_a_budget
from workflows.features.budgets.intents import AskForLimit, RemoveBudgets, SetBudgets, ShowBudgets
from workflows.features.budgets.reading import HOW_TO_BUDGET, candidates
from workflows.features.budgets.records import Budgets
from workflows.features.budgets.storage import BUDGETS
from workflows.features.budgets.watching import watch
from workflows.state.feature import Feature

FEATURE = Feature(
    loads=[BUDGETS],
    commands=dict.fromkeys(
        ["budget", "budgets"], Command.of(ShowBudgets(), candidates, HOW_TO_BUDGET)
    ),
    readers=[candidates],
    in_situation=after_a_budget,
    actions={
        ShowBudgets: show_budgets,
        SetBudgets: set_budgets,
        AskForLimit: ask_for_limit,
        RemoveBudgets: remove_budgets,
    },
    answers={Operation.BUDGET: budget_reply},
    observers=[watch],
    records=[Budgets()],
)


__all__ = [
    "FEATURE",
    "Budget",
    "Progress",
    "budget_reply",
    "budgets_for",
    "categories_of",
    "measurable",
    "measured",
    "overall_progress",
    "own_budget_for",
]
