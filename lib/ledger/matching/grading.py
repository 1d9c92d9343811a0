"""How sure it is that two rows are the same money. It doesn't matter which came first."""

from dataclasses import dataclass
from datetime import timedelta
from enum import IntEnum, auto
from functools import lru_cache

from lib.values.account_names import are_one_account
from lib.values.transactions import UNSORTED, Kind, Transaction
from lib.values.words import key_of

# How many days after an entry a bank may date its row.
_USUAL_POSTING, _LATE_POSTING, _LATEST_POSTING = 7, 14, 21
# And how many before: an entry may be typed late, and a bill or a salary paid early.
_TYPED_LATE, _PAID_EARLY = 2, 5
_BETWEEN_BANKS = 5
REACH = timedelta(_LATEST_POSTING)

_ROUNDED, _WITH_A_TIP, _AT_THE_BANKS_RATE = 0.95, 1.3, 1.05
_INCOMING = {Kind.REFUND, Kind.INCOME}
_FALLING_DUE = {"rent", "bills", "subscriptions", "salary"}
_UNFILED = {"", UNSORTED}


class Grade(IntEnum):
    DIFFERENT = 0
    WEAKER = 1  # counts twice until the user says that they are one
    LIKELY = 2  # counts once until the user says that they differ
    SAME = 3


class Source(IntEnum):
    """Where a row comes from. Each knows more of what was really paid than the one before."""

    SCHEDULE = auto()
    TYPED = auto()
    RECEIPT = auto()
    BANK = auto()


@dataclass(frozen=True, slots=True)
class Sighting:
    """One payment as one source tells it."""

    row: Transaction
    source: Source
    parts: tuple[Transaction, ...]  # the rows that add up to it: several if it was split
    leeway: int | None = None  # if its date is a guess, by how many days it may be out
    is_one_payers_part: bool = False  # of an entry that several people paid

    @classmethod
    def of(
        cls, row: Transaction, source: Source | None = None, leeway: int | None = None
    ) -> "Sighting":
        return cls(row, source or (Source.BANK if row.original else Source.TYPED), (row,), leeway)


def in_order(one: Sighting, other: Sighting) -> tuple[Sighting, Sighting]:
    """The one that claims a payment, and then the one that bears it out."""
    return (
        (one, other) if (one.source, one.row.id) <= (other.source, other.row.id) else (other, one)
    )


def grade(one: Sighting, other: Sighting) -> Grade:
    claim, proof = in_order(one, other)
    entry, row = claim.row, proof.row
    if proof.source is Source.BANK and _is_the_payment(entry, row):
        return _by_days((row.date - entry.date).days, _BETWEEN_BANKS, Grade.LIKELY)
    if entry.payer and row.payer and entry.payer != row.payer and claim.source is not Source.BANK:
        return Grade.DIFFERENT
    if entry.is_paid_by_others:
        return Grade.DIFFERENT
    if claim.is_one_payers_part and (row.kind is Kind.TRANSFER or row.payer != entry.payer):
        return Grade.DIFFERENT
    days = (row.date - entry.date).days
    if claim.source is proof.source:
        return _as_two_sides(entry, row, days) if claim.source is Source.BANK else Grade.DIFFERENT
    if (leeway := proof.leeway if claim.leeway is None else claim.leeway) is not None:
        if abs(days) > leeway:
            return Grade.DIFFERENT
        days = 0
    if Kind.TRANSFER in (entry.kind, row.kind):
        return min(_as_a_transfer(entry, row), _by_days(days, _BETWEEN_BANKS, Grade.LIKELY))
    if entry.kind is not row.kind and {entry.kind, row.kind} != _INCOMING:
        return Grade.DIFFERENT
    found = min(_by_content(claim, proof), _by_accounts(entry.account, row.account))
    if claim.is_one_payers_part and not _are_equal(entry, row):
        found = min(found, Grade.WEAKER)  # the entry won't take the bank's amount
    if found < Grade.SAME and days > _USUAL_POSTING and not _is_named_and_equal(entry, row):
        return Grade.DIFFERENT
    # Yesterday's coffee on the statement may not be the one that was typed today.
    early = _PAID_EARLY if entry.category in _FALLING_DUE else _TYPED_LATE
    return min(found, _by_days(days, early, Grade.WEAKER))


def _is_the_payment(entry: Transaction, row: Transaction) -> bool:
    """A loan or a repayment is on both people's statements, each of which names the other."""
    if entry.kind is not Kind.TRANSFER or row.shares or row.category not in _UNFILED:
        return False
    ways = {share.person: bool(share.cost) for share in entry.shares if share.paid or share.cost}
    is_its_side = ways.pop(row.payer, None) is bool(is_inward(row))
    is_taken = bool(entry.original) and entry.inward is is_inward(row)
    is_named = any(names_person(row, person) for person in ways)
    return is_its_side and not is_taken and is_named and _are_equal(entry, row)


def names_person(row: Transaction, person: str) -> bool:
    return f" {key_of(person)} " in f" {key_of(row.original)} {key_of(row.note)} " and person != ""


def _by_days(days: int, early: int, if_early: Grade) -> Grade:
    if not -early <= days <= _LATEST_POSTING:
        return Grade.DIFFERENT
    if days < 0:
        return if_early
    if days <= _USUAL_POSTING:
        return Grade.SAME
    return Grade.LIKELY if days <= _LATE_POSTING else Grade.WEAKER


