"""Entries that wait to be confirmed.

Their rows are drafts: on show like any others, so that words can correct them, but with negative
ids, and in no total.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal

from lib.memory.shelf import Shelf
from lib.store.sql import Sql
from lib.values.transactions import Transaction

MOST_OPEN = 100
_IDS_PER_PROPOSAL = 2**20


@dataclass(frozen=True, slots=True)
class Source:
    """The receipt behind a proposal."""

    asset_id: int  # 0 if the file could not be kept
    dated: bool
    other_totals: tuple[Decimal, ...] = ()
    rows_shown: tuple[int, ...] = ()  # of the ledger, as what it may already be


@dataclass(frozen=True, slots=True)
class Proposal:
    id: int  # the turn that made it
    drafts: tuple[Transaction, ...]
    receipt: Source | None = None
    waits: bool = True  # so a later "yes" brings it up again; else only its buttons reach it

    @classmethod
    def of(
        cls, turn: int, rows: Iterable[Transaction], receipt: Source | None = None
    ) -> "Proposal":
        numbered = enumerate(rows, turn * _IDS_PER_PROPOSAL)
        return cls(turn, tuple(replace(row, id=-number) for number, row in numbered), receipt)


PROPOSALS = Shelf("proposals", Proposal)


def is_draft(row_id: int) -> bool:
    return row_id < 0


def proposal_of(draft_id: int) -> int:
    return -draft_id // _IDS_PER_PROPOSAL


def opening(ledger_id: int, proposal: Proposal) -> list[Sql]:
    own = "FROM proposals WHERE ledger_id = ?"
    newest_unwanted = f"SELECT id {own} ORDER BY id DESC LIMIT 1 OFFSET {MOST_OPEN}"
    drop_old = Sql(f"DELETE {own} AND id <= ({newest_unwanted})", [ledger_id, ledger_id])
    return [PROPOSALS.save(ledger_id, proposal), drop_old]
