"""Changes to a ledger's records, and the journal that lets them be taken back and made again.

An entry holds its change as it was last applied. Undoing applies the reverse and stores that in
its place, so redoing is the same step once more. The journal knows no kind of record: see
`RecordType`.
"""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Generic, NamedTuple, TypeVar

from lib.ledger.ledgers import Ledger
from lib.store.sql import Database, Sql, Value

T = TypeVar("T")

DEPTH = 50
# A change is committed in one batch, which a server must take in one call.
MAX_ROWS = 5000
_RECORDS_PER_STATEMENT = 500


class Edit(NamedTuple, Generic[T]):
    """The part of a change that is about one kind of record."""

    before: tuple[T, ...]
    after: tuple[T, ...]

    def __bool__(self) -> bool:
        return bool(self.before or self.after)


@dataclass(frozen=True, slots=True)
class Change:
    """One message's worth, of any kinds of record.

    A record only in `after` is new; one only in `before` is deleted.
    """

    before: tuple[object, ...] = ()
    after: tuple[object, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.before or self.after)

    def __add__(self, other: "Change") -> "Change":
        return Change(self.before + other.before, self.after + other.after)

    def of(self, kind: type[T]) -> Edit[T]:
        return Edit(
            tuple(each for each in self.before if isinstance(each, kind)),
            tuple(each for each in self.after if isinstance(each, kind)),
        )

    @property
    def kinds(self) -> list[type]:
        return list(dict.fromkeys(map(type, self.before + self.after)))


class Stored(NamedTuple):
    """One record on one side of a change. Each is a row, as a server limits a value's size."""

    type_name: str
    side: str  # "before" or "after"
    state: str  # JSON


@dataclass(frozen=True, slots=True)
class Entry:
    turn: int  # that first made the change; its Undo button holds this
    records: tuple[Stored, ...]
    undone: bool = False
    applied_at: datetime | None = None  # None if that is not known


def add(ledger: Ledger, sender_id: int, entry: Entry) -> list[Sql]:
    """A new change, after which the sender can redo nothing. An empty one is soon forgotten."""
    own_records = "journal_records WHERE ledger_id = journal.ledger_id AND turn = journal.turn"
    too_old = (
        "applied_in <= (SELECT applied_in FROM journal WHERE ledger_id = ? AND sender_id = ?"
        f" AND NOT undone ORDER BY applied_in DESC LIMIT 1 OFFSET {DEPTH - 1})"
    )
    unwanted = Sql(f"sender_id = ? AND NOT EXISTS (SELECT 1 FROM {own_records})", [sender_id])
    if entry.records:
        unwanted = Sql(
            f"({unwanted.text} OR sender_id = ? AND (undone OR {too_old}))",
            [*unwanted.args, sender_id, ledger.id, sender_id],
        )
    return [*_forgetting(ledger.id, unwanted), *_saving(ledger, sender_id, entry)]


def rewrite(ledger: Ledger, sender_id: int, entry: Entry) -> list[Sql]:
    """One that was undone or redone becomes that sender's latest, whoever first made it."""
    return [*forget(ledger.id, entry), *_saving(ledger, sender_id, entry)]


def forget(ledger_id: int, entry: Entry) -> list[Sql]:
    return _forgetting(ledger_id, Sql("turn = ?", [entry.turn]))


async def latest(
    database: Database, ledger_id: int, sender_id: int, *, undone: bool
) -> Entry | None:
    own = Sql("sender_id = ? AND undone = ?", [sender_id, int(undone)])
    return next(iter(await _entries(database, ledger_id, own, most=1)), None)


async def of_turn(database: Database, ledger_id: int, turn: int) -> Entry | None:
    return next(iter(await _entries(database, ledger_id, Sql("turn = ?", [turn]))), None)


async def having_written(
    database: Database, ledger_id: int, type_name: str, field: str, value: int | str
) -> list[Entry]:
    """The changes in force that wrote a record with that value in a field, the newest first."""
    wrote = Sql(
        "NOT undone AND turn IN (SELECT turn FROM journal_records WHERE ledger_id = ?"
        " AND type = ? AND side = 'after' AND json_extract(state, ?) = ?)",
        [ledger_id, type_name, f"$.{field}", value],
    )
    return await _entries(database, ledger_id, wrote)


def can_restore(type_name: str, table: str) -> str:
    """A condition on `table`: an undo or a redo can bring back the record with its row's `id`."""
    return (
        f"EXISTS (SELECT 1 FROM journal_records WHERE ledger_id = {table}.ledger_id AND"
        f" type = '{type_name}' AND side = 'before' AND json_extract(state, '$.id') = {table}.id)"
    )


def _saving(ledger: Ledger, sender_id: int, entry: Entry) -> list[Sql]:
    applied_at = entry.applied_at.timestamp() if entry.applied_at else None
    statements = [
        Sql(
            "INSERT INTO journal (ledger_id, turn, sender_id, undone, applied_in, applied_at)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            [ledger.id, entry.turn, sender_id, int(entry.undone), ledger.turn, applied_at],
        )
    ]
    for start in range(0, len(entry.records), _RECORDS_PER_STATEMENT):
        chunk = entry.records[start : start + _RECORDS_PER_STATEMENT]
        values: list[Value] = [v for row in enumerate(chunk, start) for v in (row[0], *row[1])]
        text = (
            "INSERT INTO journal_records (ledger_id, turn, position, type, side, state)"
            f" SELECT ?, ?, * FROM (VALUES {', '.join(['(?, ?, ?, ?)'] * len(chunk))})"
        )
        statements.append(Sql(text, [ledger.id, entry.turn, *values]))
    return statements


def _forgetting(ledger_id: int, condition: Sql) -> list[Sql]:
    entries = f"FROM journal WHERE ledger_id = ? AND {condition.text}"
    records = f"FROM journal_records WHERE ledger_id = ? AND turn IN (SELECT turn {entries})"
    return [
        Sql(f"DELETE {records}", [ledger_id, ledger_id, *condition.args]),
        Sql(f"DELETE {entries}", [ledger_id, *condition.args]),
    ]


async def _entries(
    database: Database, ledger_id: int, condition: Sql, most: int = -1
) -> list[Entry]:
    found = await database.execute(
        Sql(
            "SELECT turn, undone, applied_at FROM journal"
            f" WHERE ledger_id = ? AND {condition.text} ORDER BY applied_in DESC LIMIT ?",
            [ledger_id, *condition.args, most],
        )
    )
    return [
        Entry(
            turn,
            await _records(database, ledger_id, turn),
            bool(undone),
            None if at is None else datetime.fromtimestamp(at, UTC),
        )
        for turn, undone, at in found
    ]


async def _records(database: Database, ledger_id: int, turn: int) -> tuple[Stored, ...]:
    own = "FROM journal_records WHERE ledger_id = ? AND turn = ? ORDER BY position"
    found = await database.execute(Sql(f"SELECT type, side, state {own}", [ledger_id, turn]))
    return tuple(map(Stored._make, found))
