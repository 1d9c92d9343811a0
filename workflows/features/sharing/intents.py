"""What is said of shared costs, with people as they were typed."""

from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum

from lib.intents import Heard
from lib.intents.base import Intent
from lib.intents.changing import Details
from lib.intents.reading import Reference
from lib.values.money import Money

# Stand-ins, which no typed name can be.
SPEAKER, THE_OTHER, WORK = "<speaker>", "<other>", "<work>"


class Unit(StrEnum):
    AMOUNT = "amount"
    PERCENT = "percent"
    FRACTION = "fraction"
    WEIGHT = "weight"
    REST = "rest"


@dataclass(frozen=True, slots=True)
class Part:
    person: str
    unit: Unit = Unit.REST
    size: Decimal = Decimal(0)
    out_of: int = 1  # of a fraction
    currency: str | None = None


@dataclass(frozen=True, slots=True)
class Split:
    """Who paid, and whose cost it is. Only what was said is set."""

    payers: tuple[Part, ...] = ()
    parts: tuple[Part, ...] = ()
    among: tuple[str, ...] = ()  # these and nobody else
    together_with: tuple[str, ...] = ()  # these and the speaker
    without: tuple[str, ...] = ()
    joining: tuple[str, ...] = ()  # those who share a row already
    ways: int = 0
    ratio: tuple[Decimal, ...] = ()
    each: Decimal | None = None
    divides: bool = False  # a word says that it is split
    everyone: bool = False
    unshared: bool = False
    may_be_a_gift: bool = False  # "paid 20 for Ben's cake"
    with_others: bool = False  # whoever is not named is owed for as one

    @property
    def people(self) -> tuple[str, ...]:
        sized = (part.person for part in self.payers + self.parts)
        return (*sized, *self.among, *self.together_with, *self.without, *self.joining)

    @property
    def says_whose(self) -> bool:
        return self != Split(payers=self.payers)


@dataclass(frozen=True)
class AboutPeople(Intent, tag="about_people"):
    """It becomes another intent once its people are known."""

    # Names as typed, each with the person that the user confirmed it to mean.
    meant: tuple[tuple[str, str], ...] = field(default=(), kw_only=True)
    # The words fit only if the chat has such people, or such a debt.
    is_tentative: bool = field(default=False, kw_only=True)
    otherwise: Intent | None = field(default=None, kw_only=True)  # if they don't


@dataclass(frozen=True)
class Shared(AboutPeople, tag="shared"):
    """A split, and the rest of its message: an entry, or a pointer at one."""

    split: Split
    rest: str
    pointer: Reference | None = None  # if the rest may point at a row
    is_definite: bool = False  # "the 60 dinner" may be on show already


@dataclass(frozen=True)
class ShareEntries(AboutPeople, tag="share_entries"):
    split: Split
    wish: Intent  # to log or to schedule


@dataclass(frozen=True)
class ShareRows(AboutPeople, tag="share_rows"):
    split: Split
    ids: tuple[int, ...]


@dataclass(frozen=True)
class ShareAlways(AboutPeople, tag="share_always"):
    split: Split


@dataclass(frozen=True)
class Named(AboutPeople, tag="named"):
    """Only people, as an answer to "who?"."""

    split: Split


class Handing(StrEnum):
    LENT = "lent"
    OWES = "owes"  # the receiver owes the giver
    REPAID = "repaid"
    REIMBURSED = "reimbursed"
    SENT = "sent"
    FORGIVEN = "forgiven"  # as if the giver had repaid it


@dataclass(frozen=True)
class Handed(AboutPeople, tag="handed"):
    how: Handing
    giver: str | None
    receiver: str | None
    details: Details
    either_way: bool = False  # "settled up with Sam"
    settles: Money | None = None  # in the debt's currency, if it was paid in another
    paid_in: str | None = None
    rate: Decimal | None = None
    fraction: tuple[int, int] | None = None  # of the debt: "half" is (1, 2)
    is_in_doubt: bool = False  # a comment beside it may change what it means


@dataclass(frozen=True)
class AskDebts(AboutPeople, tag="ask_debts"):
    """With nobody named, who owes whom."""

    debtor: str | None = None
    creditor: str | None = None
    tag: str = ""
    why: bool = False
    of_the_trip: bool = False


@dataclass(frozen=True)
class Link(AboutPeople, tag="link"):
    name: str
    member: str


@dataclass(frozen=True)
class Leave(AboutPeople, tag="leave"):
    name: str


@dataclass(frozen=True)
class Unclear(AboutPeople, tag="unclear_sharing"):
    pass


# From here on, people have the names that the ledger knows them by.


@dataclass(frozen=True)
class ShowDebts(Intent, tag="show_debts"):
    debtor: str | None = None
    creditor: str | None = None
    tag: str = ""
    why: bool = False


@dataclass(frozen=True)
class Settle(Intent, tag="settle"):
    """A button's payment, which is recorded only while it is still due."""

    debtor: str
    creditor: str
    money: Money
    tag: str = ""


@dataclass(frozen=True)
class SetStandingSplit(Intent, tag="set_standing_split"):
    weights: tuple[tuple[str, int], ...] | None  # None ends it; empty is every member alike


@dataclass(frozen=True)
class ShowStandingSplit(Intent, tag="show_standing_split"):
    in_groups = Heard.ALWAYS


@dataclass(frozen=True)
class Rename(Intent, tag="rename_person"):
    old: str
    new: str


@dataclass(frozen=True)
class MarkGone(Intent, tag="mark_gone"):
    member: str
