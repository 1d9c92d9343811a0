"""An export's rows against a ledger's: which are new, which it has, and which have changed."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import NamedTuple

from lib.statements.assembly import all_capped
from lib.values import identities
from lib.values.lines import EarlierImport, Lines
from lib.values.transactions import Transaction

_FIELDS = (
    "date", "kind", "money", "merchant", "category", "note", "tags", "account", "payer", "original",
)  # fmt: skip
_content = attrgetter(*_FIELDS)
_Keys = Callable[[Sequence[Transaction]], Iterable[Hashable]]


class Holdings(NamedTuple):
    """What a ledger has, and has had."""

    ledger_id: int
    stored: Sequence[Transaction]
    former: Sequence[Transaction]  # rows as they were before an edit or a deletion
    earlier: Sequence[EarlierImport]


@dataclass(frozen=True, slots=True)
class Differences:
    """Rows that are not new, yet not as the ledger has them. Importing leaves the ledger's."""

    in_file: Sequence[Transaction] = ()
    before: Sequence[Transaction] = ()  # the ledger's rows that the file's would replace
    after: Sequence[Transaction] = ()  # with the id of the row that each replaces, or a new one
    lookalikes: Sequence[Transaction] = ()  # those of `in_file` that only resemble a row


@dataclass(frozen=True, slots=True)
class Comparison:
    new: Sequence[Transaction]  # each with an identity that no other row has
    twins: Sequence[tuple[Transaction, Transaction]] = ()  # the file's row, and the ledger's
    differences: Differences = field(default_factory=Differences)


def compare(rows: Sequence[Transaction], ledger: Holdings) -> Comparison:
    """The file's rows must have ids that the ledger's don't."""
    matching = _Matching(rows, ledger)
    if ledger.stored or ledger.former or ledger.earlier or any(map(matching.is_own, rows)):
        matching.by_identity()
        matching.by_content()
        matching.by_history()
        matching.by_likeness()
    twins = [(row, matching.twins[row.id]) for row in rows if row.id in matching.twins]
    return Comparison(matching.new_rows(), twins, matching.differences())


