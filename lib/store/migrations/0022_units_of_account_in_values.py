"""Does to stored values what the migration before this one does to columns."""

import re

from lib.store.conversions import Conversion

_MONEY = re.compile(r'(?<=\{"minor":)\d+(?=,"currency":"(CLF|UYW|UYI)")')
_COLUMNS = (
    ("cache", "value"), ("replies", "state"), ("budgets", "budget"), ("schedules", "state"),
    ("proposals", "state"), ("merges", "typed"), ("merges", "merged"), ("journal_records", "state"),
)  # fmt: skip


def _rescaled(found: re.Match[str]) -> str:
    hundredths = int(found[0])
    return str(max((hundredths + 50) // 100, 1) if found[1] == "UYI" else hundredths * 100)


def _converted(stored: str) -> str:
    return _MONEY.sub(_rescaled, stored)


CONVERSIONS = [
    Conversion(table, column, _converted, f"instr({column}, 'CLF') + instr({column}, '\"UY') > 0")
    for table, column in _COLUMNS
]
