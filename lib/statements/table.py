"""What every format is read into: text cells, in columns whose roles are known."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from itertools import islice
from typing import NamedTuple, TypeVar

from lib.statements.statement import MAX_ROWS, Problem, StatedBalance, StatementError, Unproven
from lib.translation import tr

Column = Sequence[str]
Row = Sequence[str]
_Item = TypeVar("_Item")
_ROOM_FOR_TITLES = 100
MAX_COLUMNS = 200
MAX_CELLS = 8_000_000


class Role(StrEnum):
    DATE = auto()
    OTHER_DATE = auto()  # of posting or of value
    AMOUNT = auto()
    DEBIT = auto()
    CREDIT = auto()
    BALANCE = auto()
    FEE = auto()
    CURRENCY = auto()
    DIRECTION = auto()
    TYPE = auto()
    KIND = auto()  # one of ours
    STATUS = auto()
    PAYEE = auto()
    SENDER = auto()
    SOURCE = auto()  # in double-entry books, the account that money leaves
    DESTINATION = auto()
    DESCRIPTION = auto()
    ORIGINAL = auto()  # the bank's description, beside one that an app has tidied
    NOTE = auto()
    CATEGORY = auto()
    TAGS = auto()
    ACCOUNT = auto()
    OTHER_ACCOUNT = auto()  # one of the user's own, which makes the row a transfer
    CARD = auto()
    PAYER = auto()
    HOME = auto()  # in an export, what a foreign amount came to
    IDENTITY = auto()  # in an export
    MIRRORS = auto()  # in an export, the identity of the row that counts in this one's place
    OTHER_BALANCE = auto()  # in an export, of the other account
    MERCHANT_CODE = auto()  # of its category, as in ISO 18245
    BANK_ID = auto()
    CORRECTS = auto()  # the id of an earlier row
    CORRECTION = auto()  # what becomes of that row
    PAID_BY = auto()  # in an export
    SHARES = auto()  # in an export
    IGNORE = auto()


AMOUNT_ROLES = (Role.DEBIT, Role.CREDIT, Role.AMOUNT)


class Fees(StrEnum):
    """Whether the amounts hold the column of fees."""

    INCLUDED = auto()
    APART = auto()
    APART_FROM_PAYMENTS = auto()  # money in is what arrived


class Grid(NamedTuple):
    """A sheet's rows before anything is known of them, and the line on which each starts."""

    lines: Sequence[int]
    rows: Sequence[Row]


@dataclass
class Table:
    signature: str  # what all files of this layout share
    lines: Sequence[int]
    columns: dict[Role, Column]
    native: bool = False
    bare: bool = False  # it has no headings, so another bank's file may have the same signature
    card: bool = False
    signed: bool = False  # the format or the headings say that money out is negative
    grouped: bool = True  # amounts may have thousands separators
    standard: bool = False  # its format defines the signs
    fees: Fees = Fees.INCLUDED  # as far as the headings say
    fee_heading: str = ""
    language: str = ""  # of most headings, if any language has most
    foreign_headings: bool = False  # in a language other than English
    currency: str = ""  # a code or a symbol from outside the rows
    account: str = ""  # from outside the rows
    holder: str = ""  # the account's owner, from outside the rows
    idle: set[int] = field(default_factory=set)  # rows already known to have moved no money
    unproven: Unproven | None = None
    problems: list[Problem] = field(default_factory=list)
    balances: list[StatedBalance] = field(default_factory=list)  # from outside the rows
    members: Mapping[str, Column] = field(default_factory=dict)  # of a Splitwise group

    def __getitem__(self, role: Role) -> Column:
        return self.columns.get(role) or self._blank

    @cached_property
    def _blank(self) -> Column:
        return ("",) * len(self.lines)

    def __contains__(self, role: Role) -> bool:
        return role in self.columns


Record = tuple[int, Mapping[Role, str]]


def tabulate(signature: str, records: Iterable[Record], *, grouped: bool = False) -> Table:
    """The table of a format that names its own fields, from each record's line and cells."""
    rows = within_limit(records)
    roles = {role for _, cells in rows for role in cells}
    columns: dict[Role, Column] = {
        role: [cells.get(role, "") for _, cells in rows] for role in roles
    }
    lines = [line for line, _ in rows]
    return Table(signature, lines, columns, signed=True, grouped=grouped, standard=not grouped)


def within_limit(rows: Iterable[_Item]) -> list[_Item]:
    """The rows, of which no more are read than it takes to refuse them."""
    taken = list(islice(rows, MAX_ROWS + _ROOM_FOR_TITLES + 1))
    check_row_count(len(taken) - _ROOM_FOR_TITLES)
    return taken


def check_row_count(count: int) -> None:
    if count > MAX_ROWS:
        raise StatementError(
            tr("The file has more than {most} rows. Export a shorter period.").format(
                most=f"{MAX_ROWS:,}"
            )
        )


def check_size(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise StatementError(
            tr("The sheet is too large. The limit is {columns} columns and {cells} cells.").format(
                columns=MAX_COLUMNS, cells=f"{MAX_CELLS:,}"
            )
        )
