"""Which of a file's lines an earlier file of the same account had. Each stands for one."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from lib.values.lines import Line, Lines
from lib.values.words import key_of

POSTING_DAYS = 5
_NEAREST_FIRST = sorted(range(-POSTING_DAYS, POSTING_DAYS + 1), key=abs)
_Key = Callable[[Line], Hashable]
Twins = list[tuple[Line, Line]]  # an earlier line, and the new one


@dataclass(frozen=True)
class Run:
    """One account's lines in one file."""

    layout: str
    account: str
    lines: Sequence[Line]

    @cached_property
    def days(self) -> range:
        days = [line.day for line in self.lines]
        return range(min(days), max(days) + 1)

    @cached_property
    def _amounts(self) -> Counter[tuple[int, int]]:
        return Counter((line.amount, line.day) for line in self.lines)

    def has_once(self, line: Line) -> bool:
        """A daily coffee can't show which day became which, but a monthly charge can."""
        near = range(line.day - 2 * POSTING_DAYS, line.day + 2 * POSTING_DAYS + 1)
        return sum(self._amounts[line.amount, day] for day in near) == 1


def runs_in(layout: str, lines: Lines) -> list[Run]:
    by_account = defaultdict[str, list[Line]](list)
    for line in lines.each():
        by_account[line.account].append(line)
    return [Run(layout, account, own) for account, own in by_account.items()]


