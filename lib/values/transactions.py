"""One row of a ledger."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import StrEnum

from lib.values.limits import LONGEST_NAME, LONGEST_NOTE
from lib.values.money import Money
from lib.values.shares import OWNER, Shares, converted, in_units

BUILT_IN_CATEGORIES = (
    "groceries", "dining", "coffee", "transport", "fuel", "bills", "rent", "subscriptions",
    "shopping", "entertainment", "health", "travel", "home", "pets", "gifts", "education", "other",
)  # fmt: skip
UNSORTED = "other"
# The categories of a transfer between people. With neither, it is a repayment.
LOAN, FORGIVEN = "(loan)", "(forgiven)"
ANY_CURRENCY = ("*",)


class Kind(StrEnum):
    EXPENSE = "expense"
    REFUND = "refund"
    INCOME = "income"
    TRANSFER = "transfer"


SPENDING = (Kind.EXPENSE, Kind.REFUND)


@dataclass(frozen=True, slots=True)
class Transaction:
    """The amount is positive: `kind` gives the direction. Absent text is the empty string."""

    date: date
    kind: Kind
    money: Money
    merchant: str = ""
    category: str = ""
    note: str = ""
    tags: tuple[str, ...] = ()
    account: str = ""
    payer: str = ""
    original: str = ""  # the bank's own description
    home: Money | None = None  # what it counts as in totals, if not `money` itself
    id: int = 0  # within its ledger, rising; 0 until stored
    message_id: int | None = None  # the chat message that logged it
    stated: Money | None = None  # what the user or the bank said it came to in another currency
    import_id: int | None = None  # the import that added it
    matched_by: int | None = None  # the import whose statement also has this typed row
    # The next four tell where the row came from, and are no part of what it says.
    identity: str = field(default="", compare=False)  # in exports: see `lib.values.identities`
    line: int | None = field(default=None, compare=False)  # see `line_id`
    # What else its currency could be, going by what was said: ANY_CURRENCY if none was named,
    # the other dollars for "$", and empty for a code. None if that was not recorded.
    could_be: tuple[str, ...] | None = field(default=None, compare=False)
    dated_at: datetime | None = field(default=None, compare=False)  # if it was dated by "today"
    # Of a transfer: its far end, if known, and whether it came into `account` (None if unknown).
    other_account: str = ""
    inward: bool | None = None
    # The id of the row that is the same money and counts in this one's place, such as the other
    # bank's line of one transfer. A mirror is in no total or list, and moves only its own account.
    mirrors: int | None = None
    shares: Shares = ()  # see `lib.values.shares`
    # The part of its value that an answer counted, if that was not all of it. Never in the table.
    counted: Money | None = field(default=None, compare=False)

    @property
    def line_id(self) -> int:
        """Names the line of a file that it stands for. The parts of a split share one."""
        return self.line or self.id

    def may_be_in(self, currency: str) -> bool:
        """Whether what was said of its currency leaves room for that one."""
        return self.could_be == ANY_CURRENCY or currency in (self.could_be or ())

    @property
    def value(self) -> Money:
        return self.home or self.money

    @property
    def parts(self) -> Shares:
        """Its shares, in minor units of its own currency."""
        return in_units(self.shares, self.money.minor)

    @property
    def spent(self) -> Money:
        """What an answer counted of its value, or else the chat's own share of that."""
        people = [share.person for share in self.shares]
        if self.counted or OWNER not in people:
            return self.counted or self.value
        costs = converted([part.cost for part in self.parts], self.value.minor)
        return Money(costs[people.index(OWNER)], self.value.currency)

    def shared(self, shares: Shares) -> "Transaction":
        """Its `payer` is whoever paid most. One person's share alone is no sharing."""
        payer = max(shares, key=lambda share: share.paid).person
        row = replace(self, payer=payer, shares=shares if shares[1:] else ())
        return replace(row, account="") if row.is_paid_by_others else row

    @property
    def is_paid_by_others(self) -> bool:
        """In a private chat, wholly or in part. It is then no row of the owner's accounts."""
        people = {share.person: share.paid for share in self.shares}
        others_paid = any(paid for person, paid in people.items() if person != OWNER)
        return OWNER in people and others_paid and self.kind is not Kind.TRANSFER


def as_transfer(row: Transaction) -> Transaction:
    """Spending or income, refiled. It goes the way that it went before."""
    return replace(row, kind=Kind.TRANSFER, category="", inward=row.kind is not Kind.EXPENSE)


LONGEST_TEXTS = {
    **dict.fromkeys(("merchant", "category", "account", "other_account", "payer"), LONGEST_NAME),
    **dict.fromkeys(("note", "original"), LONGEST_NOTE),
}
_CUT = "…"


def cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + _CUT


def capped(row: Transaction) -> Transaction:
    """With no text over its limit. What was cut ends in an ellipsis."""
    texts = {name: cut(getattr(row, name), longest) for name, longest in LONGEST_TEXTS.items()}
    tags = cut(" ".join(cut(tag, LONGEST_NAME) for tag in row.tags), LONGEST_NOTE)
    return replace(row, tags=tuple(tags.split()), **texts)  # type: ignore[arg-type]


def was_cut(row: Transaction) -> bool:
    texts = [(getattr(row, name), longest) for name, longest in LONGEST_TEXTS.items()]
    texts += [(" ".join(row.tags), LONGEST_NOTE), *((tag, LONGEST_NAME) for tag in row.tags)]
    return any(len(text) == longest and text.endswith(_CUT) for text, longest in texts)


Words = tuple[Kind, str, str, str, str, str, str, str]  # what tells one usage from another


@dataclass(frozen=True, slots=True)
class Usage:
    """The words that some transactions share."""

    kind: Kind
    merchant: str
    category: str
    note: str
    tags: str
    account: str
    payer: str
    other_account: str
    rows: int
    last_id: int
    most: int = 0  # the largest amount, in minor units of the chat's currency

    @property
    def words(self) -> Words:
        words = (self.kind, self.merchant, self.category, self.note, self.tags)
        return (*words, self.account, self.payer, self.other_account)