def _by_accounts(one: str, other: str) -> Grade:
    if not (one and other) or (are_one := are_one_account(one, other)):
        return Grade.SAME
    return Grade.LIKELY if are_one is None else Grade.DIFFERENT


def _by_content(claim: Sighting, proof: Sighting) -> Grade:
    entry, row = claim.row, proof.row
    if not _are_equal(entry, row):
        # A tip is typed with the entry, but is not printed on the receipt.
        near = _is_near(entry, row) or (proof.source is Source.RECEIPT and _is_near(row, entry))
        return Grade.LIKELY if near and _names(entry, row, wholly=True) else Grade.DIFFERENT
    if _names(entry, row):
        return Grade.SAME
    are_other_things = proof.source is Source.TYPED and bool(row.note)
    if not (entry.merchant or are_other_things) and entry.category == row.category not in _UNFILED:
        return Grade.LIKELY
    # A shop's legal name can be anything, so only a row that says nothing is worth a question.
    says_little = not entry.merchant or row.category in _UNFILED
    has_a_receipt = Source.RECEIPT in (claim.source, proof.source)
    return Grade.WEAKER if says_little or has_a_receipt else Grade.DIFFERENT


def _is_named_and_equal(entry: Transaction, row: Transaction) -> bool:
    return _are_equal(entry, row) and _names(entry, row)


def _are_equal(entry: Transaction, row: Transaction) -> bool:
    either = row.money in (entry.money, entry.stated) or entry.money == row.stated
    return either or lacks_only_its_currency(entry, row)


def lacks_only_its_currency(entry: Transaction, row: Transaction) -> bool:
    """ "Coffee 4.50", logged in dollars, is the bank's £4.50."""
    return entry.money.amount == row.money.amount and entry.may_be_in(row.money.currency)


def _is_near(entry: Transaction, row: Transaction) -> bool:
    most = _WITH_A_TIP if entry.money.currency == row.money.currency else _AT_THE_BANKS_RATE
    is_near = _ROUNDED * entry.value.minor <= row.value.minor <= most * entry.value.minor
    return is_near and entry.value.currency == row.value.currency


def _names(entry: Transaction, row: Transaction, *, wholly: bool = False) -> bool:
    """Whether the entry names the row's merchant. "Uber" for rides does not name Uber Eats."""
    if "" != squashed(entry.merchant or entry.note) == squashed(row.merchant or row.note):
        return True
    said, merchant = key_of(entry.merchant), key_of(row.merchant)
    if not said:
        in_its_note = bool(merchant) and f" {merchant} " in f" {key_of(entry.note)} "
        return in_its_note or (bool(entry.note) and key_of(entry.note) == key_of(row.note))
    filed_apart = len({entry.category, row.category} - _UNFILED) > 1
    described = merchant if wholly else f"{merchant} | {key_of(row.original)}"
    return not filed_apart and (f" {said} " in f" {described} " or f" {merchant} " in f" {said} ")


@lru_cache(maxsize=4096)
def squashed(name: str) -> str:
    return key_of(name).replace(" ", "")


def is_inward(row: Transaction) -> bool | None:
    return row.inward if row.kind is Kind.TRANSFER else row.kind in _INCOMING


def ends(row: Transaction, *, inward: bool) -> tuple[str, str]:
    """Where the money came from and where it went. `inward` holds if the row doesn't say."""
    comes_in = inward if is_inward(row) is None else is_inward(row)
    return (row.other_account, row.account) if comes_in else (row.account, row.other_account)


def _ends_agree(one: tuple[str, str], other: tuple[str, str]) -> bool:
    return False not in map(are_one_account, one, other)


def _as_a_transfer(entry: Transaction, row: Transaction) -> Grade:
    """An entry that names both ends is the row of either."""
    own = ends(entry, inward=False)
    ways = (ends(row, inward=False), ends(row, inward=True))
    # With one end known on each side, money that left an account is not what came into it.
    possible = [way for way in ways if not any(map(are_one_account, own, reversed(way)))]
    if not (_are_equal(entry, row) and any(_ends_agree(own, way) for way in possible)):
        return Grade.DIFFERENT
    if entry.kind is row.kind:
        return Grade.SAME
    other = row if entry.kind is Kind.TRANSFER else entry
    return Grade.WEAKER if other.category in _UNFILED else Grade.DIFFERENT


def _as_two_sides(one: Transaction, other: Transaction, days: int) -> Grade:
    """Two banks' rows are the same money only as the ends of a transfer."""
    way, other_way = is_inward(one), is_inward(other)
    are_one = are_one_account(one.account, other.account)
    one_file = (one.import_id or one.matched_by) == (other.import_id or other.matched_by)
    if (
        abs(days) > _BETWEEN_BANKS
        or Kind.TRANSFER not in (one.kind, other.kind)
        or not (_are_equal(one, other) or _are_equal(other, one))
        or (way is not None and way is other_way)
        or are_one
        or (one_file and are_one is None)
        or not _ends_agree(ends(one, inward=not other_way), ends(other, inward=not way))
        or {row.category for row in (one, other) if row.kind is not Kind.TRANSFER} - _UNFILED
    ):
        return Grade.DIFFERENT
    is_plain = one.kind is other.kind and None not in (way, other_way)
    return Grade.SAME if is_plain else Grade.WEAKER
