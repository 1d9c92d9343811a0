"""Pairs to and from their table. One is open only while its rows stand as it found them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from lib.ledger import rows
from lib.ledger.ledgers import LEDGER_OF_CHAT
from lib.ledger.matching import Grade, Pair, has_several_payers
from lib.store.sql import Database, Sql
from lib.values.codec import decode, encode
from lib.values.transactions import Transaction
from workflows.state.scene import Loaded

_PAGE = 1000


class Link(StrEnum):
    """What the two are, if they are the same money."""

    ENTRY = auto()  # an entry and its bank's row
    SIDES = auto()  # the two ends of a transfer
    REPEAT = auto()  # one row, as two downloads date it


@dataclass(frozen=True, slots=True)
class NotedPair:
    """Its rows are as they were when it was found. An answer makes it the same, or different."""

    entries: tuple[Transaction, ...]  # several if the entry was split
    row: Transaction
    grade: Grade
    link: Link = Link.ENTRY

    @classmethod
    def of(cls, pair: Pair) -> "NotedPair":
        link = Link.SIDES if pair.is_two_sides else Link.ENTRY
        return cls(pair.claim.parts, pair.proof.parts[0], pair.grade, link)

    @property
    def key(self) -> tuple[int, int]:
        return self.entries[0].id, self.row.id

    @property
    def is_of_one_payer(self) -> bool:
        """The row is one payer's part of the entry, so it mirrors the entry and is not merged."""
        return self.link is Link.ENTRY and has_several_payers(self.entries[0])

    @property
    def ids(self) -> list[int]:
        return [row.id for row in (*self.entries, self.row)]


HAS_WEAKER = Loaded[bool](
    lambda chat_id: Sql(
        f"SELECT 1 FROM pairs WHERE ledger_id = {LEDGER_OF_CHAT} AND grade = ? LIMIT 1",
        [chat_id, Grade.WEAKER.value],
    ),
    bool,
)


def save(ledger_id: int, pair: NotedPair) -> Sql:
    return Sql(
        "INSERT OR REPLACE INTO pairs (ledger_id, entry_id, row_id, line, link, grade, state)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        [ledger_id, *pair.key, pair.row.line_id, pair.link.value, pair.grade.value, encode(pair)],
    )


def delete(ledger_id: int, pair: NotedPair) -> Sql:
    text = "DELETE FROM pairs WHERE ledger_id = ? AND entry_id = ? AND row_id = ?"
    return Sql(text, [ledger_id, *pair.key])


def _has_row(ledger_id: int, column: str, condition: Sql) -> Sql:
    visible = rows.visible_in(ledger_id)
    return Sql(
        f"EXISTS (SELECT 1 FROM transactions WHERE {visible.text} AND id = pairs.{column}"
        f" AND {condition.text})",
        [*visible.args, *condition.args],
    )


def _both_count(ledger_id: int) -> Sql:
    free = (
        f"mirrors IS NULL AND CASE link WHEN '{Link.ENTRY}' THEN matched_by IS NULL"
        f" WHEN '{Link.SIDES}' THEN NOT {is_mirrored(ledger_id)} ELSE 1 END"
    )
    entry, row = (_has_row(ledger_id, column, Sql(free)) for column in ("entry_id", "row_id"))
    return Sql(
        f"grade = {Grade.WEAKER:d} AND {entry.text} AND {row.text}", [*entry.args, *row.args]
    )


def is_mirrored(ledger_id: int) -> str:
    """A condition on `transactions`."""
    return (
        f"id IN (SELECT mirrors FROM transactions WHERE ledger_id = {ledger_id:d}"
        " AND mirrors IS NOT NULL AND (import_id IS NULL"
        f" OR import_id IN (SELECT id FROM imports WHERE ledger_id = {ledger_id:d} AND visible)))"
    )


def _stands(ledger_id: int, lowest: Grade, highest: Grade) -> Sql:
    apart = _both_count(ledger_id)
    merged = _has_row(ledger_id, "entry_id", Sql("matched_by IS NOT NULL AND line = pairs.line"))
    is_a_part = Sql(f"link = '{Link.ENTRY}' AND mirrors = pairs.entry_id")
    mirrored = _has_row(ledger_id, "row_id", is_a_part)
    return Sql(
        f"grade BETWEEN {lowest:d} AND {highest:d}"
        f" AND ({apart.text} OR grade >= {Grade.LIKELY:d} AND ({merged.text} OR {mirrored.text}))",
        [*apart.args, *merged.args, *mirrored.args],
    )


async def _where(database: Database, ledger_id: int, condition: Sql) -> list[NotedPair]:
    """The likely ones first."""
    found: list[NotedPair] = []
    text = (
        f"SELECT state FROM pairs WHERE ledger_id = ? AND {condition.text}"
        f" ORDER BY grade DESC, entry_id, row_id LIMIT {_PAGE} OFFSET ?"
    )
    while True:
        page = await database.execute(Sql(text, [ledger_id, *condition.args, len(found)]))
        found += (decode(NotedPair, state) for (state,) in page)
        if len(page) < _PAGE:
            return found


async def unanswered(database: Database, ledger_id: int) -> list[NotedPair]:
    return await _where(database, ledger_id, _stands(ledger_id, Grade.WEAKER, Grade.LIKELY))


async def standing(database: Database, ledger_id: int, key: tuple[int, int]) -> NotedPair | None:
    stands = _stands(ledger_id, Grade.WEAKER, Grade.SAME)
    one = Sql(f"entry_id = ? AND row_id = ? AND {stands.text}", [*key, *stands.args])
    return next(iter(await _where(database, ledger_id, one)), None)


async def of_entries(database: Database, ledger_id: int, ids: Sequence[int]) -> list[NotedPair]:
    own = Sql("entry_id IN (SELECT value FROM json_each(?))", [str(list(ids))])
    return await _where(database, ledger_id, own)


async def known_to_differ(database: Database, ledger_id: int) -> set[tuple[int, int]]:
    text = f"SELECT entry_id, row_id FROM pairs WHERE ledger_id = ? AND grade = {Grade.DIFFERENT:d}"
    return {(entry, row) for entry, row in await database.execute(Sql(text, [ledger_id]))}


async def count_weaker(database: Database, ledger_id: int, among: Sql) -> int:
    """Those with a row that meets the condition."""
    both = _both_count(ledger_id)
    entry, row = (_has_row(ledger_id, column, among) for column in ("entry_id", "row_id"))
    text = f"SELECT count(*) FROM pairs WHERE ledger_id = ? AND {both.text}"
    either = Sql(
        f"{text} AND ({entry.text} OR {row.text})", [ledger_id, *both.args, *entry.args, *row.args]
    )
    return int((await database.execute(either))[0][0])
