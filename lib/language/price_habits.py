"""The most that one chat has paid at each merchant, and for each thing."""

from collections import Counter
from collections.abc import Iterable

from lib.values.transactions import Kind, Usage
from lib.values.words import key_of

_FEWEST_ROWS = 5  # fewer make no habit
_FAR_MORE = 20  # times the most so far; a forgotten decimal point makes it 100


class PriceHabits:
    def __init__(self, usages: Iterable[Usage]) -> None:
        self._rows: Counter[str] = Counter()
        self._most: dict[str, int] = {}
        for usage in (each for each in usages if each.kind is Kind.EXPENSE):
            for name in {key_of(usage.merchant), key_of(usage.note)} - {""}:
                self._rows[name] += usage.rows
                self._most[name] = max(usage.most, self._most.get(name, 0))

    def is_far_above(self, minor_units: int, merchant: str, note: str) -> bool:
        """Only if all that is named has a habit: a laptop may be bought where socks were."""
        names = {key_of(merchant), key_of(note)} - {""}
        if not names or any(self._rows[name] < _FEWEST_ROWS for name in names):
            return False
        return all(0 < _FAR_MORE * self._most[name] < minor_units for name in names)
