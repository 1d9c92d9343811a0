"""What rules work out from their slots. Each language writes its own patterns for them."""

from lib.language.productions import (
    dates,
    lists,
    numbers,
    ordinals,
    periods,
    phrases,
    references,
    seasons,
    steps,
)
from lib.language.productions.registry import PRODUCTIONS

__all__ = [
    "PRODUCTIONS",
    "dates",
    "lists",
    "numbers",
    "ordinals",
    "periods",
    "phrases",
    "references",
    "seasons",
    "steps",
]
