"""Wanting a category added, renamed or merged."""

from dataclasses import dataclass

from lib.intents.base import Intent


@dataclass(frozen=True)
class AddCategory(Intent, tag="add_category"):
    name: str


@dataclass(frozen=True)
class MergeCategories(Intent, tag="merge_categories"):
    """Renaming is merging into a new name."""

    sources: tuple[str, ...]
    target: str
    confirmed: bool = False