class Recognition:
    """A new run against earlier ones. Each step pairs lines off on weaker evidence."""

    def __init__(self, new: Run, transfers: Container[int] = ()) -> None:
        self.new, self._transfers = new, transfers
        self.known: dict[int, int] = {}  # by the id of a new line, that of the earlier one
        self.doubtful: dict[int, int] = {}  # likewise, of those that may be an earlier one
        self._used: set[int] = set()

    def take(self, twins: Twins) -> Twins:
        for old, new in twins:
            self.known[new.id] = old.id
            self._used.add(old.id)
        return twins

    def unpaired(self, run: Run) -> list[Line]:
        return [line for line in run.lines if line.id not in self._used]

    def by_text(self, run: Run) -> Twins:
        return self.take(self._twins(run, _text, [0]))

    def by_likeness(self, run: Run) -> Twins:
        if run.layout == self.new.layout:
            return self.take(self._twins(run, _name, [0])) + self._moved(run)
        return self._in_another_format(run)

    def _moved(self, run: Run) -> Twins:
        """One layout dates a row one way, so a line has moved only if a file should have had it."""
        shared = [line.day for line in run.lines if line.id in self._used]
        inner = range(min(shared, default=0) + 1, max(shared, default=0))

        def has_moved(old: Line, new: Line) -> bool:
            if self._are_rare(run, old, new):
                return self._overlap(run, old, new)
            return old.day in inner and new.day in inner

        moved = [
            twin
            for key in (_text, _name)
            for twin in self.take(self._twins(run, key, _NEAREST_FIRST, has_moved))
        ]
        # A bank may reword a row. Between days that both files share, neither can lack one.
        moved += self.take(self._twins(run, _amount, [0], lambda old, _: old.day in inner))
        rare = self._twins(run, _text, _NEAREST_FIRST, lambda *both: self._are_rare(run, *both))
        self.doubtful |= {new.id: old.id for old, new in rare}
        return moved

    def _in_another_format(self, run: Run) -> Twins:
        """It has other words, and may date rows by their posting. Rare rows show by how much."""

        has_context = len(run.lines) > 1 and len(self.new.lines) > 1  # else an amount shows nothing

        def are_rare(old: Line, new: Line) -> bool:
            fits = _name(old) == _name(new) or (has_context and self._overlap(run, old, new))
            return fits and self._are_rare(run, old, new)

        found = self._twins(run, _amount, _NEAREST_FIRST, are_rare)
        # One purchase may have been made again the next day, but hardly one transfer.
        if (
            len(found) == 1
            and found[0][1].id not in self._transfers
            and not self._overlap(run, *found[0])
        ):
            old, new = found.pop()
            self.doubtful[new.id] = old.id
        shifts = {new.day - old.day for old, new in self.take(found)}
        if shifts:
            found += self.take(self._twins(run, _name, range(min(shifts), max(shifts) + 1)))
        # A third file may have claimed the rare rows first.
        shifts |= self._shifts_of_known(run)

        def are_near(old: Line, new: Line) -> bool:
            as_others = any(shift * (new.day - old.day) > 0 for shift in shifts)
            return self._overlap(run, old, new, both=not as_others)

        for key in (_name, _amount) if has_context else (_name,):
            found += self.take(self._twins(run, key, _NEAREST_FIRST, are_near))
        return found + self._split_up(run)

    def _split_up(self, run: Run) -> Twins:
        """An export has a line for each part of a split row, all with the bank's text."""
        groups = defaultdict[Hashable, list[Line]](list)
        for line in self.unpaired(run):
            groups[line.day, line.text, line.direction].append(line)
        parts = {each[0].id: each for each in groups.values() if each[1:]}
        wholes = [e[0]._replace(amount=sum(part.amount for part in e)) for e in parts.values()]
        found = self.take(self._twins(Run(run.layout, run.account, wholes), _text, _NEAREST_FIRST))
        self._used.update(part.id for whole, _ in found for part in parts[whole.id])
        return found

    def _shifts_of_known(self, run: Run) -> set[int]:
        days = {line.id: line.day for line in run.lines}
        known = ((new, self.known.get(new.id)) for new in self.new.lines)
        return {new.day - days[old] for new, old in known if old in days}

    def _are_rare(self, run: Run, old: Line, new: Line) -> bool:
        return run.has_once(old) and self.new.has_once(new)

    def _overlap(self, run: Run, old: Line, new: Line, *, both: bool = False) -> bool:
        """Whether either line, or both, is dated within the other's file."""
        return (all if both else any)((old.day in self.new.days, new.day in run.days))

    def _twins(
        self,
        run: Run,
        key: _Key,
        shifts: Iterable[int],
        fit: Callable[[Line, Line], bool] = lambda _old, _new: True,
    ) -> Twins:
        """The oldest line first takes the first that is so many days later."""
        reach = range(self.new.days.start - POSTING_DAYS, self.new.days.stop + POSTING_DAYS)
        earlier = sorted(line for line in self.unpaired(run) if line.day in reach)
        waiting = defaultdict[Hashable, list[Line]](list)
        for line in self._new_near(earlier):
            waiting[line.day, key(line)].append(line)
        twins = []
        for old in earlier if waiting else ():
            for alike in filter(None, (waiting.get((old.day + n, key(old))) for n in shifts)):
                fitting = (at for at in reversed(range(len(alike))) if _may_be(old, alike[at], fit))
                if (at := next(fitting, None)) is not None:
                    twins.append((old, alike.pop(at)))
                    break
        return twins

    def _new_near(self, earlier: Sequence[Line]) -> Iterator[Line]:
        if earlier:
            days = range(earlier[0].day - POSTING_DAYS, earlier[-1].day + POSTING_DAYS + 1)
            yield from (n for n in self.new.lines if n.day in days and n.id not in self.known)


def _may_be(old: Line, new: Line, fit: Callable[[Line, Line], bool]) -> bool:
    return old.direction * new.direction >= 0 and fit(old, new)


def _amount(line: Line) -> Hashable:
    return line.amount


def _text(line: Line) -> Hashable:
    return line.amount, line.text


def _name(line: Line) -> Hashable:
    return line.amount, _squashed(line.merchant or line.text) or line.text


@lru_cache(maxsize=4096)
def _squashed(merchant: str) -> str:
    return key_of(merchant).replace(" ", "")
