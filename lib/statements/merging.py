"""An entry that was typed by hand and its row on a statement are one transaction."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from enum import IntEnum, auto
from typing import NamedTuple

from lib.statements.duplicates import same_merchant
from lib.statements.topics import Topic, topics_in
from lib.values.transactions import ANY_CURRENCY, UNSORTED, Kind, Transaction
from lib.values.words import key_of

DAYS_LATER = range(-2, 8)  # than the typed entry, that a bank may date its row
_INCOMING = {Kind.REFUND, Kind.INCOME}
_WITH_A_TIP = (1.0, 1.3)
_AT_THE_BANKS_RATE = (0.95, 1.05)


class _Evidence(IntEnum):
    """Strongest first."""

    MERCHANT = auto()
    CATEGORY = auto()
    AMOUNT = auto()
    NEAR_AMOUNT = auto()


class Pair(NamedTuple):
    typed: Transaction
    imported: Transaction


def pair_up(
    typed: Sequence[Transaction], imported: Sequence[Transaction]
) -> tuple[list[Pair], list[Pair]]:
    """The pairs that are one for sure, and those that may be.

    A row is in several only as the whole of a split entry, with one part's amount in each.
    """
    sure, unsure = _one_to_one(typed, imported)
    taken = {row.id for pair in sure for row in pair}
    if not (splits := _splits([row for row in typed if row.id not in taken])):
        return sure, unsure
    wholes = [_whole(parts) for parts in splits.values()]
    for whole, row in _one_to_one(wholes, [row for row in imported if row.id not in taken])[0]:
        sure += [Pair(part, replace(row, money=part.money)) for part in splits[whole.id]]
    taken = {row.id for pair in sure for row in pair}
    return sure, [pair for pair in unsure if taken.isdisjoint(row.id for row in pair)]


def _splits(typed: Sequence[Transaction]) -> dict[int, list[Transaction]]:
    """The entries that may be parts of one payment, by the id of the first."""
    alike: dict[object, list[Transaction]] = defaultdict(list)
    for row in sorted(typed, key=lambda row: row.id):
        if row.message_id or row.merchant:
            payment = (row.date, row.merchant, row.kind, row.money.currency, row.account, row.payer)
            alike[row.message_id, payment].append(row)
    return {parts[0].id: parts for parts in alike.values() if len(parts) > 1}


def _whole(parts: Sequence[Transaction]) -> Transaction:
    first, *others = parts
    money = sum((part.money for part in others), first.money)
    return replace(first, money=money, stated=None, home=None)


def _one_to_one(
    typed: Sequence[Transaction], imported: Sequence[Transaction]
) -> tuple[list[Pair], list[Pair]]:
    candidates = sorted(_candidates(typed, imported), key=lambda each: each[:2])
    rivals = Counter(
        row.id for evidence, _, pair in candidates if evidence <= _Evidence.CATEGORY for row in pair
    )
    sure: list[Pair] = []
    unsure: list[Pair] = []
    taken: set[int] = set()
    for evidence, (backwards, _), pair in candidates:
        ids = [row.id for row in pair]
        if taken.isdisjoint(ids):
            taken.update(ids)
            alone = evidence is _Evidence.CATEGORY and all(rivals[each] == 1 for each in ids)
            # Yesterday's coffee on the statement is not the one that was typed today.
            certain = (evidence is _Evidence.MERCHANT or alone) and not backwards
            (sure if certain else unsure).append(pair)
    return sure, unsure


def _candidates(
    typed: Sequence[Transaction], imported: Sequence[Transaction]
) -> Iterator[tuple[_Evidence, tuple[bool, int], Pair]]:
    entries = [row for row in typed if Topic.CASH not in topics_in(row.account)]
    if not entries:
        return
    alike: dict[tuple[int, int | str], list[Transaction]] = defaultdict(list)
    for row in imported:
        day = row.date.toordinal()
        alike[day, row.money.minor].append(row)
        if row.merchant:
            alike[day, row.merchant.casefold()].append(row)
    for entry in entries:
        for days in DAYS_LATER:
            day = entry.date.toordinal() + days
            keys = (entry.money.minor, entry.value.minor, entry.merchant.casefold())
            for row in {row.id: row for key in keys for row in alike.get((day, key), ())}.values():
                if evidence := _evidence(entry, row):
                    yield evidence, (days < 0, abs(days)), Pair(entry, row)


def _evidence(entry: Transaction, row: Transaction) -> _Evidence | None:
    if entry.kind is not row.kind and {entry.kind, row.kind} != _INCOMING:
        return None
    if row.money not in (entry.money, entry.stated) and not _lacks_only_its_currency(entry, row):
        low, high = (
            _WITH_A_TIP if entry.money.currency == row.money.currency else _AT_THE_BANKS_RATE
        )
        near = low * entry.value.minor <= row.value.minor <= high * entry.value.minor
        comparable = entry.value.currency == row.value.currency
        same = same_merchant(entry.merchant, row.merchant)
        return _Evidence.NEAR_AMOUNT if near and comparable and same else None
    if _names(entry, row):
        return _Evidence.MERCHANT
    if entry.merchant:
        # A shop's legal name can be anything, so only a row that says nothing is worth a question.
        return _Evidence.AMOUNT if row.category in ("", UNSORTED) else None
    return _Evidence.CATEGORY if entry.category == row.category != UNSORTED else _Evidence.AMOUNT


def _lacks_only_its_currency(entry: Transaction, row: Transaction) -> bool:
    """ "Coffee 4.50", logged in dollars, is the bank's £4.50."""
    return entry.money.amount == row.money.amount and entry.may_be_in(row.money.currency)


