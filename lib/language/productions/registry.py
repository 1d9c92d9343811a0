"""Productions by name."""

from collections.abc import Callable
from typing import TypeVar

from lib.language.spans import Senses

Production = Callable[..., Senses | None]
P = TypeVar("P", bound=Production)

PRODUCTIONS: dict[str, Production] = {}


def production(produce: P) -> P:
    """It gets each slot's value by name, or None for a slot that is absent or holds only a word.

    It returns the new span's senses, or None to decline.
    """
    PRODUCTIONS[produce.__name__] = produce
    return produce
