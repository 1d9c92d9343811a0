"""Wanting the ledger changed."""

import datetime
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from lib.intents import Heard
from lib.intents.base import Intent
from lib.translation import translatable
from lib.values.periods import Period
from lib.values.query import Selection, Term
from lib.values.shares import Shares
from lib.values.transactions import Kind


@dataclass(frozen=True, slots=True)
class Details:
    """What was said of one transaction. None is "not said"."""

    amount: Decimal | None = None
    currency: str | None = None
    date: datetime.date | None = None
    kind: Kind | None = None
    merchant: str | None = None
    category: str | None = None
    note: str | None = None
    account: str | None = None
    tags: tuple[str, ...] = ()
    home: Decimal | None = None  # what a foreign amount came to in the chat's currency
    untags: tuple[str, ...] | None = None  # tags to take off; if empty, all of them
    other_currencies: tuple[str, ...] = ()  # that the stated sign may stand for too: "$" for CAD
    date_is_relative: bool = False  # counted from today: "yesterday", but not "March 3"
    category_is_named: bool = False  # by the message itself, and not guessed from a thing or a shop
    other_account: str | None = None  # a transfer's far end
    inward: bool | None = None  # whether a transfer came into `account`
    shares: Shares | None = None  # who paid, and whose cost it is


@dataclass(frozen=True)
class Record(Intent, tag="record"):
    entries: tuple[Details, ...]
    link: str = ""  # to attach to the first of them
    homecoming: bool = False  # the message says "I'm back", from a trip or only from dinner
    memories: tuple[int, ...] = ()  # the ids of those that filled it in

    deed = translatable("Log it")


class Verb(StrEnum):
    SHOW = "show"
    EDIT = "edit"
    DELETE = "delete"
    SPLIT = "split"  # the details are those of the part to split off


@dataclass(frozen=True)
class Amend(Intent, tag="amend"):
    ids: tuple[int, ...]
    verb: Verb
    details: Details = Details()
    confirmed: bool = False  # as a change to several rows must be

    deed = translatable("Change an entry")


@dataclass(frozen=True)
class AmendEach(Intent, tag="amend_each"):
    """Edits to different rows, which are made and undone together."""

    amends: tuple[Amend, ...]

    deed = translatable("Change an entry")


@dataclass(frozen=True)
class AmendMatching(Intent, tag="amend_matching"):
    """Of rows that are described, not on show."""

    selection: Selection
    period: Period | None
    verb: Verb
    details: Details = Details()
    every: bool = False  # else one of them is meant
    newest: bool = False
    as_listed: bool = False  # spending only, as in a list, unless the selection names a kind

    deed = translatable("Change an entry")


@dataclass(frozen=True)
class Undo(Intent, tag="undo"):
    turn: int | None = None  # None is the sender's latest change
    confirmed: bool = False
    of_import: str | None = None  # the words that name its file; empty is the latest import

    in_groups = Heard.ALWAYS


@dataclass(frozen=True)
class Redo(Intent, tag="redo"):
    in_groups = Heard.ALWAYS


@dataclass(frozen=True)
class ListCategories(Intent, tag="list_categories"):
    pass


@dataclass(frozen=True, slots=True)
class Alias:
    phrase: str
    term: Term


@dataclass(frozen=True)
class OfferSorting(Intent, tag="offer_sorting"):
    period: Period | None = None