def _names(entry: Transaction, row: Transaction) -> bool:
    """Whether the entry names the row's merchant. "Uber" for rides does not name Uber Eats."""
    if same_merchant(entry.merchant or entry.note, row.merchant):
        return True
    said, merchant = key_of(entry.merchant), key_of(row.merchant)
    if merchant and not said:
        return f" {merchant} " in f" {key_of(entry.note)} "
    in_part = f" {said} " in f" {key_of(row.original)} " or f" {merchant} " in f" {said} "
    filed_apart = len({entry.category, row.category} - {"", UNSORTED}) > 1
    return bool(said) and in_part and not filed_apart


def merged(pair: Pair) -> Transaction:
    """The user's words and date, with the bank's description and amount. It needs valuing."""
    entry, row = pair
    if _lacks_only_its_currency(entry, row):
        entry = replace(entry, money=row.money)
    same_currency = entry.money.currency == row.money.currency
    return replace(
        entry,
        money=row.money if same_currency else entry.money,
        stated=(entry.stated if entry.money == row.money else None) if same_currency else row.money,
        merchant=entry.merchant or row.merchant,
        category=entry.category if entry.category not in ("", UNSORTED) else _filed(pair),
        account=entry.account or row.account,
        original=row.original,
        matched_by=row.import_id,
        line=row.line_id,
        could_be=_could_be(entry, row),
    )


def _could_be(entry: Transaction, row: Transaction) -> tuple[str, ...] | None:
    """The least that either leaves open of a currency that they share."""
    if entry.money.currency != row.money.currency or entry.could_be == ():
        return entry.could_be
    return entry.could_be if row.could_be == ANY_CURRENCY else row.could_be


def _filed(pair: Pair) -> str:
    entry, row = pair
    return row.category if entry.kind is row.kind else entry.category


def unmerged(row: Transaction, before: Transaction, after: Transaction) -> Transaction:
    """`row` without what the merge of `before` into `after` gave it. Later edits stay."""
    names = (field.name for field in fields(row) if field.name != "identity")
    untouched = (name for name in names if getattr(row, name) == getattr(after, name))
    return replace(row, **{name: getattr(before, name) for name in untouched})
