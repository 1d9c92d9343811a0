"""A chat's own categories."""

from lib.intents.changing import ListCategories
from lib.language.commands import Command
from workflows.features.categories.actions import (
    CategoriesMerged,
    add_category,
    list_categories,
    merge_categories,
)
from workflows.features.categories.intents import AddCategory, MergeCategories
from workflows.features.categories.reading import candidates
from workflows.features.categories.records import Aliases
from workflows.state.feature import Feature

FEATURE = Feature(
    commands={"categories": Command.of(ListCategories())},
    readers=[candidates],
    actions={
        ListCategories: list_categories,
        AddCategory: add_category,
        MergeCategories: merge_categories,
    },
    records=[Aliases()],
)


__all__ = ["FEATURE", "CategoriesMerged"]
