"""Which of a file's rows the ledger has had before. Each earlier line stands for one row."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Sequence
from functools import cache, lru_cache, partial
from itertools import compress, count
from operator import attrgetter

from lib.values.lines import EarlierImport, Line, Lines
from lib.values.words import key_of

_POSTING_DAYS, _SLOWEST_POSTING = 4, 7
_NEAREST_FIRST = sorted(range(-_POSTING_DAYS, _POSTING_DAYS + 1), key=abs)
# What shows that two files are of one account: this many lines, and this share of the overlap.
_ENOUGH_LINES, _ENOUGH_SHARE = 2, 0.8


def known_in_statement(
    lines: Lines, layout: str, earlier: Sequence[EarlierImport]
) -> dict[int, int]:
    """By its place, each of a bank's lines that an earlier import had: the id of that line."""
    if not earlier or not lines.days:
        return {}
    days = _span(lines)
    related = [old for old in earlier if not _is_another_account(old, lines, layout)]
    same = _Waiting(lines, [True] * len(lines.days), attrgetter("text"), _one_account)
    compared = [same.take(old.lines.within(days)) for old in related]
    known = {at: line_id for found, _ in compared for at, line_id in found.items()}
    for old, (found, leftover) in zip(related, compared, strict=True):
        if leftover and len(known) < len(lines.days):
            # One layout dates a row one way, so there the next day's coffee is another coffee.
            shifts = [0] if old.layout == layout else _NEAREST_FIRST
            alike, missing = _alike(old.lines, leftover, lines, known, shifts)
            agreeing = len(found) + len(alike)
            if agreeing >= max(_ENOUGH_LINES, _ENOUGH_SHARE * (agreeing + missing)):
                known |= alike
    return known


def _span(lines: Lines) -> range:
    return range(min(lines.days, default=0), max(lines.days, default=0) + 1)


def _is_another_account(old: EarlierImport, lines: Lines, layout: str) -> bool:
    """Whether files that don't both name their accounts tell different stories of the same days."""
    if all(old.lines.accounts) and all(lines.accounts):
        return False
    # A bank cuts its downloads by the day of posting, so one account's differ near their ends.
    edge = _SLOWEST_POSTING if old.layout == layout else 0
    spans = _span(old.lines), _span(lines)
    shared = range(max(s.start for s in spans) + edge, min(s.stop for s in spans) - edge)
    before, now = _amounts(old.lines, shared), _amounts(lines, shared)
    only_before, only_now = before - Counter(lines.amounts), now - Counter(old.lines.amounts)
    in_both = (before - only_before).total()
    return only_before.total() > in_both and only_now.total() >= max(in_both, 1)


def _amounts(lines: Lines, days: range) -> Counter[int]:
    return Counter(compress(lines.amounts, map(days.__contains__, lines.days)))


def _alike(
    old: Lines, leftover: list[Line], lines: Lines, known: Container[int], shifts: Sequence[int]
) -> tuple[dict[int, int], int]:
    """The same account in another format has other words, and dates rows by their posting.

    Gives the places of such lines, and how many of the leftover have none.
    """
    days = _span(lines)
    reach = range(min(old.days) - _POSTING_DAYS, max(old.days) + _POSTING_DAYS + 1)
    near = [at not in known and day in reach for at, day in enumerate(lines.days)]
    waiting = _Waiting(lines, near, lambda line: _squashed(line.merchant) or line.text, _may_be_one)
    found: dict[int, int] = {}
    drift = 0
    for shift in shifts:
        more, leftover = waiting.take(leftover, shift)
        found |= more
        drift += shift * len(more)
    if drift:  # so lines from just outside the file's days have moved into them
        step, end = (1, days[0]) if drift > 0 else (-1, days[-1])
        moves = range(step, step * (_POSTING_DAYS + 1), step)
        outside = old.within({end - move for move in moves})
        for move in moves:
            more, outside = waiting.take(outside, move)
            found |= more
    return found, len(leftover)


class _Waiting:
    """The places of a file's new lines, by day, amount and name. Each is taken once."""

    def __init__(
        self,
        lines: Lines,
        new: Sequence[bool],
        name: Callable[[Line], str],
        accounts_agree: Callable[[str, str], bool],
    ) -> None:
        self._name, self._accounts_agree = name, accounts_agree
        self._places: dict[tuple[int, int, str, int, str], list[int]] = defaultdict(list)
        for at, line in zip(compress(count(), new), lines.where(new).each(), strict=True):
            self._places[line.day, line.amount, name(line), line.direction, line.account].append(at)
        self._sides = cache(partial(self._possible, {key[3:] for key in self._places}))

    def take(self, earlier: Iterable[Line], shift: int = 0) -> tuple[dict[int, int], list[Line]]:
        """By place, the ids of those that are here `shift` days later; and the other lines."""
        found, leftover = {}, []
        for old in earlier:
            key = (old.day + shift, old.amount, self._name(old))
            for side in self._sides(old.direction, old.account):
                if places := self._places.get(key + side):
                    found[places.pop()] = old.id
                    break
            else:
                leftover.append(old)
        return found, leftover

    def _possible(
        self, sides: set[tuple[int, str]], direction: int, account: str
    ) -> list[tuple[int, str]]:
        """The directions and accounts that a line may have here, its own first."""
        possible = (
            (way, other)
            for way, other in sides
            if way * direction >= 0 and self._accounts_agree(account, other)
        )
        return sorted(possible, key=lambda side: (side != (direction, account), side))


def _one_account(one: str, other: str) -> bool:
    return one == other or not (one and other) or "" != _number(one) == _number(other)


def _may_be_one(one: str, other: str) -> bool:
    return len({_number(one), _number(other)} - {""}) < 2


def _number(account: str) -> str:
    return re.sub(r"\D", "", account)


@lru_cache(maxsize=4096)
def _squashed(merchant: str) -> str:
    return key_of(merchant).replace(" ", "")


def same_merchant(one: str, other: str) -> bool:
    """Whatever the case, spaces and punctuation."""
    return "" != _squashed(one) == _squashed(other)
