"""The most that one chat has paid at each merchant, and for each thing."""

from lib.language.mentions import PRICE, Mentions
from lib.values.words import key_of

_FEWEST_ROWS = 5  # fewer make no habit
_FAR_MORE = 20  # times the most so far; a forgotten decimal point makes it 100


class PriceHabits:
    def __init__(self, mentions: Mentions) -> None:
        self._mentions = mentions

    def is_far_above(self, minor_units: int, merchant: str, note: str) -> bool:
        """Only if all that is named has a habit: a laptop may be bought where socks were."""
        names = {key_of(merchant), key_of(note)} - {""}
        return bool(names) and all(self._is_far_above(minor_units, name) for name in names)

    def _is_far_above(self, minor_units: int, name: str) -> bool:
        usages = self._mentions.of(PRICE, name)
        is_a_habit = sum(usage.rows for usage in usages) >= _FEWEST_ROWS
        return is_a_habit and 0 < _FAR_MORE * max(usage.most for usage in usages) < minor_units
