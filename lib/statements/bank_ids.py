"""Lines that a bank's own ids show to be one, and its corrections of earlier lines."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from lib.statements.duplicates import Recognition, Run
from lib.statements.statement import BankId
from lib.values.lines import Line

DAYS_CORRECTED = 62  # how far back a correction is followed
_DAYS_MOVED = 14
_LONGEST_COUNTER = 3  # some banks number each file's rows from 1


@dataclass(slots=True)
class Corrections:
    """By the ids of new lines."""

    replacing: dict[int, int] = field(default_factory=dict)  # the earlier line that each amends
    deleting: dict[int, int] = field(default_factory=dict)
    void: set[int] = field(default_factory=set)  # lines that are no transactions


def as_identity(bank_id: BankId) -> str:
    """For `Line.identity`."""
    return "\t".join((bank_id.id, bank_id.corrects, "deletes" * bank_id.deletes)).rstrip("\t")


def _id_of(line: Line) -> BankId:
    own, corrects, deletes = (*line.identity.split("\t"), "", "")[:3]
    return BankId(own, corrects, bool(deletes))


def follow_ids(found: Recognition, earlier: Sequence[Run], into: Corrections) -> None:
    if not any(line.identity for line in found.new.lines):
        return
    new = _by_id(found.new.lines)
    into.void |= _void(found.new.lines, new)
    old: dict[str, Line] = {}
    for run in earlier:
        own = _by_id(run.lines)
        if not any(_is_reused(own[name], new[name]) for name in own.keys() & new.keys()):
            old |= own
    superseding = {_id_of(line).corrects: line for line in old.values()}
    for name, line in new.items():
        said = _id_of(line)
        if twin := superseding.get(name):
            found.take([(twin, line)])
        elif (twin := old.get(name)) and abs(twin.day - line.day) <= _DAYS_MOVED:
            found.take([(twin, line)])
            if twin.amount != line.amount and line.day >= twin.day and not said.deletes:
                into.replacing[line.id] = twin.id
        elif twin := old.get(said.corrects):
            found.take([(twin, line)])
            (into.deleting if said.deletes else into.replacing)[line.id] = twin.id


def _by_id(lines: Iterable[Line]) -> dict[str, Line]:
    """Empty if the ids name nothing: one of them is on rows that differ."""
    named: dict[str, Line] = {}
    for line in lines:
        name = _id_of(line).id
        is_a_counter = name.isdigit() and len(name) <= _LONGEST_COUNTER
        if name and not is_a_counter and named.setdefault(name, line)[:3] != line[:3]:
            return {}
    return named


def _is_reused(old: Line, new: Line) -> bool:
    return old.amount != new.amount and old.text != new.text


def _void(lines: Sequence[Line], named: dict[str, Line]) -> set[int]:
    """Deletions, rows that the file has twice, and those that it corrects itself."""
    said = [_id_of(line) for line in lines]
    corrected = {each.corrects for each in said if each.corrects != each.id} - {""}
    return {
        line.id
        for line, own in zip(lines, said, strict=True)
        if own.deletes or own.id in corrected or named.get(own.id, line) is not line
    }
