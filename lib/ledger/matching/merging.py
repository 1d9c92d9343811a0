"""What a pair becomes once it is the same money, and how it comes apart again."""

from collections.abc import Sequence
from dataclasses import fields, replace

from lib.ledger.matching.grading import ends, is_inward, lacks_only_its_currency
from lib.values.account_names import are_one_account
from lib.values.identities import splitwise_group
from lib.values.money import Money
from lib.values.shares import apportioned
from lib.values.transactions import ANY_CURRENCY, UNSORTED, Kind, Transaction


def merged(entries: Sequence[Transaction], row: Transaction) -> list[Transaction]:
    """The parts of an entry, with the bank's description and amount. They need valuing."""
    sizes = apportioned(row.money.minor, [entry.money.minor for entry in entries])
    return [
        _merged(entry, replace(row, money=Money(size, row.money.currency)))
        for entry, size in zip(entries, sizes, strict=True)
    ]


def _merged(entry: Transaction, row: Transaction) -> Transaction:
    if lacks_only_its_currency(entry, row):
        entry = replace(entry, money=row.money)
    same_currency = entry.money.currency == row.money.currency
    is_filed = entry.category not in ("", UNSORTED) or entry.kind is not row.kind
    one = replace(
        entry,
        date=min(entry.date, row.date),
        money=row.money if same_currency else entry.money,
        stated=(entry.stated if entry.money == row.money else None) if same_currency else row.money,
        merchant=entry.merchant or row.merchant,
        category=entry.category if is_filed else row.category,
        account=row.account or entry.account,
        original=row.original,
        # Or undoing the import from Splitwise would take the bank's row with it.
        import_id=None if splitwise_group(entry.identity) else entry.import_id,
        matched_by=row.import_id,
        line=row.line_id,
        could_be=_could_be(entry, row),
    )
    return _from_the_banks_side(one, entry, row) if Kind.TRANSFER in (entry.kind, row.kind) else one


def _from_the_banks_side(one: Transaction, entry: Transaction, row: Transaction) -> Transaction:
    """So that the other bank's row finds it as the other side."""
    source, target = ends(entry, inward=False)
    if (inward := is_inward(row)) is None:
        inward = bool(are_one_account(target, row.account))
    near, far = (target, source) if inward else (source, target)
    return replace(
        one,
        kind=Kind.TRANSFER,
        category=entry.category if entry.kind is Kind.TRANSFER else "",
        account=row.account or near,
        other_account=far or row.other_account,
        inward=inward,
    )


def _could_be(entry: Transaction, row: Transaction) -> tuple[str, ...] | None:
    """The least that either leaves open of a currency that they share."""
    if entry.money.currency != row.money.currency or entry.could_be == ():
        return entry.could_be
    return entry.could_be if row.could_be == ANY_CURRENCY else row.could_be


def mirroring(counted: Transaction, other: Transaction) -> tuple[Transaction, Transaction]:
    """Two banks' rows as the sides of one transfer, of which the first counts."""
    way, other_way = is_inward(counted), is_inward(other)
    inward = way if way is not None else other_way is False

    def side(row: Transaction, far: Transaction, *, comes_in: bool) -> Transaction:
        category = row.category if row.kind is Kind.TRANSFER else ""
        row = replace(row, kind=Kind.TRANSFER, category=category, inward=comes_in)
        return replace(row, other_account=far.account or row.other_account)

    mirror = replace(side(other, counted, comes_in=not inward), mirrors=counted.id)
    return side(counted, other, comes_in=inward), mirror


def unmerged(row: Transaction, before: Transaction, after: Transaction) -> Transaction:
    """`row` without what the step from `before` to `after` gave it. Later edits stay."""
    names = (field.name for field in fields(row) if field.name != "identity")
    untouched = (name for name in names if getattr(row, name) == getattr(after, name))
    return replace(row, **{name: getattr(before, name) for name in untouched})