class _Matching:
    """Each step settles some of the file's rows, on weaker evidence than the step before."""

    def __init__(self, rows: Sequence[Transaction], ledger: Holdings) -> None:
        self._rows, self._ledger = rows, ledger
        self._origin = identities.of_ledger(ledger.ledger_id)
        self._open = {row.id: row for row in rows}
        self._stored = {row.id: row for row in ledger.stored}
        # As an import would read them.
        self._unclaimed = {row.id: row for row in all_capped(ledger.stored)}
        self._parts = _grouped(ledger.stored, lambda row: identities.whole(row.identity))
        self._used = {row.identity for row in ledger.stored}
        self._lines = [line for old in ledger.earlier for line in old.lines.each()]
        self._changed: list[Transaction] = []
        self._absent: list[Transaction] = []
        self._lookalikes: list[Transaction] = []
        self.twins: dict[int, Transaction] = {}  # by the id of the file's row

    def is_own(self, row: Transaction) -> bool:
        return identities.origin(row.identity) == self._origin

    def by_identity(self) -> None:
        """Of rows that share an identity, one has it: the others were copied in a spreadsheet."""
        known_as = {line.identity: line.id for line in self._lines if line.identity}
        known_as |= {row.identity: row.id for row in self._ledger.stored}
        missing = []
        for identity, copies in _grouped(self._rows, attrgetter("identity")).items():
            if twin := self._unclaimed.get(known_as.get(identity, 0)):
                self._settle(_nearest(copies, twin), twin)
            elif identity:
                missing.append(copies[0])
        intact = self._with_amounts_intact()
        for row in missing:
            whole = identities.whole(row.identity)
            # Otherwise this part's money may still be in the ledger's unsplit row.
            is_split_apart = whole in self._parts and not intact.get(whole)
            if self.is_own(row) or row.identity in known_as or is_split_apart:
                self._used.add(row.identity)
                self._settle(row, None)

    def by_content(self) -> None:
        for keys in (_contents, _as_lines):
            self._pair_off(keys, self._free())

    def by_history(self) -> None:
        """An edit or a deletion is traced back through the journal, or to the file's own line."""
        versions = zip(_contents(self._ledger.former), self._ledger.former, strict=True)
        self._trace(_contents, ((content, row.id) for content, row in versions))
        origins = self._origins()
        lines = (line for line in self._lines if identities.origin(line.identity) not in origins)
        self._trace(_as_lines, ((line[:6], line.id) for line in lines))

    def by_likeness(self) -> None:
        """In a file with no identities that is mostly this ledger, the rest may be edited rows."""
        if not self._open or self._origins() or len(self._open) > len(self.twins):
            return
        days = [row.date for row in self._rows]
        first, last, unsettled = min(days), max(days), list(self._open.values())
        for one, other in (("date", "name"), ("date", "money"), ("name", "money")):
            within = [row for row in self._free() if first <= row.date <= last]
            self._pair_off(_agreeing_in(one, other), within)
        self._lookalikes = [row for row in unsettled if row.id not in self._open]

    def new_rows(self) -> list[Transaction]:
        fresh, used, new = identities.fresh(self._ledger.ledger_id), self._used | {""}, []
        for row in self._open.values():
            new.append(replace(row, identity=next(fresh)) if row.identity in used else row)
            used.add(row.identity)
        return new

    def differences(self) -> Differences:
        before = [self.twins[row.id] for row in self._changed]
        after = [_as_in(row, self.twins[row.id]) for row in self._changed]
        resized = (old for old, new in zip(before, after, strict=True) if old.money != new.money)
        # The file's amount is of the whole, so the parts that it lacks would count twice.
        wholes = dict.fromkeys(identities.whole(row.identity) for row in resized)
        before += (part for w in wholes for part in self._parts[w] if part.id in self._unclaimed)
        fresh = identities.fresh(self._ledger.ledger_id)
        after += (self._restored(row, row.identity or next(fresh)) for row in self._absent)
        return Differences([*self._changed, *self._absent], before, after, self._lookalikes)

    def _settle(self, row: Transaction, twin: Transaction | None) -> None:
        del self._open[row.id]
        if twin is None:
            self._absent.append(row)
            return
        self.twins[row.id] = self._stored[twin.id]
        is_shared_otherwise = bool(row.shares) and set(row.parts) != set(twin.shares and twin.parts)
        if _content(self._unclaimed.pop(twin.id)) != _content(row) or is_shared_otherwise:
            self._changed.append(row)

    def _origins(self) -> set[str]:
        """The ledgers whose rows the file names."""
        named = {identities.origin(row.identity) for row in self._rows}
        return named - {""}

    def _free(self) -> list[Transaction]:
        return list(self._unclaimed.values())

    def _pair_off(self, keys: _Keys, candidates: Sequence[Transaction]) -> None:
        waiting: dict[Hashable, list[Transaction]] = defaultdict(list)
        for key, twin in zip(keys(candidates), candidates, strict=True):
            waiting[key].append(twin)
        rows = list(self._open.values())
        for key, row in zip(keys(rows), rows, strict=True):
            if (alike := waiting.get(key)) and not self._are_named_apart(row, alike[-1]):
                self._settle(row, alike.pop())

    def _are_named_apart(self, row: Transaction, twin: Transaction) -> bool:
        """One ledger gave them two identities, so they are two, however alike."""
        one_origin = identities.origin(row.identity) == identities.origin(twin.identity)
        return one_origin and row.identity not in self._used

    def _trace(self, keys: _Keys, versions: Iterable[tuple[Hashable, int]]) -> None:
        """`versions` has what each row once said, with the row's id."""
        row_ids: dict[Hashable, list[int]] = defaultdict(list)
        for key, row_id in dict.fromkeys(versions):
            row_ids[key].append(row_id)
        rows, claimed = list(self._open.values()), {twin.id for twin in self.twins.values()}
        for key, row in zip(keys(rows), rows, strict=True):
            ids = row_ids.get(key, [])
            while ids and ids[-1] in claimed:
                ids.pop()
            if ids:
                claimed.add(ids[-1])
                self._settle(row, self._unclaimed.get(ids[-1]))

    def _with_amounts_intact(self) -> dict[str, bool]:
        """For each whole with a part on both sides, whether all such parts agree in amount."""
        intact: dict[str, bool] = {}
        for row in self._rows:
            if twin := self.twins.get(row.id):
                whole = identities.whole(row.identity)
                intact[whole] = intact.get(whole, True) and row.money == twin.money
        return intact

    def _restored(self, row: Transaction, identity: str) -> Transaction:
        """A part goes wherever an import takes the rest of its row."""
        if not (parts := self._parts.get(identities.whole(identity))):
            return replace(row, identity=identity, import_id=None)
        rest = parts[0]
        return replace(row, import_id=rest.import_id, matched_by=rest.matched_by, line=rest.line_id)


def _grouped(
    rows: Iterable[Transaction], key: Callable[[Transaction], str]
) -> dict[str, list[Transaction]]:
    groups: dict[str, list[Transaction]] = {}
    for row in rows:
        groups.setdefault(key(row), []).append(row)
    return groups


def _nearest(copies: Sequence[Transaction], twin: Transaction) -> Transaction:
    def agreement(row: Transaction) -> int:
        return sum(getattr(row, name) == getattr(twin, name) for name in _FIELDS)

    return max(copies, key=agreement) if copies[1:] else copies[0]


def _contents(rows: Sequence[Transaction]) -> Iterable[Hashable]:
    return map(_content, rows)


def _as_lines(rows: Sequence[Transaction]) -> Iterable[Hashable]:
    return (line[:6] for line in Lines.of(rows).each())


def _agreeing_in(*aspects: str) -> _Keys:
    def key(row: Transaction) -> Hashable:
        name = row.original or row.merchant or row.note or row.category
        return row.payer, *(name if each == "name" else getattr(row, each) for each in aspects)

    return lambda rows: map(key, rows)


def _as_in(row: Transaction, twin: Transaction) -> Transaction:
    """The ledger's row, saying what the file's does."""
    said = {name: getattr(row, name) for name in (*_FIELDS, "stated", "home", "could_be")}
    if row.inward is not None:  # an older export has no transfer's ends
        said |= {"other_account": row.other_account, "inward": row.inward}
    said["shares"] = row.shares or twin.shares  # nor any shares
    return replace(twin, dated_at=twin.dated_at if twin.date == row.date else None, **said)
