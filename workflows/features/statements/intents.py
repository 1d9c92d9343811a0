"""Wanting the loose ends of an import tied, or one taken back."""

from dataclasses import dataclass
from enum import StrEnum

from lib.intents.asking import WithSecret
from lib.intents.base import Intent
from lib.values.money import Money


class Differing(StrEnum):
    """What to do with an export's rows that the ledger has otherwise."""

    LEAVE = "leave"
    USE = "use"
    ADD = "add"  # those that only resemble a row of the ledger


@dataclass(frozen=True)
class ImportHeld(Intent, tag="import_held"):
    """Of a file that waits for the answer to a question about it."""

    file_id: int
    size: int
    name: str
    caption: str = ""
    answers: tuple[tuple[str, str], ...] = ()
    account: str | None = None  # that the caption or the name gives, once they have been read
    differing: Differing = Differing.LEAVE
    placed_in: str | None = None  # the answer to which account it is from
    unproven: bool = False  # the user wants it though its rows don't reproduce its own figures


@dataclass(frozen=True)
class Unlock(WithSecret, tag="unlock"):
    request: ImportHeld


@dataclass(frozen=True, slots=True)
class Likeness:
    """A typed entry and an imported row that may be one, as a stored button has them."""

    typed_id: int
    imported_id: int
    question: str


@dataclass(frozen=True, slots=True)
class UnsortedMerchant:
    name: str
    purchases: int
    spent: Money
    unclear: bool = False  # its rows are transfers, which may be between the user's own accounts
    comes_in: bool = False  # they were taken for income
    row_id: int = 0  # the one row that is meant, where the name is no one's


@dataclass(frozen=True, slots=True)
class LooseEnds:
    """The questions still to ask, in order."""

    likenesses: tuple[Likeness, ...] = ()
    merchants: tuple[UnsortedMerchant, ...] = ()


@dataclass(frozen=True)
class SettleLikeness(Intent, tag="settle_likeness"):
    """The first of them."""

    ends: LooseEnds
    same: bool


@dataclass(frozen=True)
class OfferMerchants(Intent, tag="offer_merchants"):
    ends: LooseEnds


@dataclass(frozen=True)
class SortMerchant(Intent, tag="sort_merchant"):
    """The first of them."""

    ends: LooseEnds
    category: str = ""  # empty passes it over
    as_transfer: bool = False


@dataclass(frozen=True)
class UndoImport(Intent, tag="undo_import"):
    import_id: int
    confirmed: bool = False


@dataclass(frozen=True)
class FindImportToUndo(Intent, tag="find_import_to_undo"):
    words: str  # that name its file; empty is the latest import
