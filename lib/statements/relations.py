"""Whether two files are of one account, by their names for it and by the days that they share."""

from collections import Counter
from enum import Enum, auto

from lib.statements.duplicates import Recognition, Run
from lib.values.account_names import are_one_account

# What shows that two files are of one account: this many lines, and this share of the overlap.
_ENOUGH_LINES, _ENOUGH_SHARE = 2, 0.8
_SLOWEST_POSTING = 7


class Relation(Enum):
    ONE = auto()
    OTHER = auto()
    UNCLEAR = auto()  # they have equal rows, and others that only one of them has
    UNTOLD = auto()  # nothing shows it either way


def relation(old: Run, new: Run) -> Relation:
    if by_name := are_one_account(old.account, new.account):
        return Relation.ONE
    are_numbered = all(any(map(str.isdigit, run.account)) for run in (old, new))
    if by_name is False and (are_numbered or old.layout == new.layout):
        return Relation.OTHER
    found = Recognition(new)
    equal = found.by_text(old)
    shared = len(equal) + len(found.by_likeness(old))
    missing = [line.day for line in found.unpaired(old) if line.day in new.days]
    if shared >= max(_ENOUGH_LINES, _ENOUGH_SHARE * (shared + len(missing))):
        # An app has its own names for accounts, but two cards may have two charges alike.
        return Relation.UNCLEAR if by_name is False and shared == _ENOUGH_LINES else Relation.ONE
    if by_name is False or _tell_other_stories(old, new):
        return Relation.OTHER
    if not equal:
        if shared > max(len(missing), 1):
            return Relation.UNCLEAR
        is_lacking = not shared and any(day in new.days[1:-1] for day in missing)
        return Relation.OTHER if is_lacking or len(missing) > _ENOUGH_LINES else Relation.UNTOLD
    if not (old.account or new.account):
        # A bank cuts its downloads by the day of posting, so a later one lacks some early rows.
        first = min(line.day for line, _ in equal)
        missing = [day for day in missing if day > first]
    return Relation.UNCLEAR if missing else Relation.ONE


def _tell_other_stories(old: Run, new: Run) -> bool:
    edge = _SLOWEST_POSTING if old.layout == new.layout else 0
    shared = range(
        max(old.days.start, new.days.start) + edge, min(old.days.stop, new.days.stop) - edge
    )
    before, now = _amounts(old, shared), _amounts(new, shared)
    only_before, only_now = before - _amounts(new, new.days), now - _amounts(old, old.days)
    in_both = (before - only_before).total()
    return only_before.total() > in_both and only_now.total() >= max(in_both, 1)


def _amounts(run: Run, days: range) -> Counter[int]:
    return Counter(line.amount for line in run.lines if line.day in days)
